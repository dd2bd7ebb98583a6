"""Gathers what is due night by night into one line for each rule and class."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from travel.catalog.rates import Fundstelle
from travel.messages import Text
from travel.model.prices import Postenart
from travel.purchase.lines import ZERO, Line

_FINE = Decimal("1e-10")
"""A third of a package is no finite decimal, but three of them must add up to it."""


class Heading(NamedTuple):
    id: str
    art: Postenart
    fundstelle: Fundstelle
    text: Callable[[], Text]


@dataclass
class _Entry:
    heading: Heading
    price: Decimal | None
    """None once two prices have met in it."""
    count: Decimal = ZERO
    amount: Decimal = ZERO
    classes: tuple[str, ...] = ()


class Ledger:
    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}

    def add(
        self, heading: Heading, count: Decimal | int, price: Decimal, classes: tuple[str, ...] = ()
    ) -> Decimal:
        if not count:
            return ZERO
        entry = self._entries.setdefault(heading.id, _Entry(heading, price))
        entry.price = price if entry.price == price else None
        entry.count += count
        entry.amount += count * price
        entry.classes += tuple(name for name in classes if name not in entry.classes)
        return count * price

    def lines(self, outside: Decimal, classes: tuple[str, ...] = ()) -> Iterator[Line]:
        """`classes` are the group's. A line that all of them bear names none."""
        for entry in self._entries.values():
            (line_id, art, source, text), count = entry.heading, exact(entry.count)
            price = exact(entry.price or ZERO)
            if count * 4 % 1 or count * price != exact(entry.amount):
                count, price = Decimal(1), exact(entry.amount)
            bearers = tuple(name for name in classes if name in entry.classes)
            bearers = () if bearers == classes else bearers
            yield Line(line_id, art, count, price, source, outside, text, bearers)


def exact(amount: Decimal) -> Decimal:
    return Decimal(f"{amount.quantize(_FINE).normalize():f}")
