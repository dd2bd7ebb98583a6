"""The days of the group's coach, added up from its legs and its empty runs."""

from datetime import date, timedelta
from itertools import groupby

from travel.model.journey import Etappe, Fahrtag
from travel.model.law import DRIVERS
from travel.model.options import Transport

MINUTE = timedelta(minutes=1)
_RESTFUL_CROSSING = timedelta(hours=8)


def coach_legs(transport: Transport) -> dict[date, list[Etappe]]:
    """By day. A transfer is its supplier's matter."""
    legs = (leg for leg in transport.etappen if leg.mittel == "bus" and not leg.anschluss)
    ordered = sorted(legs, key=lambda leg: (leg.datum, leg.ab))
    return {day: list(its) for day, its in groupby(ordered, lambda leg: leg.datum)}


def kilometres(transport: Transport) -> int:
    driven = sum(leg.km for leg in transport.etappen if leg.mittel == "bus" and not leg.anschluss)
    return driven + 2 * _empty_run(transport)[0]


def with_breaks(driving: int) -> int:
    return driving + DRIVERS.break_length * (max(driving - 1, 0) // DRIVERS.break_after)


def coach_days(transport: Transport) -> list[Fahrtag]:
    by_day, days = coach_legs(transport), []
    empty_km, empty_minutes = _empty_run(transport)
    for day, legs in by_day.items():
        runs = (day == min(by_day)) + (day == max(by_day))
        driving = sum(leg.minuten for leg in legs) + runs * empty_minutes
        first, last = legs[0].ab, legs[-1].an
        afloat = (
            leg.an - leg.ab
            for leg in transport.etappen
            if leg.mittel == "faehre" and first <= leg.ab < last
        )
        rest = sum((time for time in afloat if time >= _RESTFUL_CROSSING), timedelta())
        duty = max(with_breaks(driving), (last - first - rest) // MINUTE + runs * empty_minutes)
        km = sum(leg.km for leg in legs) + runs * empty_km
        days.append(Fahrtag(datum=day, km=km, lenkzeit=driving, schicht=duty))
    return days


def _empty_run(transport: Transport) -> tuple[int, int]:
    """The kilometres and minutes without passengers, on the first day and again on the last."""
    ways = [transport.anfahrt]
    if not transport.bleibt:
        ways += [transport.strecke, transport.anfahrt]
    return sum(way.km for way in ways if way), sum(way.minuten for way in ways if way)
