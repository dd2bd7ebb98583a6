"""The programme, day by day."""

from datetime import datetime, timedelta

from travel.model.draft import Reisetag
from travel.model.journey import Fahrt
from travel.prose.trip import Trip
from travel.prose.voice import Voice, sentences

_NOON = 12


def days(trip: Trip) -> tuple[Reisetag, ...]:
    say, last, unterkunft = trip.say, trip.auftrag.naechte, trip.auswahl.unterkunft
    night = unterkunft and say("day.night", board=trip.board(unterkunft))
    result = []
    for index, visits in enumerate(_spread(trip)):
        planned = say("day.visits", visits=say.series(visits)) if visits else None
        free = not planned and (0 < index < last or not last)
        parts = (
            _outward(trip) if index == 0 else None,
            say("day.check_in", house=trip.house(unterkunft)) if unterkunft and not index else None,
            say("day.check_out") if unterkunft and index == last else None,
            _free_time(trip) if free else planned,
            _homeward(trip) if index == last else night or None,
        )
        result.append(
            Reisetag(
                datum=trip.auftrag.anreise + timedelta(days=index),
                titel=_heading(trip, index, visits),
                text=sentences(*parts),
            )
        )
    return tuple(result)


def times(say: Voice, fahrt: Fahrt) -> str:
    """Departure and arrival. A time that no timetable states is "about"."""
    return say(
        "day.times",
        ab=_clock(say, fahrt, fahrt.ab),
        an=_clock(say, fahrt, fahrt.an),
        mark=say("day.provisional") if fahrt.vorlaeufig else "",
    )


def route(say: Voice, fahrt: Fahrt) -> str:
    return say("day.route", von=fahrt.von, nach=fahrt.nach, times=times(say, fahrt))


def _clock(say: Voice, fahrt: Fahrt, moment: datetime) -> str:
    clock = say("day.about" if fahrt.vorlaeufig else "day.at", time=f"{moment:%H:%M}")
    overnight = fahrt.ab.date() != fahrt.an.date()
    return say("day.dated", date=moment.date(), time=clock) if overnight else clock


def _spread(trip: Trip) -> list[list[str]]:
    """Visits go to the full days in turn. Without one, they go where the group has more time."""
    last, outward = trip.auftrag.naechte, trip.auswahl.transport.hinfahrt
    late = outward is not None and (
        outward.an.hour > _NOON + 2 or outward.an.date() > trip.auftrag.anreise
    )
    open_days = list(range(1, last)) or [last if late else 0]
    plan: list[list[str]] = [[] for _ in range(last + 1)]
    for turn, visit in enumerate(trip.programme):
        plan[open_days[turn % len(open_days)]].append(visit)
    return plan


def _heading(trip: Trip, index: int, visits: list[str]) -> str:
    if not trip.auftrag.naechte:
        return trip.title
    if index == 0:
        return trip.say("day.arrival")
    if index == trip.auftrag.naechte:
        return trip.say("day.departure")
    return trip.say("day.programme" if visits else "day.leisure", ziel=trip.ziel)


def _free_time(trip: Trip) -> str:
    return trip.say("day.free" if trip.auftrag.naechte else "day.free_hours")


def _outward(trip: Trip) -> str:
    say, transport, vorgaben = trip.say, trip.auswahl.transport, trip.auftrag.vorgaben
    meeting = "day.pick_up" if transport.verkehrsmittel == "bus" else "day.meet"
    return sentences(
        say(f"day.out_{transport.verkehrsmittel}", start=trip.start),
        say(meeting, place=vorgaben.abholung.rstrip(".")) if vorgaben.abholung else None,
        say("day.stops", places=say.series(vorgaben.zustiege)) if vorgaben.zustiege else None,
        _connection(say, transport.hinfahrt),
    )


def _homeward(trip: Trip) -> str:
    transport = trip.auswahl.transport
    return sentences(
        trip.say(f"day.back_{transport.verkehrsmittel}"),
        _connection(trip.say, transport.rueckfahrt),
    )


def _connection(say: Voice, fahrt: Fahrt | None) -> str | None:
    if fahrt is None:
        return None
    if not fahrt.zuege:
        return times(say, fahrt)
    trains = say.series(zug.name for zug in fahrt.zuege)
    if changes := [zug.nach for zug in fahrt.zuege[:-1]]:
        way = say("day.changes", trains=trains, stations=say.series(changes))
    else:
        way = say("day.direct", trains=trains)
    return sentences(route(say, fahrt), way)
