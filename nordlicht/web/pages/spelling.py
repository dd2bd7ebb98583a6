"""How a template's values are written in one language."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from travel.messages import Sprache, Text, day, euros


@dataclass(frozen=True)
class Spelling:
    sprache: Sprache

    def spelled(self, value: object) -> object:
        """Applied to all that a template prints."""
        match value:
            case Text():
                return value(self.sprache)
            case datetime():
                return f"{self.spelled(value.date())} {value:%H:%M}"
            case date():
                return day(value)(self.sprache)
        return "" if value is None else value

    def fill(self, sentence: str, **values: object) -> str:
        return sentence.format_map({name: self.spelled(value) for name, value in values.items()})

    def capital(self, words: Text | str) -> str:
        plain = str(self.spelled(words))
        return plain[:1].upper() + plain[1:]

    def figure(self, number: Decimal | None) -> str:
        """Without grouping, so that a form can be sent back as it stands."""
        plain = "" if number is None else f"{number.normalize():f}"
        return plain.replace(".", ",") if self.sprache == "de" else plain

    def euros(self, amount: Decimal | None) -> str:
        """A rate may have parts of a cent, without which a line would not add up."""
        if amount is None:
            return "–"
        if amount == round(amount, 2):
            return euros(amount)(self.sprache)
        figure = self.figure(round(amount, 4))
        return f"{figure} €" if self.sprache == "de" else f"€{figure}"
