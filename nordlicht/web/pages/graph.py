"""Where a run stands on the workflow graph, and where each node is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Literal

from memory.team.history import Ereignis
from travel.messages import say, say_as
from workflows.run.state import Status

State = Literal["ahead", "working", "done", "kept", "waiting", "stopped"]

NODES = {
    "planer": say("Planner"),
    "unterkunft": say("Lodging"),
    "transport": say_as("node", "Transport"),
    "kalkulation": say("Costing"),
    "texter": say("Writer"),
    "pruefer": say("Checker"),
    "freigabe": say("Approval"),
    "aenderung": say("Change"),
    "punkt": say("Point"),
}
NODE_STATES = {
    "ahead": say("to come"),
    "working": say("working"),
    "done": say("done"),
    "kept": say("unchanged"),
    "waiting": say("waits for you"),
    "stopped": say("stopped"),
}
_STAGES = (
    ("planer",),
    ("unterkunft", "transport"),
    ("kalkulation",),
    ("texter",),
    ("pruefer",),
    ("freigabe",),
)
_PAUSES: dict[Status, tuple[str, State]] = {
    Status.ASKING: ("planer", "waiting"),
    Status.NO_OFFER: ("kalkulation", "waiting"),
    Status.WAITING: ("freigabe", "waiting"),
    Status.APPROVED: ("freigabe", "done"),
}
NODE_WIDTH, NODE_HEIGHT = 124, 52


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    middles: dict[str, tuple[int, int]]
    edges: list[str]
    """As the `d` of an SVG path."""


def states(events: Sequence[Ereignis], revision: int, status: Status) -> dict[str, State]:
    """`kept`: the pass went by, and the node's earlier result still held."""
    done: set[str] = set()
    for event in events:
        task = event.details.get("aufgabe") if event.revision == revision else None
        if task == "aufteilen":  # a round begins
            done = {"planer"}
        elif task and event.details["rolle"] != "planer":
            done.add(event.details["rolle"])
    reached = max((n for n, stage in enumerate(_STAGES) if done.issuperset(stage)), default=-1)
    node, state = _PAUSES.get(status) or (
        _STAGES[reached + 1][0],
        "working" if status == Status.RUNNING else "stopped",
    )
    at = next(n for n, stage in enumerate(_STAGES) if node in stage)
    found: dict[str, State] = {}
    for n, stage in enumerate(_STAGES):
        for name in stage:
            if n == at and (status in _PAUSES or name not in done):
                found[name] = state
            else:
                found[name] = "done" if name in done else "kept" if n < at else "ahead"
    return found


def across() -> Drawing:
    middles = {
        name: (66 + 160 * n, 64 + 34 * (2 * i + 1 - len(stage)))
        for n, stage in enumerate(_STAGES)
        for i, name in enumerate(stage)
    }
    half = NODE_WIDTH // 2
    edges = [
        f"M{x + half} {y}C{x + 80} {y} {x + 80} {v} {u - half} {v}"
        for x, y, u, v in _links(middles)
    ]
    return Drawing(932, 128, middles, edges)


def downwards() -> Drawing:
    """For a phone."""
    middles = {
        name: (150 + 70 * (2 * i + 1 - len(stage)), 30 + 72 * n)
        for n, stage in enumerate(_STAGES)
        for i, name in enumerate(stage)
    }
    half = NODE_HEIGHT // 2
    edges = [
        f"M{x} {y + half}C{x} {y + 36} {u} {y + 36} {u} {v - half}"
        for x, y, u, v in _links(middles)
    ]
    return Drawing(300, 420, middles, edges)


def _links(middles: dict[str, tuple[int, int]]) -> list[tuple[int, int, int, int]]:
    return [
        (*middles[source], *middles[target])
        for earlier, later in pairwise(_STAGES)
        for source, target in product(earlier, later)
    ]
