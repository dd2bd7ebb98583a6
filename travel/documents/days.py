"""The itinerary as the documents show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from travel.documents.gallery import Gallery
from travel.documents.portraits import of_item, of_town
from travel.documents.printable import one_line, split_paragraphs
from travel.model.draft import Reisetag
from travel.prose import programme, schedule
from travel.prose.trip import Trip

PHOTO = (48, 40)


class Line(NamedTuple):
    clock: str
    words: str
    description: str
    """Of the item that it names. Like the time, it may be empty."""


@dataclass(frozen=True)
class Day:
    number: str
    date: str
    title: str
    passages: list[list[Line]]
    photo: str


def days_of(trip: Trip, tage: tuple[Reisetag, ...], gallery: Gallery) -> Iterator[Day]:
    """Days on end that read the same share one entry. An item is described where it first is."""
    say, programm = trip.say, trip.auswahl.programm
    untold = {item.name: gallery.about(of_item(item)).profil.beschreibung for item in programm}

    def line(text: str, names: list[str]) -> Line:
        clock, words = schedule.columns(text)
        named = max((name for name in names if one_line(name) in words), key=len, default="")
        return Line(clock, words, one_line(untold.pop(named, "")))

    for (title, text), same in groupby(enumerate(tage, 1), lambda it: (it[1].titel, it[1].text)):
        run = list(same)
        (first, tag), (last, end) = run[0], run[-1]
        dates = dict.fromkeys((tag.datum, end.datum))
        span = say("Days {first}–{last}", first=first, last=last)
        items = sorted((i for i in programm if i.datum == tag.datum), key=lambda i: i.optional)
        towns = programme.visited(trip, tag.datum)
        towns += [stay.punkt for stay in trip.auswahl.aufenthalte if stay.anreise == tag.datum]
        *stories, priced = split_paragraphs(text) or [""]
        yield Day(
            number=span if last > first else say("Day {n}", n=first),
            date=" –\n".join(f"{say.weekday(day)}, {say.day(day)}" for day in dates),
            title=one_line(title),
            passages=[
                *([line(one, []) for one in story.splitlines()] for story in stories),
                [line(one, [item.name for item in items]) for one in priced.splitlines()],
            ],
            photo=gallery.photo((*map(of_item, items), *map(of_town, towns)), PHOTO),
        )
