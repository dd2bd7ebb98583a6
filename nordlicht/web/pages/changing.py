"""What every form on a run's page has in common."""

import time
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
from workflows.commands.command import Command
from workflows.queries.run_view import RunView

_SECONDS_OF_PATIENCE = 1.5


@dataclass(frozen=True)
class Changing:
    desk: Desk
    lauf: str
    form: Filled
    seen: int
    """The version that the page showed."""

    async def do(self, command: Command) -> Response:
        return await self.done(await self.desk.do(self.lauf, command, version=self.seen))

    async def done(self, run: RunView) -> Response:
        """Most changes take a moment, and then the page of progress would only flicker."""
        began = time.monotonic()
        async for _ in states(self.desk, self.lauf):
            if time.monotonic() - began > _SECONDS_OF_PATIENCE:
                break
        return see(
            addresses.run(self.desk.mandant, self.lauf) + "?unchanged" * (run.version == self.seen)
        )


async def _changing(request: Request, app: App, desk: EditDesk, lauf: str, form: Form) -> Changing:
    await desk.state(lauf)
    form.page = lambda: review(request, app, desk, lauf, {})
    return Changing(desk, lauf, form, form.number("version"))


Change = Annotated[Changing, Depends(_changing)]
