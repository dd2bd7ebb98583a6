"""What a cost sells for, and how it falls on the classes. Fractions keep each rounding exact."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import ceil

from travel.model.brief import Auftrag
from travel.model.law import MARGIN_TAX
from travel.purchase.heads import Party
from travel.purchase.lines import ZERO, Line, cents

Pools = dict[tuple[str, ...], tuple[Decimal, Decimal]]
"""For the classes that bear them: a cost, and the part of it outside the EU."""


def pooled(lines: Iterable[Line]) -> Pools:
    pools: defaultdict[tuple[str, ...], tuple[Decimal, Decimal]] = defaultdict(lambda: (ZERO, ZERO))
    for line in lines:
        (cost, outside), amount = pools[line.klassen], line.betrag
        pools[line.klassen] = cost + amount, outside + amount * line.ausserhalb_eu / 100
    return pools


def sale(auftrag: Auftrag, cost: Decimal, outside: Decimal) -> Fraction:
    if auftrag.vorgaben.marge is not None:
        return at_margin(Fraction(cost), auftrag.vorgaben.marge)
    tax_on_cost = (cost - outside) * MARGIN_TAX.percent / 100
    return Fraction(cost + markup(auftrag) / 100 * (cost + tax_on_cost))


def sale_of(auftrag: Auftrag, lines: Iterable[Line]) -> Fraction:
    return sum((sale(auftrag, *pool) for pool in pooled(lines).values()), Fraction(0))


def at_margin(cost: Fraction, percent: Decimal) -> Fraction:
    return cost * 100 / Fraction(100 - percent)


def markup(auftrag: Auftrag) -> Decimal:
    directed = auftrag.vorgaben.aufschlag
    return auftrag.veranstalter.aufschlag if directed is None else directed


def portions(party: Party, bearers: tuple[str, ...]) -> dict[str, Fraction]:
    """What one payer of each class pays of a cost. All payers share that of the free places."""
    bearing = [one for one in party if not bearers or one.name in bearers]
    heads = sum(one.personen for one in bearing)
    free = Fraction(sum(one.frei for one in bearing), sum(one.zahlende for one in party))
    return {one.name: ((one in bearing) + free) / heads for one in party if one.zahlende}


def round_up(amount: Fraction, step: int) -> Decimal:
    return cents(Decimal(ceil(amount / step) * step))
