"""An agent's note for the planner: what it looked at, and what stood in the way."""

from collections.abc import Iterable

from agents.contract.work import Aufgabe, Work
from memory.team.entries import Write
from travel.model.options import Hindernis, TransportSuche, UnterkunftSuche

_NAMED = 20


def as_found(task: Aufgabe, found: UnterkunftSuche | TransportSuche) -> Work:
    return Work(found, (note(task, (o.name for o in found.optionen), found.hindernisse),))


def note(task: Aufgabe, found: Iterable[str], obstacles: Iterable[Hindernis]) -> Write:
    return Write(
        "notiz",
        {
            "revision": task.revision,
            "gefunden": list(dict.fromkeys(found))[:_NAMED],
            "hindernisse": [obstacle.text.model_dump() for obstacle in obstacles][:_NAMED],
        },
    )
