"""A request's demands, wishes and questions, and what became of each."""

from typing import Literal

from travel.model.request import Beleg
from travel.model.values import Value

Stand = Literal["geplant", "offen", "beantwortet", "verzichtet"]


class Punkt(Value):
    id: str
    """Points are numbered as they stand in the mail, so that settling one renumbers no other."""
    wortlaut: str
    stand: Stand
    agent: str
    """Who can act on it, such as `unterkunft` or `transport-bus`."""
    muss: bool = False
    frage: bool = False
    kennung: str | None = None
    """What a planner names to confirm, answer or waive it."""
    antwort: str | None = None
    programm: tuple[str, ...] = ()
    """The items that were planned for it."""
    kandidaten: tuple[str, ...] = ()
    """The likeliest items of the catalogue, while it is open."""
    stellen: tuple[Beleg, ...] = ()
    """Where it was asked for."""
