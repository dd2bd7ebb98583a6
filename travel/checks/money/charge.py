"""One line that a draft should have."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from travel.checks.party import Party
from travel.checks.trip.quotes import Use, quote_for
from travel.model.prices import Postenart
from travel.model.values import Je
from travel.places import Ort, taxed_in_eu

ZERO = Decimal(0)


class Charge(NamedTuple):
    id: str
    art: Postenart
    amount: Decimal
    outside_eu: Decimal = ZERO
    """In percent."""
    classes: tuple[str, ...] = ()
    """Who bears it; with none, all do."""


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def total(lines: Iterable[Charge]) -> Decimal:
    return sum((line.amount for line in lines), ZERO)


def spent_outside(lines: Iterable[Charge]) -> Decimal:
    return sum((line.amount * line.outside_eu / 100 for line in lines if line.outside_eu), ZERO)


def outside(*places: Ort) -> Decimal:
    return ZERO if any(map(taxed_in_eu, places)) else Decimal(100)


def units(je: Je, heads: int, most_in_a_group: int | None = None) -> int:
    if je == "person":
        return heads
    return -(-heads // most_in_a_group) if most_in_a_group else 1


def quoted(party: Party, use: Use, blank: Charge) -> Charge:
    """`blank` with the supplier's price for this party, and the supplier's word on the EU."""
    quote = quote_for(party, use) or use.quote
    heads = party.takers(use.item).heads if use.item else party.heads
    share = blank.outside_eu if quote.ausserhalb_eu is None else quote.ausserhalb_eu
    return blank._replace(amount=quote.preis * units(quote.je, heads), outside_eu=share)
