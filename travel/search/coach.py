"""The group by coach: staying or with two transfers, and with the drivers that the law needs."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise

from travel.catalog.rates import Bus, Katalog
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.journey import Fahrt, Strecke
from travel.model.law import DRIVERS
from travel.model.options import Hindernis, Transport
from travel.model.sources import Roads, Sources
from travel.places.stops import town_of_stop
from travel.purchase.heads import groups_of
from travel.search.programme import excursion_targets
from travel.search.times import way_back, way_there

_LEAST_REST = timedelta(days=1) - timedelta(minutes=DRIVERS.duty_reduced_rest)


@dataclass(frozen=True)
class _Route:
    """What is the same for every coach."""

    strecke: Strecke
    there: Fahrt
    back: Fahrt
    excursions: Sequence[Strecke]


async def by_coach(
    auftrag: Auftrag, katalog: Katalog, sources: Sources
) -> list[Transport | Hindernis]:
    if not katalog.busse:
        text = say("The catalogue has no coach for {start}.", start=auftrag.start.name)
        return [Hindernis(kennung="katalog", text=text)]
    route = await _route(auftrag, katalog, sources.roads)
    depots = {bus.standort.id: bus.standort for bus in katalog.busse}
    ways = await asyncio.gather(*(sources.roads.between(d, auftrag.start) for d in depots.values()))
    approach = dict(zip(depots, ways, strict=True))
    return [
        result
        for bus in katalog.busse
        for result in _with_coach(auftrag, route, bus, approach[bus.standort.id])
    ]


async def _route(auftrag: Auftrag, katalog: Katalog, roads: Roads) -> _Route:
    stops = filter(None, map(town_of_stop, auftrag.vorgaben.zustiege))
    legs = [await roads.between(*leg) for leg in pairwise([auftrag.start, *stops, auftrag.ziel])]
    strecke = Strecke(
        km=sum(leg.km for leg in legs),
        minuten=sum(leg.minuten for leg in legs),
        geschaetzt=any(leg.geschaetzt for leg in legs),
    )
    duration = timedelta(minutes=_with_breaks(strecke.minuten))
    there = way_there(auftrag, duration)
    back = way_back(auftrag, duration, there.an)
    if meeting_point := auftrag.vorgaben.abholung:
        there = there.model_copy(update={"von": meeting_point})
        back = back.model_copy(update={"nach": meeting_point})
    targets = excursion_targets(auftrag, katalog.programm)
    return _Route(strecke, there, back, [await roads.between(auftrag.ziel, t) for t in targets])


def _with_coach(
    auftrag: Auftrag, route: _Route, bus: Bus, anfahrt: Strecke
) -> Iterator[Transport | Hindernis]:
    one_way = anfahrt.minuten + route.strecke.minuten
    if auftrag.naechte:
        days = [(True, one_way, 0), (False, 2 * one_way, 0)]
    else:
        away = (route.back.an - route.there.ab) // timedelta(minutes=1)
        excursions = 2 * sum(way.minuten for way in route.excursions)
        days = [(True, 2 * one_way + excursions, away + 2 * anfahrt.minuten)]
    for stays, driving, waiting_included in days:
        if stays and auftrag.naechte and route.back.ab - route.there.an < _LEAST_REST:
            yield _no_rest()
            continue
        duty = max(waiting_included, _with_breaks(driving))
        alone = driving <= DRIVERS.driving_extended and duty <= DRIVERS.duty_reduced_rest
        drivers = 1 if alone and not auftrag.vorgaben.zweiter_fahrer else 2
        if driving > 2 * DRIVERS.driving_extended or duty > DRIVERS.duty_two_drivers:
            yield _too_long()
            return
        if drivers == 2 and bus.zweiter_fahrer is None:
            yield _no_second_driver(bus)
            return
        yield Transport(
            verkehrsmittel="bus",
            name=bus.name,
            hinfahrt=route.there,
            rueckfahrt=route.back,
            strecke=route.strecke,
            bus=bus,
            fahrzeuge=groups_of(bus.sitze, auftrag.personen),
            fahrer=drivers,
            bleibt=stays,
            anfahrt=anfahrt,
            ausflug_km=2 * sum(way.km for way in route.excursions) if stays else 0,
        )


def _with_breaks(driving: int) -> int:
    return driving + DRIVERS.break_length * (max(driving - 1, 0) // DRIVERS.break_after)


def _too_long() -> Hindernis:
    text = say(
        "By coach the distance cannot be done in a day, even with two drivers (at most "
        "{hours} hours on duty, {law}).",
        hours=DRIVERS.duty_two_drivers // 60,
        law=DRIVERS.source,
    )
    return Hindernis(kennung="lenkzeit", text=text)


def _no_rest() -> Hindernis:
    text = say(
        "Between arrival and the way back, the driver would not get {rest} of rest ({law}).",
        rest=_LEAST_REST,
        law=DRIVERS.source,
    )
    return Hindernis(kennung="ruhezeit", text=text)


def _no_second_driver(bus: Bus) -> Hindernis:
    text = say("The journey needs a second driver, and {name} has no price for one.", name=bus.name)
    return Hindernis(kennung="zweiter_fahrer", text=text)
