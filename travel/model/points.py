"""A request's demands, wishes and questions, and what became of each."""

from typing import Literal

from travel.model.values import Value


class Punkt(Value):
    id: str
    wortlaut: str
    stand: Literal["geplant", "offen", "beantwortet", "verzichtet"]
    agent: str
    """Who can act on it, such as `unterkunft` or `transport-bus`."""
    muss: bool = False
    kennung: str | None = None
    """What a planner names to confirm, answer or waive it."""
    antwort: str | None = None
