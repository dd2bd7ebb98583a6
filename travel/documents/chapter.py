"""One variant as the customer's documents show it: its summary, days, services and prices."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from travel.documents import price_table
from travel.documents.printable import filled_lines, one_line, printable, split_paragraphs
from travel.model.draft import Abschnitt, Entwurf, Reisetag
from travel.prose import schedule
from travel.prose.trip import Trip
from travel.prose.voice import Voice


@dataclass(frozen=True)
class Day:
    number: str
    date: str
    title: str
    passages: list[list[tuple[str, str]]]
    """Each line with its time, which may be empty."""


@dataclass(frozen=True)
class Chapter:
    name: str
    """Empty in an offer without variants."""
    facts: list[tuple[str, str]]
    price: str
    price_basis: str
    price_notes: list[str]
    days: list[Day]
    included: list[str]
    excluded: list[str]
    assumptions: list[str]
    price_rows: list[list[str]]
    extras: list[list[str]]
    tiers: list[price_table.Tier]
    terms: list[tuple[str, str]]
    """Those in which it differs from another variant."""


def chapter_of(entwurf: Entwurf, name: str, shared: Collection[Abschnitt]) -> Chapter:
    trip, text = Trip(entwurf.auftrag, entwurf), entwurf.text
    return Chapter(
        name=one_line(name),
        facts=_facts(trip),
        price=trip.say.euros(entwurf.kalkulation.preis_pro_person),
        price_basis=price_table.basis(trip),
        price_notes=price_table.notes(trip),
        days=_days(text.tage, trip.say),
        included=filled_lines(*text.leistungen),
        excluded=filled_lines(*text.nicht_enthalten),
        assumptions=filled_lines(*text.annahmen),
        price_rows=price_table.rows(trip),
        extras=price_table.extras(trip),
        tiers=price_table.tiers(trip),
        terms=printed([part for part in text.bedingungen if part not in shared]),
    )


def printed(terms: Collection[Abschnitt]) -> list[tuple[str, str]]:
    return [(one_line(part.titel), printable(part.text)) for part in terms]


def _facts(trip: Trip) -> list[tuple[str, str]]:
    say = trip.say
    facts = [
        (say("Dates"), trip.dates),
        (say("Group"), trip.group),
        (say.say_as("offer", "Travel"), trip.means),
    ]
    several = len(trip.auswahl.aufenthalte) > 1
    stays = []
    for stay, house in trip.houses:
        name, nights = one_line(house.name), say.nights(stay.naechte)
        if several:
            stays.append(f"{one_line(say.place(stay.punkt))}: {name}, {nights}")
        else:
            stays.append(f"{name}\n{nights} {trip.board(house)}")
    return [*facts, (say.say_as("offer", "Stay"), "\n".join(stays))] if stays else facts


def _days(tage: tuple[Reisetag, ...], say: Voice) -> list[Day]:
    """Days on end that read the same share one entry."""
    days = []
    for (title, text), same in groupby(enumerate(tage, 1), lambda it: (it[1].titel, it[1].text)):
        run = list(same)
        first, last = run[0][0], run[-1][0]
        dates = dict.fromkeys((run[0][1].datum, run[-1][1].datum))
        span = say("Days {first}–{last}", first=first, last=last)
        days.append(
            Day(
                number=span if last > first else say("Day {n}", n=first),
                date=" –\n".join(f"{say.weekday(day)}, {say.day(day)}" for day in dates),
                title=one_line(title),
                passages=[
                    list(map(schedule.columns, passage.splitlines()))
                    for passage in split_paragraphs(text)
                ],
            )
        )
    return days
