"""What a recogniser finds. Whether it holds is decided in `resolving`."""

from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from enum import IntEnum

from travel.model.asked import Grenze
from travel.model.request import Anforderung, Frage
from travel.places import Ort
from travel.reading.message import Span


class Weight(IntEnum):
    GUESS = 1
    """It fills a gap, and changes nothing that is known."""
    IMPLIED = 2
    STATED = 3
    DECISIVE = 4
    """A form's field, or a total that is called one."""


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
    | Anforderung
    | Withdrawn
    | Everyone
    | Frage
    | None
)
"""A `Frage` stands for words that raise one. None takes a known value back."""


@dataclass(frozen=True)
class Candidate:
    feld: str
    wert: Wert
    span: Span
    weight: Weight = Weight.STATED
