"""A day's heading, from what happens on it."""

import re

from babel.dates import format_date

from travel.model.days import Tag
from travel.model.labels import CLASSES
from travel.model.trip import Leistung
from travel.places.place import Ort
from travel.prose import programme
from travel.prose.trip import Trip

_LONGEST = 60
_DETAILS = re.compile(r"\s*(?:[,(:;]|\s[–-]\s|\s(?:(?:für|for|ab|bis|mit|à)\s)?\d).*")
_CLASSES = {words for name in CLASSES.values() for words in (name.de, name.en)}
_CLASSES |= {"Schüler", "Lehrer", "Jugend", "Senioren"}


def heading(trip: Trip, tag: Tag) -> str:
    say, highlights = trip.say, _highlights(trip, tag)
    if not trip.auftrag.naechte:
        return _placed(trip, tag, highlights) or trip.title
    if tag.nacht is None:
        if highlights:
            return say("{highlights} and the journey home", highlights=highlights)
        return say("Journey home")
    here = tag.nacht.punkt
    if tag.nummer == 1:
        way = say("Journey {towards}", towards=trip.to([here]))
    elif tag.nacht.anreise == tag.datum:
        way = say("Onward {towards}", towards=trip.to([here]))
    elif visited := programme.visited(trip, tag.datum):
        way = say("Excursion {towards}", towards=trip.to(visited))
    else:
        highlights = _placed(trip, tag, highlights) if len(trip.stops) > 1 else highlights
        return highlights or _passes(trip, tag) or _free(trip, tag, here)
    return f"{way}: {highlights}" if highlights else way


def _free(trip: Trip, tag: Tag, here: Ort) -> str:
    say, day = trip.say, format_date(tag.datum, "cccc", trip.say.sprache)
    if here.art == "ort":
        return say("A free {weekday} in {ziel}", weekday=day, ziel=here)
    return say("A free {weekday}", weekday=day)


def _placed(trip: Trip, tag: Tag, highlights: str) -> str:
    """With their town, if they share one and do not name it."""
    towns = [one.punkt for one in tag.ablauf if isinstance(one, Leistung) and not one.optional]
    if not highlights or any(town != towns[0] or town.art != "ort" for town in towns):
        return highlights
    if towns[0].name in highlights or len(highlights) > _LONGEST:
        return highlights
    return trip.say("{highlights} in {ziel}", highlights=highlights, ziel=towns[0])


def _highlights(trip: Trip, tag: Tag) -> str:
    """Up to two items in the day's order. Those for the whole group are taken first."""
    items = [one for one in tag.ablauf if isinstance(one, Leistung) and not one.optional]
    names = list(dict.fromkeys(map(_short, items)))
    ranked = dict.fromkeys(map(_short, sorted(items, key=lambda one: not one.fuer_alle)))
    chosen = list(ranked)[:2]
    if sum(map(len, chosen)) > _LONGEST:
        del chosen[1:]
    return _joined(trip, [name for name in names if name in chosen])


def _passes(trip: Trip, tag: Tag) -> str:
    names = dict.fromkeys(_short(one) for one in tag.ganztags if not one.optional)
    return _joined(trip, list(names)[:2])


def _joined(trip: Trip, names: list[str]) -> str:
    return trip.say.series(names) if names else ""


def _short(item: Leistung) -> str:
    """The first words of its name, without the tariff's details."""
    words = _DETAILS.sub("", item.name).split() or item.name.split()
    for tail in (_CLASSES, {item.ort}):
        # "Führung durch Weimar" and "Ticket für Schüler" need their last word.
        if len(words) > 1 and words[-1] in tail and not words[-2].islower():
            words.pop()
    return " ".join(words)
