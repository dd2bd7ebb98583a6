"""One variant as the customer's documents show it: its summary, days, services and prices."""

from collections.abc import Collection
from dataclasses import dataclass

from travel.documents import features, price_table
from travel.documents.days import Day, days_of
from travel.documents.gallery import Gallery
from travel.documents.printable import filled_lines, one_line, printable
from travel.model.draft import Abschnitt, Entwurf
from travel.prose.trip import Trip

MAP = (165, 96)
_WISHES = "wuensche"


@dataclass(frozen=True)
class Chapter:
    name: str
    """Empty in an offer without variants."""
    facts: list[tuple[str, str]]
    price: str
    price_basis: str
    price_notes: list[str]
    route: str
    towns: list[features.Feature]
    days: list[Day]
    houses: list[features.Feature]
    carrier: list[features.Feature]
    wishes: list[str]
    included: list[str]
    excluded: list[str]
    assumptions: list[str]
    price_rows: list[list[str]]
    extras: list[list[str]]
    tiers: list[price_table.Tier]
    terms: list[tuple[str, str]]
    """Those in which it differs from another variant."""


def chapter_of(
    entwurf: Entwurf, name: str, shared: Collection[Abschnitt], gallery: Gallery
) -> Chapter:
    trip, text = Trip(entwurf.auftrag, entwurf), entwurf.text
    wishes = next((part.text for part in text.bedingungen if part.id == _WISHES), "")
    return Chapter(
        name=one_line(name),
        facts=_facts(trip),
        price=trip.say.euros(entwurf.kalkulation.preis_pro_person),
        price_basis=price_table.basis(trip),
        price_notes=price_table.notes(trip),
        route=gallery.route([trip], MAP),
        towns=list(features.towns(trip, gallery)),
        days=list(days_of(trip, text.tage, gallery)),
        houses=features.houses(trip, gallery),
        carrier=list(features.carrier(trip, gallery)),
        wishes=filled_lines(*wishes.splitlines()),
        included=filled_lines(*text.leistungen),
        excluded=filled_lines(*text.nicht_enthalten),
        assumptions=filled_lines(*text.annahmen),
        price_rows=price_table.rows(trip),
        extras=price_table.extras(trip),
        tiers=price_table.tiers(trip),
        terms=printed([part for part in text.bedingungen if part not in shared]),
    )


def printed(terms: Collection[Abschnitt]) -> list[tuple[str, str]]:
    return [(one_line(part.titel), printable(part.text)) for part in terms if part.id != _WISHES]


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
