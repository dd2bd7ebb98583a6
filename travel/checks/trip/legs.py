"""The legs make one way: from home, to each night's town on its day, and back."""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.journey import Etappe
from travel.places import Ort, covers, straight_km
from travel.roads import share_outside_eu

NEXT_DOOR_KM = 20
"""So near, a place may count as part of the town."""
_FASTEST_KMH = 100
_RULE = Rule("etappe", "transport")


def is_at(here: Ort, place: Ort) -> bool:
    return (
        here.id == place.id
        or covers(here, place)
        or covers(place, here)
        or straight_km(here, place) <= NEXT_DOOR_KM
    )


def legs(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    ways = auswahl.transport.etappen
    for leg in ways:
        yield from _leg(auftrag, leg)
    for before, after in pairwise(ways):
        if after.ab < before.an and after.zeiten != "offen":
            # The length of a way without times is only an estimate.
            yield (_RULE.informs if before.zeiten == "offen" else _RULE.blocks)(
                say(
                    "The leg to {nach} starts on {ab}, before the arrival on {an}.",
                    nach=after.nach,
                    ab=after.ab,
                    an=before.an,
                )
            )
    if auswahl.transport.verkehrsmittel != "eigen" or ways:
        yield from _way(auftrag, auswahl)


def _leg(auftrag: Auftrag, leg: Etappe) -> Iterator[Befund]:
    name = say("The leg {von} – {nach} on {day}", von=leg.von, nach=leg.nach, day=leg.datum)
    is_on_its_day = 0 <= (leg.ab.date() - leg.datum).days <= 2
    if not (auftrag.anreise <= leg.datum <= auftrag.abreise and is_on_its_day):
        yield _RULE.blocks(say("{leg} does not start on a day of the trip.", leg=name))
    if leg.mittel not in ("bus", "bahn") or leg.anschluss:
        return
    if leg.an < leg.ab:
        yield _RULE.blocks(say("{leg} ends before it starts.", leg=name))
    if leg.km_ausserhalb_eu > _most_outside(leg):
        text = say("{leg} cannot have {km} km outside the EU.", leg=name, km=leg.km_ausserhalb_eu)
        yield _RULE.blocks(text)
    # A route may end at the edge of a region, whose centre the straight line leads to.
    straight = straight_km(leg.von_punkt, leg.nach_punkt) if leg.von_punkt and leg.nach_punkt else 0
    if leg.mittel == "bus" and leg.km < straight * 0.8 - NEXT_DOOR_KM:
        text = say(
            "{leg} has {km} km, but the straight line is {straight} km.",
            leg=name,
            km=leg.km,
            straight=round(straight),
        )
        yield _RULE.blocks(text)
    if leg.mittel == "bus" and (leg.km - 1) * 60 > leg.minuten * _FASTEST_KMH:
        text = say(
            "{leg} has {km} km, which no coach drives in {n} minutes.",
            leg=name,
            km=leg.km,
            n=leg.minuten,
        )
        yield _RULE.blocks(text)


def _most_outside(leg: Etappe) -> int:
    """A road may stray over a border that the straight line keeps clear of, but not for long."""
    if leg.km_ausserhalb_eu and leg.von_punkt and leg.nach_punkt:
        return leg.km if share_outside_eu(leg.von_punkt, leg.nach_punkt) else leg.km * 3 // 4
    return leg.km


def _way(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """Follows the group. At a port or an airport its town is unknown, and any next leg will do."""
    here: Ort | None = auftrag.start
    by_day: dict[date, list[Etappe]] = {stay.anreise: [] for stay in auswahl.aufenthalte}
    by_day[auftrag.abreise] = []
    for leg in auswahl.transport.etappen:
        by_day.setdefault(leg.datum, []).append(leg)
    for day, ways in sorted(by_day.items()):
        for leg in ways:
            yield from _gap(day, here, leg.von_punkt)
            here = leg.nach_punkt
        nights = (s.punkt for s in auswahl.aufenthalte if s.anreise <= day < s.abreise)
        yield from _gap(day, here, here := next(nights, auftrag.start))


def _gap(day: date, here: Ort | None, there: Ort | None) -> Iterator[Befund]:
    if here and there and not is_at(here, there):
        yield _RULE.blocks(
            say("On {day}, no leg leads from {von} to {nach}.", day=day, von=here, nach=there)
        )


def excursions(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """Each town that is to be visited is reached on its day."""
    tickets = {link.posten for link in auswahl.transport.anschluesse}
    timed = (i for i in auswahl.programm if i.beginn and not (i.optional or i.id in tickets))
    visits: list[tuple[Ort, date | None]] = [(item.punkt, item.datum) for item in timed]
    visits += [(trip.punkt, trip.datum) for trip in auftrag.anfrage.ausfluege if trip.punkt]
    if not auswahl.aufenthalte:
        visits.append((auftrag.ziel, None))
    for place, day in dict.fromkeys(visits):
        towns = [s.punkt for s in auswahl.aufenthalte if not day or s.anreise <= day <= s.abreise]
        towns += [
            end
            for leg in auswahl.transport.etappen
            if day in (None, leg.datum)
            for end in (leg.von_punkt, leg.nach_punkt)
            if end
        ]
        if towns and not any(is_at(town, place) for town in towns):
            yield from _gap(day or auftrag.anreise, towns[0], place)
