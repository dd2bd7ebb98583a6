"""Which coaches of a depot seat a group most cheaply."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from travel.catalog.rates import Bus
from travel.model.brief import Auftrag
from travel.model.options import Transport

Lift = Literal["stated", "possible", "any"]
"""How sure it must be that a fleet takes the group's wheelchairs."""


class Fleet(NamedTuple):
    cost: Decimal
    seats: int
    places: int
    rows: tuple[int, ...]
    """For each coach, its index among the depot's."""


class Fleets:
    """Coaches cost the same whoever sits in them, so one table serves every head count."""

    def __init__(
        self, coaches: Sequence[Bus], costs: Sequence[Decimal], most: int, lift: Lift, need: int
    ) -> None:
        self._need = 0 if lift == "any" else max(need, 1)
        kinds = [
            Fleet(cost, bus.sitze, places(bus, lift, need), (row,))
            for row, (bus, cost) in enumerate(zip(coaches, costs, strict=True))
        ]
        kinds = self._unbeaten(kinds, most)
        if self._need and not any(kind.places for kind in kinds):
            kinds = []
        self._by_count: list[list[Fleet]] = []
        growing, ceiling = [Fleet(Decimal(0), 0, 0, ())], Decimal("Infinity")
        while growing:
            larger = (
                Fleet(a.cost + b.cost, a.seats + b.seats, a.places + b.places, a.rows + b.rows)
                for a in growing
                for b in kinds
            )
            layer = self._unbeaten((fleet for fleet in larger if fleet.cost < ceiling), most)
            self._by_count.append(layer)
            ceiling = min([ceiling, *(one.cost for one in layer if self._serves(one, most))])
            growing = [one for one in layer if not self._serves(one, most)]

    def seating(self, heads: int) -> list[Fleet]:
        """The cheapest of each number of coaches, where more of them cost less than fewer."""
        found: list[Fleet] = []
        for layer in self._by_count:
            best = next((one for one in layer if self._serves(one, heads)), None)
            if best and (not found or best.cost < found[-1].cost):
                found.append(best)
        return found

    def _serves(self, fleet: Fleet, heads: int) -> bool:
        return fleet.seats >= heads and fleet.places >= self._need

    def _unbeaten(self, fleets: Iterable[Fleet], most: int) -> list[Fleet]:
        """The cheapest first."""
        kept, seats_with = [], [0] * (self._need + 1)
        for fleet in sorted(fleets, key=lambda one: (one.cost, -one.seats, one.rows)):
            seats, held = min(fleet.seats, most), min(fleet.places, self._need)
            if seats > max(seats_with[held:]):
                seats_with[held] = seats
                kept.append(fleet)
        return kept


def places(bus: Bus, lift: Lift, need: int) -> int:
    """Wheelchair places. Where nobody has counted the wheelchairs, a lift counts as one."""
    sure = lift == "stated"
    if lift == "any" or not (bus.hublift if sure else bus.hublift is not False):
        return 0
    if not need:
        return 1
    return (0 if sure else need) if bus.rollstuhlplaetze is None else bus.rollstuhlplaetze


def lift_of(auftrag: Auftrag, coaches: Sequence[Bus]) -> Lift:
    need = auftrag.anfrage.rollstuehle or 0
    for lift in lifts_wanted(auftrag)[:-1]:
        if sum(places(bus, lift, need) for bus in coaches) >= max(need, 1):
            return lift
    return "any"


def lifts_wanted(auftrag: Auftrag) -> tuple[Lift, ...]:
    asked = any(demand.wert == "hublift" for demand in auftrag.anforderungen)
    return ("stated", "possible", "any") if asked else ("any",)


def with_fleet(transport: Transport, fleet: Fleet) -> Transport:
    rows = sorted(fleet.rows, key=lambda row: (-transport.flotte[row].sitze, row))
    coaches = tuple(transport.flotte[row] for row in rows)
    first = coaches[0]
    return transport.model_copy(
        update={"name": first.name, "bus": first, "busse": coaches, "fahrzeuge": len(coaches)}
    )
