"""From cost to the classes' prices, margin and margin tax."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from travel.costing.bundle import Bundle
from travel.costing.shares import at_margin, markup, pooled, portions, round_up, sale
from travel.model.brief import Auftrag
from travel.model.imprint import imprint
from travel.model.law import MARGIN_TAX
from travel.model.prices import Extra, Kalkulation, Klassenpreis, Staffel
from travel.purchase.heads import all_in_singles, classes_at
from travel.purchase.lines import ZERO, Line, cents, total

ONE_PRICE = "teilnehmende"


@dataclass(frozen=True)
class Price:
    """A bundle, priced for `heads`."""

    auftrag: Auftrag
    heads: int
    payers: Mapping[str, int]
    singles: int
    lines: Sequence[Line]
    cost: Decimal
    shared: Decimal
    """The cost without the single rooms that their guests pay for."""
    single_room: Decimal
    each: Mapping[str, Decimal]
    supplement: Decimal
    lead_cost: Fraction
    """What one payer of the leading class costs."""
    is_bound: bool = False

    @property
    def per_person(self) -> Decimal:
        return self.each[leading(self.payers)]

    @property
    def total(self) -> Decimal:
        paid = sum(count * self.each[name] for name, count in self.payers.items())
        return paid + self.singles * self.supplement

    @property
    def lowest_target(self) -> Decimal:
        """The lowest price per person that leaves the minimum margin."""
        return round_up(at_margin(self.lead_cost, self.auftrag.veranstalter.mindestmarge), 1)

    @property
    def under_minimum_margin(self) -> bool:
        target, least = self.auftrag.vorgaben.zielpreis, self.auftrag.veranstalter.mindestmarge
        is_set = target is not None and not self.is_bound
        return is_set and Fraction(target or 0) < at_margin(self.lead_cost, least)

    @property
    def by_class(self) -> tuple[Klassenpreis, ...]:
        """Classes that nobody stated are shown only where their prices differ."""
        is_derived = len(self.auftrag.klassen) > 1 and not self.auftrag.anfrage.klassen
        if is_derived and len(set(self.each.values())) == 1:
            payers = sum(self.payers.values())
            return (Klassenpreis(klasse=ONE_PRICE, personen=payers, preis=self.per_person),)
        return tuple(
            Klassenpreis(klasse=name, personen=count, preis=self.each[name])
            for name, count in self.payers.items()
        )

    def kalkulation(self, extras: tuple[Extra, ...], staffeln: tuple[Staffel, ...]) -> Kalkulation:
        margin = self.total - self.cost
        positive = max(margin, ZERO)
        outside = min(sum((part for _, part in pooled(self.lines).values()), ZERO), self.cost)
        tax_free = cents(positive * outside / self.cost)
        vorgaben = self.auftrag.vorgaben
        by_markup = vorgaben.marge is None and vorgaben.zielpreis is None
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
            zahlende=sum(self.payers.values()),
            einzelzimmer=self.singles,
            preise=self.by_class,
            alle_im_einzelzimmer=all_in_singles(self.auftrag),
            gebunden=self.is_bound,
            ez_einkauf=self.single_room,
            aufschlag=markup(self.auftrag) if by_markup else None,
            posten=tuple(line.posten() for line in self.lines),
            extras=extras,
            staffeln=staffeln,
        )


def leading(payers: Mapping[str, int]) -> str:
    return max(payers, key=payers.__getitem__)


def price(bundle: Bundle, heads: int, headline: Price | None = None) -> Price:
    """Under a target price, a tier keeps the `headline`'s ratio of price to cost."""
    auftrag, vorgaben = bundle.auftrag, bundle.auftrag.vorgaben
    party, lines, step = classes_at(auftrag, heads), bundle.lines(heads), vorgaben.rundung
    payers = {one.name: one.zahlende for one in party if one.zahlende}
    pools = pooled(line for line in lines if line.art != "einzelzimmer")
    costs, sales = dict.fromkeys(payers, Fraction(0)), dict.fromkeys(payers, Fraction(0))
    for bearers, (cost, outside) in pools.items():
        sold = sale(auftrag, cost, outside)
        for name, portion in portions(party, bearers).items():
            costs[name] += portion * Fraction(cost)
            sales[name] += portion * sold
    room, room_outside = bundle.single_room(heads)
    single = sale(auftrag, room, room_outside)
    if vorgaben.zielpreis is not None:
        single = max(single, at_margin(Fraction(room), auftrag.veranstalter.mindestmarge))
    supplement = round_up(single, step)
    rooms_each = Fraction(heads * all_in_singles(auftrag), sum(payers.values()))
    costs = {name: cost + Fraction(room) * rooms_each for name, cost in costs.items()}
    lead_cost = costs[leading(payers)]
    if vorgaben.zielpreis is None:
        included = round_up(Fraction(supplement) * rooms_each, step)
        each = {name: round_up(sold, step) + included for name, sold in sales.items()}
    else:
        basis, target = (headline.lead_cost if headline else lead_cost), vorgaben.zielpreis
        each = {
            name: target
            if cost == basis or basis <= 0
            else round_up(Fraction(target) * cost / basis, step)
            for name, cost in costs.items()
        }
    return Price(
        auftrag=auftrag,
        heads=heads,
        payers=payers,
        singles=bundle.singles(heads),
        lines=lines,
        cost=total(lines),
        shared=sum((cost for cost, _ in pools.values()), ZERO),
        single_room=room,
        each=each,
        supplement=ZERO if rooms_each else supplement,
        lead_cost=lead_cost,
    )


def headline_price(bundle: Bundle) -> Price:
    """That of a sent tier, if the trip is the one that was sent."""
    auftrag, sent = bundle.auftrag, bundle.auftrag.zusage
    worked_out = price(bundle, auftrag.personen_preis)
    if not (sent and (tier := sent.tier(auftrag.personen_preis))):
        return worked_out
    houses = (booking.option if booking else None for booking in bundle.stays)
    items = (service.id for service in bundle.included)
    is_same = sent.abdruck == imprint(auftrag, houses, bundle.transport.verkehrsmittel, items)
    if not is_same or (sent.gueltig_bis or auftrag.heute) < auftrag.heute:
        return worked_out
    promised = {one.klasse: one.preis for one in tier.preise}
    each = {name: promised.get(name, tier.preis_pro_person) for name in worked_out.payers}
    return replace(worked_out, each=each, supplement=sent.ez_zuschlag, is_bound=True)
