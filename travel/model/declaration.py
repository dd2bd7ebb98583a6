"""What is declared about a directive. Commands, forms, history and the planer all read it here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum

from travel.messages import Text
from travel.model.values import Rolle


class Part(Enum):
    """What a directive is about, with the steps that must be done anew when it changes."""

    LETTER = ("texter", "pruefer")
    PRICE = ("kalkulation", "texter", "pruefer")
    LODGING = ("unterkunft", "kalkulation", "texter", "pruefer")
    JOURNEY = ("transport", "kalkulation", "texter", "pruefer")
    TRIP = ("unterkunft", "transport", "kalkulation", "texter", "pruefer")

    def affects(self, rolle: Rolle) -> bool:
        return rolle in self.value


class Parser(StrEnum):
    """How a person types the value."""

    NAME = "name"
    PROSE = "prose"
    LIST = "list"
    CHOICE = "choice"
    YES_OR_NO = "yes_or_no"
    COUNT = "count"
    AMOUNT = "amount"
    CLOCK = "clock"


@dataclass(frozen=True, eq=False)
class Directive:
    label: Text
    part: Part
    parser: Parser | None
    """None where only a command of its own sets it."""
    choices: Mapping[str, Text] = field(default_factory=dict)
