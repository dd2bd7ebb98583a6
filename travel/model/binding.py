"""What an offer that was sent holds the operator to."""

from datetime import date

from travel.model.prices import Staffel
from travel.model.values import Money, Value


class Hauswahl(Value):
    """A house for the stay in one town."""

    ort: str
    name: str
    besuch: int | None = None
    """Which of several stays in that town, from 1. None for all."""


class Wahl(Value):
    """The variant that the customer accepted."""

    nummer: int
    """1 is the leading one."""
    name: str


class Zusage(Value):
    """One variant as it was sent. `travel.costing.bind` makes it."""

    variante: str | None = None
    haeuser: tuple[Hauswahl, ...]
    befoerderer: str
    flotte: tuple[str, ...] = ()
    """The names of the coaches that `Staffel.busse` points to."""
    depot: str | None = None
    anforderungen: tuple[str, ...] = ()
    """What was asked for then. A supplier that misses a later wish no longer fits."""
    personen: int
    staffeln: tuple[Staffel, ...]
    ez_zuschlag: Money
    abdruck: str
    """Of the trip and its terms, without the heads. The prices hold only for the same."""
    gueltig_bis: date | None
    """The prices' last day; None once the offer is accepted. The suppliers stay beyond it."""

    def tier(self, heads: int) -> Staffel | None:
        return next((tier for tier in self.staffeln if tier.von <= heads <= tier.bis), None)
