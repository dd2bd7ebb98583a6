"""What the commands on a run share: they show the agents' progress, and then the run."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from memory.team.history import Ereignis
from nordlicht.cli import shell
from nordlicht.cli.terminal import Terminal
from travel.messages import say

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht
    from nordlicht.application.desk import Desk
    from workflows.queries.run_view import RunView
    from workflows.run.deliveries import Delivery

_DONE = {
    "lesen": say("has read the request"),
    "aufteilen": say("has split the work"),
    "suchen": say("has searched"),
    "kalkulieren": say("has priced the combinations"),
    "schreiben": say("has written the offer"),
    "pruefen": say("has checked the draft"),
    "festhalten": say("has recorded the outcome"),
    "merken": say("has read the statement"),
}


def at_desk(
    mandant: str, person: str, as_json: bool, action: Callable[["Desk"], Awaitable["RunView"]]
) -> None:
    async def act(app: "Nordlicht", out: Terminal) -> None:
        present(out, await action(open_desk(app, out, mandant, person)))

    shell.run(as_json, act)


def open_desk(app: "Nordlicht", out: Terminal, mandant: str, person: str) -> "Desk":
    def progress(event: Ereignis) -> None:
        out.aside(f"  {event.wer:<17} {deed(out, event)}")

    return app.desk(mandant, person, progress=None if out.as_json else progress)


def deed(out: Terminal, event: Ereignis) -> str:
    """What an agent has done."""
    runde = event.details["runde"]
    again = out.say(" (round {runde})", runde=runde) if runde > 1 else ""
    return _DONE[event.details["aufgabe"]](out.sprache) + again


def present(out: Terminal, run: "RunView") -> None:
    if out.as_json:
        out.json(run)
    else:
        from nordlicht.cli.report import report

        report(out, run)


def delivery_from(path: Path) -> "Delivery":
    from travel.mail import MOST_BYTES
    from workflows.run.deliveries import Delivery

    return Delivery.of_file(path.name, shell.contents(path, MOST_BYTES))
