"""A task for an agent, and what comes back."""

from dataclasses import dataclass, field
from typing import Literal

from memory.team.entries import Write
from routing import AgentFailed
from travel.messages import Text
from travel.model.values import Value, Verkehrsmittel

TaskName = Literal[
    "lesen", "aufteilen", "suchen", "kalkulieren", "schreiben", "pruefen", "festhalten", "merken"
]


class Aufgabe(Value):
    name: TaskName
    revision: int
    runde: int
    verkehrsmittel: Verkehrsmittel | None = None


class Verbrauch(Value):
    """What calls of a model have taken."""

    aufrufe: int = 0
    tokens_ein: int = 0
    tokens_aus: int = 0
    sekunden: float = 0

    def __add__(self, other: "Verbrauch") -> "Verbrauch":
        return Verbrauch(**{name: value + getattr(other, name) for name, value in self})


class GaveUp(AgentFailed):
    """Another agent takes over. `grund` is shown and stored, so it quotes nobody."""

    def __init__(self, grund: Text, verbrauch: Verbrauch | None = None) -> None:
        super().__init__(grund.en)
        self.grund = grund
        self.verbrauch = verbrauch or Verbrauch()


@dataclass(frozen=True)
class Work:
    result: Value
    writes: tuple[Write, ...] = ()
    hinweise: tuple[Text, ...] = ()
    """For the planner, shown with the draft."""
    verbrauch: Verbrauch = field(default_factory=Verbrauch)
