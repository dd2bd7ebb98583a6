"""What every form on a run's page has in common."""

import time
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode, urlunsplit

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
        """Shows the run again, at the variant that the form was about."""
        run = await self.desk.do(self.lauf, command, version=self.seen)
        return await self.done(run, self.form.text("variante"))

    async def done(self, run: RunView, variante: str = "", place: str = "") -> Response:
        """Most changes take a moment, and then the page of progress would only flicker."""
        began = time.monotonic()
        async for _ in states(self.desk, run.lauf):
            if time.monotonic() - began > _SECONDS_OF_PATIENCE:
                break
        unchanged = (run.lauf, run.version) == (self.lauf, self.seen)
        query = [urlencode({"variante": variante})] * bool(variante) + ["unchanged"] * unchanged
        page = addresses.run(self.desk.mandant, run.lauf)
        return see(urlunsplit(("", "", page, "&".join(query), place)))


async def _changing(request: Request, app: App, desk: EditDesk, lauf: str, form: Form) -> Changing:
    await desk.state(lauf)
    form.page = lambda: review(request, app, desk, lauf, {})
    return Changing(desk, lauf, form, form.number("version"))


Change = Annotated[Changing, Depends(_changing)]
