"""The trip, day by day."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import zip_longest

from travel.model.days import Tag, days_of
from travel.model.draft import Reisetag
from travel.model.journey import Etappe
from travel.model.trip import Leistung
from travel.prose import legs, programme
from travel.prose.schedule import timed
from travel.prose.trip import Trip
from travel.prose.voice import lines, paragraphs

_WORTH_TELLING = timedelta(minutes=90)
"""A shorter wait between two legs is no free time."""


def days(trip: Trip) -> tuple[Reisetag, ...]:
    """The planner's text for a day stands above its lines, which stay those of the priced trip."""
    auftrag = trip.auftrag
    written = {t.tag: t for t in auftrag.vorgaben.tagestexte if t.variante == auftrag.variante}
    result = []
    for tag in days_of(auftrag, trip.auswahl):
        own = written.get(tag.nummer)
        heading, words = (own.titel, own.text) if own else (None, None)
        result.append(
            Reisetag(
                datum=tag.datum,
                titel=heading or _heading(trip, tag),
                text=paragraphs(words, lines(*_lines(trip, tag, with_free_time=not words))),
            )
        )
    return tuple(result)


def _heading(trip: Trip, tag: Tag) -> str:
    say = trip.say
    if not trip.auftrag.naechte:
        return trip.title
    if tag.nacht is None:
        return say("Journey home")
    here = tag.nacht.punkt
    if tag.nummer == 1:
        return say("Journey {towards}", towards=trip.to([here]))
    if left := [stay for stay in trip.auswahl.aufenthalte if stay.abreise == tag.datum]:
        return " – ".join(dict.fromkeys(map(say.place, (left[0].punkt, here))))
    if visited := programme.visited(trip, tag.datum):
        return say("Excursion {towards}", towards=trip.to(visited))
    if any(not item.optional for item in _items(tag)):
        return say("Discovering {ziel}", ziel=here)
    return say("Time for your group")


def _lines(trip: Trip, tag: Tag, *, with_free_time: bool) -> Iterator[str]:
    say, entries = trip.say, _in_order(tag)
    if tag.nummer == 1 and (place := (trip.auftrag.vorgaben.abholung or "").rstrip(".")):
        if trip.auswahl.transport.verkehrsmittel == "bus":
            yield say("Pick-up: {place}", place=place)
        else:
            yield say("Meeting point: {place}", place=place)
    if with_free_time and all(isinstance(one, Leistung) and one.optional for one in entries):
        yield say("Time to spend as you like")
    for entry, following in zip_longest(entries, entries[1:]):
        if isinstance(entry, Leistung):
            yield _item(trip, tag, entry)
            continue
        yield from legs.schedule(trip, entry)
        if with_free_time and _is_free_between(entry, following):
            yield say("Free time: {place}", place=legs.ends(say, entry)[1])
    if tag.nacht:
        yield _night(trip, tag)


def _items(tag: Tag) -> list[Leistung]:
    return [entry for entry in (*tag.ablauf, *tag.ganztags) if isinstance(entry, Leistung)]


def _in_order(tag: Tag) -> list[Etappe | Leistung]:
    """What has no time stands where the group reaches its town, or else opens the day."""
    entries = list(tag.ablauf)
    ways = [entry for entry in entries if isinstance(entry, Etappe)]
    for item in reversed(tag.ganztags):
        there = ways and ways[0].von_punkt == item.punkt
        arrival = next((leg for leg in ways if leg.nach_punkt == item.punkt and not there), None)
        if arrival is None and tag.nummer == 1:
            arrival = next((leg for leg in reversed(ways) if leg.art == "hinfahrt"), None)
        entries.insert(entries.index(arrival) + 1 if arrival else 0, item)
    return entries


def _is_free_between(leg: Etappe, following: Etappe | Leistung | None) -> bool:
    return (
        isinstance(following, Etappe)
        and leg.nach_punkt is not None
        and following.ab - leg.an >= _WORTH_TELLING
    )


def _item(trip: Trip, tag: Tag, item: Leistung) -> str:
    say, words = trip.say, programme.named(trip, item)
    if item.optional:
        words = say("Optional, at extra cost: {item}", item=words)
    if item.datum != tag.datum:
        return words
    if item.uhrzeit:
        return timed(say.clock(item.uhrzeit, exact=True), words)
    return timed(say.clock(item.beginn.time(), exact=False) if item.beginn else "", words)


def _night(trip: Trip, tag: Tag) -> str:
    say, stay = trip.say, tag.nacht
    if stay is None or stay.unterkunft is None:
        return say("Overnight stay by your own arrangement")
    night = say("Overnight stay {board}", board=trip.board(stay.unterkunft))
    return f"{night}: {trip.house(stay, stay.unterkunft)}" if stay.anreise == tag.datum else night
