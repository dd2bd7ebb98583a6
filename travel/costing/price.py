"""From cost to price, margin and margin tax."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal

from travel.costing.bundle import Bundle
from travel.model.brief import Auftrag
from travel.model.law import MARGIN_TAX
from travel.model.prices import Kalkulation, Staffel
from travel.purchase.heads import all_in_singles
from travel.purchase.lines import ZERO, Line, cents


@dataclass(frozen=True)
class Price:
    """A bundle, priced for `heads`."""

    auftrag: Auftrag
    heads: int
    payers: int
    singles: int
    lines: Sequence[Line]
    shared: Decimal
    """The cost without single rooms."""
    cost: Decimal
    single_room: Decimal
    per_person: Decimal
    supplement: Decimal

    @property
    def total(self) -> Decimal:
        return self.payers * self.per_person + self.singles * self.supplement

    @property
    def against_budget(self) -> Decimal:
        """The figure that has the budget's basis."""
        if self.auftrag.anfrage.budget_gruppe is not None:
            return self.total
        return self.per_person + (self.supplement if all_in_singles(self.auftrag) else ZERO)

    @property
    def over_budget(self) -> bool:
        limit = budget(self.auftrag)
        return limit is not None and self.against_budget > limit

    @property
    def lowest_target(self) -> Decimal:
        """The lowest price per person that leaves the minimum margin."""
        margin = self.auftrag.veranstalter.mindestmarge
        return round_up(_at_margin(self.shared, margin) / self.payers, 1)

    @property
    def under_minimum_margin(self) -> bool:
        share_of_cost = 1 - self.auftrag.veranstalter.mindestmarge / 100
        target = self.auftrag.vorgaben.zielpreis
        return target is not None and self.payers * target * share_of_cost < self.shared

    def kalkulation(self, staffeln: tuple[Staffel, ...] = ()) -> Kalkulation:
        margin = self.total - self.cost
        positive = max(margin, ZERO)
        outside = min(sum(map(_outside, self.lines), ZERO), self.cost)
        tax_free = cents(positive * outside / self.cost)
        vorgaben = self.auftrag.vorgaben
        return Kalkulation(
            einkauf=self.cost,
            preis_pro_person=self.per_person,
            ez_zuschlag=self.supplement,
            gesamtpreis=self.total,
            marge=margin,
            umsatzsteuer=cents(
                (positive - tax_free) * MARGIN_TAX.percent / (100 + MARGIN_TAX.percent)
            ),
            marge_steuerfrei=tax_free,
            personen=self.heads,
            zahlende=self.payers,
            einzelzimmer=self.singles,
            ez_einkauf=self.single_room,
            aufschlag=_markup(self.auftrag)
            if vorgaben.marge is None and vorgaben.zielpreis is None
            else None,
            posten=tuple(line.posten() for line in self.lines),
            staffeln=staffeln,
        )


def price(bundle: Bundle, heads: int) -> Price:
    auftrag, vorgaben = bundle.auftrag, bundle.auftrag.vorgaben
    lines = bundle.lines(heads)
    cost = shared = outside = ZERO
    for line in lines:
        amount = line.betrag
        cost += amount
        if line.art != "einzelzimmer":
            shared += amount
            outside += amount * line.ausserhalb_eu / 100
    payers = heads - vorgaben.freiplaetze
    room, percent_outside = bundle.single_room()
    supplement = _sale(auftrag, room, room * percent_outside / 100)
    if vorgaben.zielpreis is None:
        per_person = round_up(_sale(auftrag, shared, outside) / payers, vorgaben.rundung)
    else:
        per_person = vorgaben.zielpreis
        supplement = max(supplement, _at_margin(room, auftrag.veranstalter.mindestmarge))
    return Price(
        auftrag=auftrag,
        heads=heads,
        payers=payers,
        singles=bundle.singles(heads),
        lines=lines,
        shared=shared,
        cost=cost,
        single_room=room,
        per_person=per_person,
        supplement=round_up(supplement, vorgaben.rundung),
    )


def budget(auftrag: Auftrag) -> Decimal | None:
    anfrage = auftrag.anfrage
    return anfrage.budget_pro_person if anfrage.budget_gruppe is None else anfrage.budget_gruppe


def round_up(amount: Decimal, step: int) -> Decimal:
    return cents((amount / step).to_integral_value(ROUND_CEILING) * step)


def _sale(auftrag: Auftrag, cost: Decimal, outside: Decimal) -> Decimal:
    if auftrag.vorgaben.marge is not None:
        return _at_margin(cost, auftrag.vorgaben.marge)
    tax_on_cost = (cost - outside) * MARGIN_TAX.percent / 100
    return cost + _markup(auftrag) / 100 * (cost + tax_on_cost)


def _at_margin(cost: Decimal, percent: Decimal) -> Decimal:
    return cost * 100 / (100 - percent)


def _markup(auftrag: Auftrag) -> Decimal:
    directed = auftrag.vorgaben.aufschlag
    return auftrag.veranstalter.aufschlag if directed is None else directed


def _outside(line: Line) -> Decimal:
    return line.betrag * line.ausserhalb_eu / 100
