"""An agent's note for the planner: what it looked at, and what stood in the way."""

from collections.abc import Iterable, Sequence

from agents.contract.work import Aufgabe, Work
from memory.team.entries import Write
from travel.model.options import Hindernis, TransportSuche, UnterkunftSuche

_NAMED = 20


def as_found(task: Aufgabe, found: Sequence[UnterkunftSuche] | Sequence[TransportSuche]) -> Work:
    """Takes the search for each variant."""
    names = (option.name for search in found for option in search.optionen)
    obstacles = (obstacle for search in found for obstacle in search.hindernisse)
    result = found[0].model_copy(update={"varianten": tuple(found[1:])})
    return Work(result, (note(task, names, obstacles),))


def note(task: Aufgabe, found: Iterable[str], obstacles: Iterable[Hindernis]) -> Write:
    return Write(
        "notiz",
        {
            "revision": task.revision,
            "gefunden": list(dict.fromkeys(found))[:_NAMED],
            "hindernisse": [obstacle.text.model_dump() for obstacle in obstacles][:_NAMED],
        },
    )
