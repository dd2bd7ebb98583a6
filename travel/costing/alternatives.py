"""Trips that really differ from the chosen one."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from travel.costing.choice import Combination, Field
from travel.model.binding import Hauswahl
from travel.model.directives import Vorgaben
from travel.model.draft import Alternative
from travel.search.suppliers import AND, carriers_of

MOST = 2
_CHEAPEST_LOOKED_AT = 3


class Other(NamedTuple):
    """The best trip with these suppliers."""

    trip: Combination
    houses: tuple[Hauswahl, ...] = ()
    carrier: str | None = None


def pick(vorgaben: Vorgaben, alternative: Alternative) -> Vorgaben:
    """The directives with which the next draft is this alternative. They fix nothing else."""
    changes: dict[str, object] = {}
    if alternative.befoerderer:
        changes["befoerderer"] = alternative.befoerderer
    if alternative.haeuser:
        stays = {(house.ort, house.besuch) for house in alternative.haeuser}
        others = tuple(one for one in vorgaben.haeuser if (one.ort, one.besuch) not in stays)
        changes["haeuser"] = (*others, *alternative.haeuser)
        if len(alternative.aufenthalte) == 1:
            changes |= {"haeuser": others, "haus": alternative.haeuser[0].name}
    return vorgaben.model_copy(update=changes)


def alternatives(field: Field, chosen: Combination) -> list[Other]:
    """The best by other means of transport, the cheapest, and the next best, in this order."""
    picked = []
    means = chosen.bundle.transport.verkehrsmittel
    if other := field.best(means=lambda one: one != means):
        picked.append(Other(other, carrier=AND.join(carriers_of(other.bundle.transport))))
    for found in _cheapest(field, chosen):
        if all(found.trip.houses != one.trip.houses for one in picked):
            picked.append(found)
    while len(picked) < MOST:
        shown = [chosen, *(one.trip for one in picked)]
        nearest = [
            one for stay in range(len(chosen.houses)) if (one := _elsewhere(field, stay, shown))
        ]
        if not nearest:
            break
        picked.append(min(nearest, key=lambda one: (one.trip.rank, one.trip.expense)))
    return picked[:MOST]


def _cheapest(field: Field, chosen: Combination) -> Iterator[Other]:
    cheaper = islice(field.ranked("expense", below=chosen.expense), _CHEAPEST_LOOKED_AT)
    if rival := next((one for one in cheaper if one.houses != chosen.houses), None):
        pairs = enumerate(zip(rival.houses, chosen.houses, strict=True))
        fixed = {stay: name for stay, (name, ours) in pairs if name != ours}
        if best := field.best(where=lambda stay, name: fixed.get(stay, name) == name):
            yield Other(best, tuple(_house(best, stay) for stay in fixed))


def _elsewhere(field: Field, stay: int, shown: list[Combination]) -> Other | None:
    seen = {one.houses[stay] for one in shown}
    if "" in seen:
        return None
    best = field.best(where=lambda number, name: number != stay or name not in seen)
    return Other(best, (_house(best, stay),)) if best else None


def _house(trip: Combination, stay: int) -> Hauswahl:
    towns = [one.ort for one in trip.bundle.auftrag.quartiere]
    visit = towns[: stay + 1].count(towns[stay]) if towns.count(towns[stay]) > 1 else None
    return Hauswahl(ort=towns[stay].name, name=trip.houses[stay], besuch=visit)
