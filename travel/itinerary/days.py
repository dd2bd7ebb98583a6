"""The course of each day: what comes before the journey, on the way, and after it."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from travel.itinerary.hop import Art
from travel.itinerary.legs import Mover
from travel.itinerary.timeline import Timeline, quarter
from travel.itinerary.visits import Visit, detour_km, same_town
from travel.places import Ort, straight_km

DAY_BEGINS = time(9)
EARLIEST_ITEM = time(8)
EARLIEST_LEAVE = time(5)
USUAL = {"hinfahrt": time(8), "weiterfahrt": time(9, 30), "rueckfahrt": time(10)}
START_BACK_SAME_DAY = time(17)
ARRIVE_BY = time(22)
MOST_EARLIER = timedelta(hours=3)
SHORTEST_VISIT = timedelta(hours=3)
LATE_START = time(13)
"""Who starts home later than this has the morning for an excursion."""
ON_THE_WAY = 0.25
"""The longest detour of a day trip's stop, as a share of the way."""


class Journey(NamedTuple):
    art: Art
    von: Ort
    nach: Ort


def settling_minutes(mover: Mover) -> int:
    """From arriving until the group can set out again."""
    in_house = 30 if mover.auftrag.naechte else 0
    return in_house + {"flug": 90, "bahn": 30}.get(mover.means, 0)


def directed(mover: Mover, art: Art) -> time | None:
    quote, auftrag = mover.quote, mover.auftrag
    if art == "hinfahrt":
        return (quote and quote.hin_ab) or auftrag.abfahrt
    return (quote and quote.rueck_ab) or auftrag.rueckfahrt if art == "rueckfahrt" else None


async def departure(mover: Mover, journey: Journey, datum: date) -> datetime:
    """If nothing on that day asks for another time."""
    if clock := directed(mover, journey.art):
        return datetime.combine(datum, clock)
    if journey.art == "rueckfahrt" and not mover.auftrag.naechte:
        return datetime.combine(datum, START_BACK_SAME_DAY)
    usual = datetime.combine(datum, USUAL[journey.art])
    in_time = datetime.combine(datum, ARRIVE_BY) - timedelta(minutes=await mover.minutes(*journey))
    return max(min(usual, in_time), usual - MOST_EARLIER)


async def course(
    mover: Mover,
    datum: date,
    base: Ort,
    journeys: Sequence[Journey],
    visits: Sequence[Visit],
    not_before: datetime,
) -> Timeline:
    """A day that misses a stated time is tried again with an earlier start."""
    outward = bool(journeys) and journeys[0].art == "hinfahrt"
    begins = datetime.combine(datum, DAY_BEGINS)
    if outward:
        begins = await departure(mover, journeys[0], datum)
    begins = max(begins, not_before)
    day = await _run(mover, Timeline(mover, datum, base, begins), journeys, visits, not_before)
    is_fixed = outward and directed(mover, "hinfahrt")
    if not day.late or is_fixed:
        return day
    has_clock = outward or any(visit.uhrzeit for visit in visits)
    earliest = max(
        datetime.combine(datum, EARLIEST_LEAVE if has_clock else EARLIEST_ITEM), not_before
    )
    sooner = max(quarter(begins - day.late - timedelta(minutes=29)), earliest)
    again = Timeline(mover, datum, base, min(sooner, begins))
    return await _run(mover, again, journeys, visits, not_before)


async def _run(
    mover: Mover,
    day: Timeline,
    journeys: Sequence[Journey],
    visits: Sequence[Visit],
    not_before: datetime,
) -> Timeline:
    left = list(visits)
    sooner = max(datetime.combine(day.datum, DAY_BEGINS) - day.now, timedelta(0))
    for journey in journeys:
        before, on_the_way = _split(mover, journey, left)
        done = {*before, *on_the_way}
        left = [visit for visit in left if visit not in done]
        leaves, arrived = day.now, day.legs[-1].an if day.legs else None
        if journey.art != "hinfahrt":
            await day.attend(before)
            await day.go("ausflug", journey.von)
            leaves = await departure(mover, journey, day.datum)
            ready = quarter(day.free_from + mover.lead_time(journey.art))
            if directed(mover, journey.art):
                day.late = max(day.late, ready - leaves) if before else day.late
                leaves = max(leaves, day.legs[-1].an if day.legs else not_before)
            else:
                earliest = arrived + SHORTEST_VISIT if arrived else not_before
                leaves -= timedelta(0) if arrived else sooner
                leaves = max(leaves, earliest, ready if before else leaves)
        await day.go(journey.art, on_the_way[0].ort if on_the_way else journey.nach, leaves)
        await day.attend(on_the_way, journey.art)
        await day.go(journey.art, journey.nach)
        by_transfer = day.legs[-1].art == "transfer"
        day.settle(30 if by_transfer else settling_minutes(mover))
    base = day.here
    await day.attend(left)
    if not journeys and not same_town(day.here, base):
        day.linger(datetime.combine(day.datum, START_BACK_SAME_DAY))
    await day.go("ausflug", base)
    return day


def _split(mover: Mover, journey: Journey, visits: list[Visit]) -> tuple[list[Visit], list[Visit]]:
    """What takes place before leaving, and where a coach stops on its way, in its order."""
    art, von, nach = journey
    leaves, is_day_trip = directed(mover, art), not mover.auftrag.naechte
    clocks = [v.uhrzeit for v in visits if v.uhrzeit and same_town(v.ort, nach)]
    before, on_the_way = [], []
    for visit in visits:
        is_evening = visit.tageszeit == "abend" or bool(visit.uhrzeit and visit.uhrzeit.hour >= 18)
        can_stop = mover.means == "bus" and not (
            same_town(visit.ort, von) or same_town(visit.ort, nach)
        )
        if art == "rueckfahrt":
            is_sooner = leaves and (
                visit.uhrzeit < leaves if visit.uhrzeit else leaves >= LATE_START
            )
            can_stop = can_stop and not (is_day_trip or is_sooner)
        elif is_day_trip:
            near = detour_km(von, visit.ort, nach) <= ON_THE_WAY * straight_km(von, nach)
            can_stop = can_stop and near and not (visit.uhrzeit or visit.tageszeit or clocks)
        else:
            is_later = any(clock < (visit.uhrzeit or time(13)) for clock in clocks)
            can_stop = can_stop and not (is_evening or is_later)
        is_behind = straight_km(von, visit.ort) < straight_km(nach, visit.ort)
        if can_stop:
            on_the_way.append(visit)
        elif art == "rueckfahrt" or (art == "weiterfahrt" and is_behind and not is_evening):
            before.append(visit)
    on_the_way.sort(key=lambda v: (v.uhrzeit or time(12), straight_km(von, v.ort)))
    return before, on_the_way
