"""From cost to price. In fractions, since a hair too much would be rounded up to the next euro."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, partial
from math import ceil

from travel.checks.charge import ZERO, Charge, spent_outside, total
from travel.checks.money.costs import charges, one_single
from travel.checks.party import Party
from travel.model.brief import Auftrag
from travel.model.law import MARGIN_TAX


def sale(auftrag: Auftrag, lines: Sequence[Charge]) -> Fraction:
    """Under a target price, by the operator's markup."""
    vorgaben, cost = auftrag.vorgaben, _cost(lines)
    if vorgaben.marge is not None and vorgaben.zielpreis is None:
        return cost * 100 / (100 - Fraction(vorgaben.marge))
    markup = auftrag.veranstalter.aufschlag if vorgaben.aufschlag is None else vorgaben.aufschlag
    tax = (cost - Fraction(spent_outside(lines))) * Fraction(MARGIN_TAX.percent) / 100
    return cost + (cost + tax) * Fraction(markup) / 100


def up(auftrag: Auftrag, amount: Fraction) -> Decimal:
    step = auftrag.vorgaben.rundung
    return Decimal(ceil(amount / step) * step)


class Reckoning:
    """The prices that are due from one party."""

    def __init__(self, party: Party, headline: "Reckoning | None" = None) -> None:
        self.party, self._headline = party, headline or self

    @cached_property
    def lines(self) -> list[Charge]:
        return charges(self.party)

    @cached_property
    def single(self) -> list[Charge]:
        return one_single(self.party)

    @cached_property
    def supplement(self) -> Decimal:
        auftrag = self.party.auftrag
        price = sale(auftrag, self.single)
        if auftrag.vorgaben.zielpreis is not None:
            least = Fraction(auftrag.veranstalter.mindestmarge)
            price = max(price, _cost(self.single) * 100 / (100 - least))
        return up(auftrag, price)

    @property
    def leading(self) -> str:
        return max(self.party.paying, key=self.party.paying.__getitem__)

    @cached_property
    def prices(self) -> dict[str, Decimal]:
        """For each class in which somebody pays."""
        party, auftrag = self.party, self.party.auftrag
        if (target := auftrag.vorgaben.zielpreis) is not None:
            usual = self._headline.cost_each[self._headline.leading]
            return {
                name: target
                if cost == usual or usual <= 0
                else up(auftrag, Fraction(target) * cost / usual)
                for name, cost in self.cost_each.items()
            }
        room = ZERO
        if party.all_in_singles:
            room = up(auftrag, Fraction(self.supplement) * party.heads / party.payers)
        shares = self._shares(partial(sale, auftrag))
        return {name: up(auftrag, share) + room for name, share in shares.items()}

    @cached_property
    def cost_each(self) -> dict[str, Fraction]:
        party = self.party
        room = _cost(self.single) * party.heads / party.payers if party.all_in_singles else 0
        return {name: share + room for name, share in self._shares(_cost).items()}

    def _shares(self, value: Callable[[Sequence[Charge]], Fraction]) -> dict[str, Fraction]:
        """Each class bears its own lines, and all who pay bear the free places alike."""
        party, borne = self.party, defaultdict(list)
        for line in self.lines:
            if line.art != "einzelzimmer":
                borne[line.classes or tuple(party.classes)].append(line)
        own = dict.fromkeys(party.classes, Fraction(0))
        for classes, lines in borne.items():
            each = value(lines) / (party.count(classes) or 1)
            own |= {name: own[name] + each for name in classes}
        free = sum((one.frei * own[one.name] for one in party.auftrag.klassen), Fraction(0))
        return {name: own[name] + free / party.payers for name in own if party.paying[name]}


def _cost(lines: Sequence[Charge]) -> Fraction:
    return Fraction(total(lines))
