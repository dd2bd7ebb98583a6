"""Driving time, duty, breaks and rest, from depot to depot."""

from collections.abc import Iterator
from datetime import timedelta
from math import ceil
from typing import NamedTuple

from travel.checks.finding import Rule
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.journey import Fahrt
from travel.model.law import DRIVERS
from travel.model.options import Transport
from travel.roads.distances import MOTORWAY_KMH

_MINUTE = timedelta(minutes=1)
_LEAST_REST = timedelta(days=1) - DRIVERS.duty_reduced_rest * _MINUTE
_DRIVING = say("Driving time")
_DUTY = say("Time on duty")


class _Day(NamedTuple):
    """The longest day, in minutes."""

    driving: int
    duty: int


def hours(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    if transport.bus is None or transport.strecke is None:
        return
    way, depot = transport.strecke.minuten, transport.anfahrt.minuten if transport.anfahrt else 0
    day, crew = _longest_day(auftrag, transport, way, depot), transport.fahrer
    yield from _crew(auftrag, transport)
    usual, most = DRIVERS.driving * crew, DRIVERS.driving_extended * crew
    yield from _limit(Rule("lenkzeit", "transport"), _DRIVING, transport, day.driving, usual, most)
    usual, most = DRIVERS.duty, DRIVERS.duty_reduced_rest
    if crew > 1:
        usual = most = DRIVERS.duty_two_drivers
    yield from _limit(Rule("schichtzeit", "transport"), _DUTY, transport, day.duty, usual, most)
    for fahrt in filter(None, (transport.hinfahrt, transport.rueckfahrt)):
        yield from _breaks(fahrt, way, crew)
    if transport.bleibt and auftrag.naechte:
        yield from _rest(auftrag, transport)


def _with_breaks(driving: int) -> int:
    return driving + DRIVERS.break_length * max(0, ceil(driving / DRIVERS.break_after) - 1)


def _longest_day(auftrag: Auftrag, transport: Transport, way: int, depot: int) -> _Day:
    out, back = transport.hinfahrt, transport.rueckfahrt
    driving = (depot + way) * (1 if transport.bleibt and auftrag.naechte else 2)
    if auftrag.naechte:
        # Of two drivers, one takes the break while the other drives.
        return _Day(driving, _with_breaks(driving) if transport.fahrer < 2 else driving)
    driving += transport.ausflug_km * 60 // MOTORWAY_KMH
    away = (back.an - out.ab) // _MINUTE if out and back else 0
    return _Day(driving, max(away + 2 * depot, driving))


def _crew(auftrag: Auftrag, transport: Transport) -> Iterator[Befund]:
    rule = Rule("fahrer", "transport")
    due = 2 if auftrag.vorgaben.zweiter_fahrer else min(max(transport.fahrer, 1), 2)
    yield from rule.differs(say("Drivers a coach"), transport.fahrer, due)
    if transport.fahrer > 1 and transport.bus and transport.bus.zweiter_fahrer is None:
        yield rule.without(transport.name).blocks(
            say("{name} has no rate for the second driver.", name=transport.name)
        )


def _limit(
    rule: Rule, what: Text, transport: Transport, minutes: int, usual: int, most: int
) -> Iterator[Befund]:
    if minutes <= usual:
        return
    day = say(
        "{what} on the longest day: {time} with {crew}",
        what=what,
        time=minutes * _MINUTE,
        crew=say("two drivers") if transport.fahrer > 1 else say("one driver"),
    )
    if minutes > most:
        yield rule.without(transport.name).blocks(
            say(
                "{day}. The limit is {limit} ({law}).",
                day=day,
                limit=most * _MINUTE,
                law=DRIVERS.source,
            )
        )
    else:
        yield rule.informs(
            say(
                "{day}. More than {limit} is allowed only on a few days a week ({law}).",
                day=day,
                limit=usual * _MINUTE,
                law=DRIVERS.source,
            )
        )


def _breaks(fahrt: Fahrt, way: int, crew: int) -> Iterator[Befund]:
    need = (_with_breaks(way) if crew < 2 else way) * _MINUTE
    if fahrt.an - fahrt.ab < need:
        yield Rule("lenkpause", "transport").blocks(
            say(
                "The drive from {von} is given {has}, but with breaks it takes {need} ({law}).",
                von=fahrt.von,
                has=fahrt.an - fahrt.ab,
                need=need,
                law=DRIVERS.source,
            )
        )


def _rest(auftrag: Auftrag, transport: Transport) -> Iterator[Befund]:
    rule, out, back = Rule("ruhezeit", "transport"), transport.hinfahrt, transport.rueckfahrt
    if out and back and back.ab - out.an < _LEAST_REST:
        yield rule.without(transport.name).blocks(
            say(
                "The driver rests {has} before the way back, but needs {need} ({law}).",
                has=back.ab - out.an,
                need=_LEAST_REST,
                law=DRIVERS.source,
            )
        )
    if (days := auftrag.naechte + 1) > DRIVERS.weekly_rest_after_days:
        yield rule.informs(
            say(
                "The coach stays {days} days. The weekly rest is due after {usual} days, or "
                "{most} at most on a single tour; the coach then stands still ({law}).",
                days=days,
                usual=DRIVERS.weekly_rest_after_days,
                most=DRIVERS.weekly_rest_after_days_single_tour,
                law=DRIVERS.source,
            )
        )
