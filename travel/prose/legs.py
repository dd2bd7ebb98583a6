"""A leg in words. A time that no timetable states is "about", and one that is open is left out."""

from collections.abc import Iterator
from datetime import datetime

from travel.model.journey import Etappe, Fahrt, Halt
from travel.prose.schedule import timed
from travel.prose.trip import Trip
from travel.prose.voice import Voice


def schedule(trip: Trip, leg: Etappe) -> Iterator[str]:
    """The leg's lines in its day."""
    say = trip.say
    if not _has_times(trip, leg):
        yield _way(trip, leg)
        yield from (_halt(say, leg, halt) for halt in leg.halte)
        return
    leaves = say.clock(leg.ab.time(), exact=_leaves_on_time(trip, leg))
    way, arrival = _way(trip, leg), _moment(say, leg.an, leg)
    if leg.ab.date() != leg.datum:
        way = say("{what}, on {date}", what=way, date=leg.ab.date())
    if leg.halte:
        yield timed(leaves, way)
        for halt in leg.halte:
            clock = say.clock(halt.zeit.time(), exact=False) if halt.zeit else ""
            yield timed(clock, _halt(say, leg, halt))
        arrives = say("Arrival: {place}", place=ends(say, leg)[1])
        if leg.an.date() != leg.datum:
            arrives = say("{what}, on {date}", what=arrives, date=leg.an.date())
        yield timed(say.clock(leg.an.time(), exact=leg.zeiten == "fest"), arrives)
    else:
        yield timed(leaves, say("{way}, arriving {when}", way=way, when=arrival))
    if leg.zuege:
        yield _trains(say, leg)


def route(say: Voice, way: Fahrt | Etappe) -> str:
    """Places and times, for the information before booking."""
    von, nach = ends(say, way) if isinstance(way, Etappe) else (way.von, way.nach)
    if isinstance(way, Etappe) and way.zeiten == "offen":
        return f"{von} – {nach}."
    times = say(
        "Departure {ab}, arrival {an}{mark}.",
        ab=_moment(say, way.ab, way),
        an=_moment(say, way.an, way),
        mark="" if _is_fixed(way) else say(" (times provisional)"),
    )
    return f"{von} – {nach}: {times}"


def ends(say: Voice, leg: Etappe) -> tuple[str, str]:
    """Towns are translated. A station's or a port's name is not."""
    by_road = leg.mittel == "bus" and not leg.anschluss
    von, nach = (
        say.place(place) if place and (by_road or place.name == name) else name
        for name, place in ((leg.von, leg.von_punkt), (leg.nach, leg.nach_punkt))
    )
    return von, nach


def _has_times(trip: Trip, leg: Etappe) -> bool:
    return leg.zeiten != "offen" and trip.includes(leg)


def _leaves_on_time(trip: Trip, leg: Etappe) -> bool:
    """A coach sets out, and turns for home, when the group wants it to."""
    transport = trip.auswahl.transport
    starts = [way.ab for way in (transport.hinfahrt, transport.rueckfahrt) if way]
    return leg.zeiten == "fest" or (leg.mittel == "bus" and leg.ab in starts)


def _is_fixed(way: Fahrt | Etappe) -> bool:
    return way.zeiten == "fest" if isinstance(way, Etappe) else not way.vorlaeufig


def _way(trip: Trip, leg: Etappe) -> str:
    say = trip.say
    route = " – ".join(ends(say, leg))
    if leg.mittel == "faehre":
        ferry = say("Ferry {route}", route=route)
        return ferry if trip.includes(leg) else say("{what} (not in the price)", what=ferry)
    if not trip.includes(leg):
        return say("{route} by your own arrangement", route=route)
    if leg.anschluss:
        return say("Transfer {route}", route=route)
    if leg.mittel == "bahn":
        return say("By rail {route}", route=route)
    if leg.mittel == "flug":
        return say("Flight {route}", route=route)
    coach = say("By coach {route}", route=route)
    return say("{way} (about {km} km)", way=coach, km=leg.km) if leg.km else coach


def _halt(say: Voice, leg: Etappe, halt: Halt) -> str:
    if leg.art == "rueckfahrt":
        return say("Drop-off: {place}", place=halt.ort)
    return say("Also joining at: {place}", place=halt.ort)


def _moment(say: Voice, moment: datetime, way: Fahrt | Etappe) -> str:
    at = moment.time()
    clock = say("at {time}", time=at) if _is_fixed(way) else say("at about {time}", time=at)
    overnight = way.ab.date() != way.an.date()
    return say("on {date} {time}", date=moment.date(), time=clock) if overnight else clock


def _trains(say: Voice, leg: Etappe) -> str:
    trains = say.series(zug.name for zug in leg.zuege)
    if changes := [zug.nach for zug in leg.zuege[:-1]]:
        return say("{trains}, changing at {stations}", trains=trains, stations=say.series(changes))
    return say("{trains}, direct", trains=trains)
