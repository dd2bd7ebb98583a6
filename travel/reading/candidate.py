"""What a passage can give to a field."""

from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal

from travel.model.asked import Ausflug, Grenze
from travel.model.request import Anforderung, Frage
from travel.places import Ort


@dataclass(frozen=True)
class Everyone:
    """As many as travel, however many that will be."""


@dataclass(frozen=True)
class Withdrawn:
    """A must or a wish that no longer holds."""

    kennung: str


Wert = (
    Ort
    | date
    | time
    | Decimal
    | int
    | str
    | tuple[object, ...]
    | Grenze
    | Ausflug
    | Anforderung
    | Withdrawn
    | Everyone
    | Frage
    | None
)
"""A `Frage` stands for words that raise one. None takes a known value back."""
