"""A whole trip by one means: its legs, and the day and time of each item."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from travel.itinerary.days import DAY_BEGINS, Journey, course, departure, directed, settling_minutes
from travel.itinerary.drivers import LEAST_REST
from travel.itinerary.legs import Mover
from travel.itinerary.placing import FULL_DAY, Room, days_of, placed
from travel.itinerary.visits import Visit, same_town
from travel.model.asked import Tageszeit
from travel.model.brief import Auftrag
from travel.model.journey import Etappe, Fahrt, Termin
from travel.places import Ort

DAY_ENDS = time(18)
MORNING = 150
"""The minutes for which a departure that nobody has fixed can wait."""
STOP_ON_THE_WAY = 4 * 60
_SOONER: tuple[Tageszeit | None, ...] = ("nachmittag", None)
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Layout:
    legs: tuple[Etappe, ...]
    termine: tuple[Termin, ...]

    def summed_up(self, art: str) -> Fahrt | None:
        """The way there or back; None where nobody has named its times."""
        legs = [leg for leg in self.legs if leg.art == art and leg.zeiten != "offen"]
        if not legs:
            return None
        return Fahrt(
            von=legs[0].von,
            nach=legs[-1].nach,
            ab=legs[0].ab,
            an=legs[-1].an,
            vorlaeufig=any(leg.zeiten != "fest" for leg in legs),
            zuege=tuple(zug for leg in legs for zug in leg.zuege),
        )


def journeys_of(auftrag: Auftrag) -> list[tuple[date, Journey]]:
    stays = auftrag.quartiere
    onward = [
        (b.anreise, Journey("weiterfahrt", a.ort, b.ort))
        for a, b in pairwise(stays)
        if a.ort.id != b.ort.id
    ]
    last = stays[-1].ort if stays else auftrag.ziel
    return [
        (auftrag.anreise, Journey("hinfahrt", auftrag.start, auftrag.ziel)),
        *onward,
        (auftrag.abreise, Journey("rueckfahrt", last, auftrag.start)),
    ]


async def lay_out(mover: Mover, visits: Sequence[Visit]) -> Layout:
    auftrag = mover.auftrag
    journeys: defaultdict[date, list[Journey]] = defaultdict(list)
    for datum, journey in journeys_of(auftrag):
        journeys[datum].append(journey)
    dated = placed(auftrag, visits, await _rooms(mover, journeys))
    by_day: defaultdict[date, list[Visit]] = defaultdict(list)
    for visit in dated:
        for datum in () if visit.is_ticket else days_of(visit):
            by_day[datum].append(visit)

    legs: list[Etappe] = []
    times: dict[Visit, tuple[datetime, datetime]] = {}
    base = auftrag.start
    for datum in _dates(auftrag):
        not_before = datetime.combine(datum, time())
        if legs:
            rest = (
                LEAST_REST if mover.means == "bus" and not journeys[datum] else timedelta(hours=3)
            )
            not_before = max(not_before, legs[-1].an + rest)
        today = _to_attend(by_day[datum], base, journeys[datum])
        day = await course(mover, datum, base, journeys[datum], today, not_before)
        if day.late and any(visit.is_guess for visit in today):
            for evening in _SOONER:
                plain = {_sooner(visit, evening): visit for visit in today}
                last = sorted(plain, key=lambda visit: visit.is_guess)
                hurried = await course(mover, datum, base, journeys[datum], last, not_before)
                hurried.times = {plain[visit]: when for visit, when in hurried.times.items()}
                day = min(day, hurried, key=lambda one: one.late)
        legs += day.legs
        times, base = day.times | times, day.here
    return Layout(tuple(legs), tuple(_termin(visit, times) for visit in dated if visit.id))


def _sooner(visit: Visit, instead: Tageszeit | None) -> Visit:
    """A guessed time of day gives way to a stated departure: first the evening, then any."""
    gives_way = visit.is_guess and (instead is None or visit.tageszeit == "abend")
    return replace(visit, tageszeit=instead) if gives_way else visit


def _to_attend(visits: list[Visit], base: Ort, journeys: list[Journey]) -> list[Visit]:
    """An optional item takes the group nowhere, and an outing is filled by its town's items."""
    firm = [visit.ort for visit in visits if visit.id and not visit.optional]
    outings = [visit.ort for visit in visits if visit.id is None]
    passed = [base, *(journey.nach for journey in journeys), *firm, *outings]
    return [
        visit
        for visit in visits
        if (
            not any(same_town(visit.ort, town) for town in firm)
            if visit.id is None
            else not visit.optional or any(same_town(visit.ort, town) for town in passed)
        )
    ]


def _termin(visit: Visit, times: dict[Visit, tuple[datetime, datetime]]) -> Termin:
    first, *further = days_of(visit)
    begins, ends = times.get(visit, (None, None))
    if visit.uhrzeit and not begins:
        begins = datetime.combine(first, visit.uhrzeit)
        ends = begins + visit.minutes * _MINUTE
    return Termin(
        leistung=visit.id or "",
        datum=first,
        bis=further[-1] if further else None,
        beginn=None if further else begins,
        ende=None if further else ends,
    )


async def _rooms(mover: Mover, journeys: dict[date, list[Journey]]) -> list[Room]:
    rooms, base = [], mover.auftrag.ziel
    for datum in _dates(mover.auftrag):
        if not journeys.get(datum):
            rooms.append(Room(datum, base, FULL_DAY, True))
        for journey in journeys.get(datum, ()):
            art, von, base = journey
            leaves = await departure(mover, journey, datum)
            if art != "hinfahrt":
                morning = leaves - mover.lead_time(art) - datetime.combine(datum, DAY_BEGINS)
                minutes = min(morning // _MINUTE, FULL_DAY - 1) if directed(mover, art) else MORNING
                rooms.append(Room(datum, von, minutes, False))
            if art != "rueckfahrt":
                on_the_road = await mover.minutes(*journey) + settling_minutes(mover)
                left = (datetime.combine(datum, DAY_ENDS) - leaves) // _MINUTE - on_the_road
                rooms.append(Room(datum, base, min(left, FULL_DAY - 1), left >= -60))
            if mover.means == "bus":
                rooms.append(Room(datum, von, STOP_ON_THE_WAY, False, base))
    return rooms


def _dates(auftrag: Auftrag) -> list[date]:
    return [auftrag.anreise + timedelta(n) for n in range(auftrag.naechte + 1)]
