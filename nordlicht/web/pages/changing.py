"""What every form on a run's page has in common."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

from nordlicht.application.desk import Desk
from nordlicht.web.guard import App, EditDesk
from nordlicht.web.pages import addresses
from nordlicht.web.pages.forms import Filled, Form
from nordlicht.web.pages.rendering import see
from nordlicht.web.pages.review import review
from nordlicht.web.watching import states
from travel.model.directives import Vorgaben

_SECONDS_OF_PATIENCE = 1.5


@dataclass(frozen=True)
class Changing:
    desk: Desk
    lauf: str
    form: Filled
    seen: int
    """The revision that the page showed."""

    async def direct(self, vorgaben: Mapping[str, object]) -> Response:
        # The desk checks them too, but does not say which field of the form is at fault.
        Vorgaben.model_validate({name: one for name, one in vorgaben.items() if one is not None})
        await self.desk.direct(self.lauf, vorgaben, revision=self.seen)
        return await self.done()

    async def done(self) -> Response:
        """Most changes take a moment, and then the page of progress would only flicker."""
        began = time.monotonic()
        async for _ in states(self.desk, self.lauf):
            if time.monotonic() - began > _SECONDS_OF_PATIENCE:
                break
        return see(addresses.run(self.desk.mandant, self.lauf))


async def _changing(request: Request, app: App, desk: EditDesk, lauf: str, form: Form) -> Changing:
    await desk.state(lauf)
    form.page = lambda: review(request, app, desk, lauf, {})
    return Changing(desk, lauf, form, form.number("revision"))


Change = Annotated[Changing, Depends(_changing)]
