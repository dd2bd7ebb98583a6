"""The trips that the searches allow, in order. Only those that can be next are priced exactly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from heapq import heappop, heappush
from operator import sub
from typing import Literal, NamedTuple

from travel.costing.bundle import Bundle
from travel.costing.houses import Houses, Where
from travel.costing.limits import limits
from travel.costing.parts import Estimate, Part, Scales
from travel.costing.price import Price, headline_price
from travel.costing.wishes import Wishes
from travel.model.brief import Auftrag
from travel.model.options import Abgleich, Transport, Unterkunft
from travel.purchase.extras import confirmed_lines, planner_lines
from travel.purchase.transport import drivers_when_full, lodged_drivers, transport_lines
from travel.search.programme import Programme
from travel.search.suppliers import carrier_changes, vouched_for
from travel.search.verdicts import rank

Order = Literal["rank", "expense", "each"]


@dataclass(frozen=True)
class Combination:
    bundle: Bundle
    price: Price
    rank: tuple[int, ...]
    wishes: Wishes

    @property
    def houses(self) -> tuple[str, ...]:
        return tuple(booking.option.name if booking else "" for booking in self.bundle.stays)

    @property
    def expense(self) -> Decimal:
        """Under a target price the totals are alike, and the cost tells the trips apart."""
        fixed = self.bundle.auftrag.vorgaben.zielpreis is not None
        return self.price.cost if fixed else self.price.total

    @cached_property
    def verdicts(self) -> tuple[Abgleich, ...]:
        """A demand on houses has one for each stay."""
        bundle = self.bundle
        of_houses = (verdict for booking in bundle.bookings for verdict in booking.option.abgleich)
        of_trip = self.wishes.judge(bundle.services, bundle.transport, bundle.suppliers)
        return (*of_houses, *bundle.transport.abgleich, *of_trip)

    @property
    def figures(self) -> Estimate:
        price, is_set = self.price, self.bundle.auftrag.vorgaben.zielpreis is not None
        each = price.lead_cost if is_set else max(price.each.values())
        return Estimate(float(self.expense), float(price.cost), float(each), True)


class _Entry(NamedTuple):
    rank: tuple[int, ...]
    estimate: Estimate
    houses: tuple[int, ...]
    transport: int
    programme: tuple[int, ...]


class Field:
    def __init__(
        self,
        auftrag: Auftrag,
        lodging: Sequence[Sequence[Unterkunft]],
        transports: Sequence[Transport],
        programme: Programme,
    ) -> None:
        self.auftrag, self.transports, self.limits = auftrag, transports, limits(auftrag)
        self._scales = Scales(auftrag, self.limits)
        judged = {v.anforderung for options in lodging for one in options[:1] for v in one.abgleich}
        self.wishes = Wishes(auftrag, programme, judged)
        self._programmes = self.wishes.choices(self._scales)
        self._all_services = (*programme.fixed, *programme.wished)
        self._houses = Houses(auftrag, lodging, self._scales, self._confirmed_by)
        self._journeys = [self._journey(transport) for transport in transports]
        self._priced: dict[tuple[object, ...], Combination] = {}

    def best(
        self, where: Where | None = None, means: Callable[[str], bool] | None = None
    ) -> Combination | None:
        return next(self.ranked("rank", where=where, means=means), None)

    def ranked(
        self,
        order: Order,
        *,
        admissible: bool = True,
        where: Where | None = None,
        means: Callable[[str], bool] | None = None,
        below: Decimal | None = None,
    ) -> Iterator[Combination]:
        """Those that another beats in every respect are left out. `below` bounds the expense."""
        has_limit = self.limits or self.auftrag.vorgaben.zielpreis is not None
        drops = order != "rank" or below is not None or (admissible and has_limit)
        entries = self._entries(where, means, self._programmes if drops else self._programmes[:1])
        keyed = sorted(
            (_key(order, entry.rank, entry.estimate), entry)
            for entry in entries
            if (entry.estimate.fits or not admissible)
            and (below is None or entry.estimate.expense < below)
        )
        waiting: list[tuple[tuple[object, ...], int, Combination]] = []
        for number, (bound, entry) in enumerate(keyed):
            while waiting and waiting[0][0] < bound:
                yield heappop(waiting)[2]
            one = self._exact(entry)
            is_cheap_enough = below is None or one.expense < below
            if one.price.shared > 0 and is_cheap_enough and (self.admits(one) or not admissible):
                names = one.houses, one.bundle.transport.name
                heappush(waiting, ((*_key(order, one.rank, one.figures), names), number, one))
        while waiting:
            yield heappop(waiting)[2]

    def admits(self, one: Combination) -> bool:
        is_dear = any(limit.is_broken_by(one.price) for limit in self.limits)
        return not (is_dear or one.price.under_minimum_margin)

    def has_room(self) -> bool:
        return any(self._entries(None, None, self._programmes[:1]))

    def _entries(
        self, where: Where | None, means: Callable[[str], bool] | None, programmes: Sequence[Part]
    ) -> Iterator[_Entry]:
        fronts: dict[tuple[int, int], list[tuple[int, Part]]] = {}
        for number, transport in enumerate(self.transports):
            if means and not means(transport.verkehrsmittel):
                continue
            drivers = lodged_drivers(transport), drivers_when_full(self.auftrag, transport)
            if drivers not in fronts:
                fronts[drivers] = self._houses.fronts(*drivers, where or (lambda _, __: True))
            for singles, houses in fronts[drivers]:
                housed = houses.plus(self._journeys[number])
                for programme in programmes:
                    whole = housed.plus(programme)
                    estimate = self._scales.estimate(whole.burdens, singles)
                    if self.auftrag.zusage and whole.rank[0] <= self._journeys[number].rank[0]:
                        estimate = Estimate(0, 0, 0, True)  # A sent tier's price may be lower.
                    yield _Entry(whole.rank, estimate, houses.choice, number, programme.choice)

    def _confirmed_by(self, house: str) -> tuple[int, ...]:
        """By how much a house's confirmations of demands on the whole trip better the rank."""
        if house not in vouched_for(self.auftrag):
            return 0, 0, 0
        with_it, without = (
            rank(self.auftrag, self.wishes.judge(self._all_services, self.transports[0], names))
            for names in ((house,), ())
        )
        return tuple(map(sub, with_it, without))

    def _journey(self, transport: Transport) -> Part:
        """With all that depends on neither houses nor wishes."""
        auftrag, heads = self.auftrag, self.auftrag.personen_preis
        verdicts = (
            *transport.abgleich,
            *self.wishes.judge(self._all_services, transport, (transport.name,)),
        )
        demands = (*auftrag.anforderungen, *(verdict.anforderung for verdict in transport.abgleich))
        lines = (
            *transport_lines(auftrag, transport, heads),
            *confirmed_lines(auftrag.vorgaben, demands, {None, transport.name}, heads),
            *planner_lines(auftrag.vorgaben, heads),
        )
        standing = (carrier_changes(auftrag, transport), *rank(auftrag, verdicts))
        return Part(standing, self._scales.weigh(lines))

    def _exact(self, entry: _Entry) -> Combination:
        if (key := entry[2:]) not in self._priced:
            services = self.wishes.services(entry.programme)
            transport = self.transports[entry.transport]
            bundle = Bundle(self.auftrag, self._houses.chosen(entry.houses), transport, services)
            self._priced[key] = Combination(bundle, headline_price(bundle), entry.rank, self.wishes)
        return self._priced[key]


def _key(order: Order, standing: tuple[int, ...], figures: Estimate) -> tuple[object, ...]:
    if order == "rank":
        return standing, figures.expense, figures.cost
    return figures.each if order == "each" else figures.expense, figures.cost, standing
