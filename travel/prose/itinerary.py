"""The programme, day by day."""

from datetime import datetime, timedelta

from travel.model.draft import Reisetag
from travel.model.journey import Fahrt
from travel.prose.trip import Trip
from travel.prose.voice import Voice, sentences

_NOON = 12


def days(trip: Trip) -> tuple[Reisetag, ...]:
    say, last, unterkunft = trip.say, trip.auftrag.naechte, trip.auswahl.unterkunft
    night = unterkunft and say("Overnight stay {board}.", board=trip.board(unterkunft))
    result = []
    for index, visits in enumerate(_spread(trip)):
        planned = say("On the programme: {visits}.", visits=say.series(visits)) if visits else None
        free = not planned and (0 < index < last or not last)
        parts = (
            _outward(trip) if index == 0 else None,
            say("On arrival you check in at {house}.", house=trip.house(unterkunft))
            if unterkunft and not index
            else None,
            say("Today you check out.") if unterkunft and index == last else None,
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
        "Departure {ab}, arrival {an}{mark}.",
        ab=_clock(say, fahrt, fahrt.ab),
        an=_clock(say, fahrt, fahrt.an),
        mark=say(" (times provisional)") if fahrt.vorlaeufig else "",
    )


def route(say: Voice, fahrt: Fahrt) -> str:
    return say("{von} – {nach}: {times}", von=fahrt.von, nach=fahrt.nach, times=times(say, fahrt))


def _clock(say: Voice, fahrt: Fahrt, moment: datetime) -> str:
    at = moment.time()
    clock = say("at about {time}", time=at) if fahrt.vorlaeufig else say("at {time}", time=at)
    overnight = fahrt.ab.date() != fahrt.an.date()
    return say("on {date} {time}", date=moment.date(), time=clock) if overnight else clock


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
        return trip.say("Outward journey")
    if index == trip.auftrag.naechte:
        return trip.say("Journey home")
    return (
        trip.say("Discovering {ziel}", ziel=trip.ziel)
        if visits
        else trip.say("Time for your group")
    )


def _free_time(trip: Trip) -> str:
    if trip.auftrag.naechte:
        return trip.say("The time is yours to spend as you like.")
    return trip.say("Your time there is yours to spend as you like.")


def _outward(trip: Trip) -> str:
    say, transport, vorgaben = trip.say, trip.auswahl.transport, trip.auftrag.vorgaben
    place = (vorgaben.abholung or "").rstrip(".")
    by_coach = transport.verkehrsmittel == "bus"
    meeting = (
        say("Pick-up: {place}.", place=place)
        if by_coach
        else say("Meeting point: {place}.", place=place)
    )
    ways = {
        "bahn": say("You travel from {start} by rail.", start=trip.start),
        "bus": say("You travel from {start} by coach.", start=trip.start),
        "flug": say("You travel by air."),
        "eigen": say("You make your own way there."),
    }
    return sentences(
        ways[transport.verkehrsmittel],
        meeting if vorgaben.abholung else None,
        say("Also joining at: {places}.", places=say.series(vorgaben.zustiege))
        if vorgaben.zustiege
        else None,
        _connection(say, transport.hinfahrt),
    )


def _homeward(trip: Trip) -> str:
    say, transport = trip.say, trip.auswahl.transport
    ways = {
        "bahn": say("You return by rail."),
        "bus": say("The coach takes you home."),
        "flug": say("You return by air."),
        "eigen": say("You make your own way home."),
    }
    return sentences(
        ways[transport.verkehrsmittel],
        _connection(trip.say, transport.rueckfahrt),
    )


def _connection(say: Voice, fahrt: Fahrt | None) -> str | None:
    if fahrt is None:
        return None
    if not fahrt.zuege:
        return times(say, fahrt)
    trains = say.series(zug.name for zug in fahrt.zuege)
    if changes := [zug.nach for zug in fahrt.zuege[:-1]]:
        way = say(
            "Connection: {trains}, changing at {stations}.",
            trains=trains,
            stations=say.series(changes),
        )
    else:
        way = say("Connection: {trains}, direct.", trains=trains)
    return sentences(route(say, fahrt), way)
