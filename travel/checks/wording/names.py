"""Names and services in the text that are not the draft's. Its own names are blanked out by now."""

import re
from collections.abc import Iterator

from travel.checks.party import housed
from travel.model.draft import Auswahl
from travel.model.labels import VERPFLEGUNG
from travel.places import find_places

_TOWN_FROM = 20_000
"""Inhabitants. Smaller places too often share their name with a common noun."""
_HEADINGS = ("nicht enthalten", "not included")
_QUOTED = r"[„“\"]([^„“”\"\n\ufffc]{2,80})[“”\"]"
_HOUSE = (
    r"\b(?:\w*[Hh]otel|Pension|Gasthof|Hostel|Jugendherberge|Haus) "
    r"(?!Ihr|Sie\b|Ihnen|Frühstück|Halbpension|Vollpension|Zimmer)[A-ZÄÖÜ][\w-]+"
)
_TOWN = r"\b(?:nach|in|ab|to|from) ([A-ZÄÖÜ][\w-]+)"
_MEANS = {
    "bahn": r"mit der Bahn|mit dem Zug|Bahnfahrt|by rail|by train|rail journey",
    "bus": r"Reisebus|mit dem Bus\b|by coach|\b(?:[Aa]|[Tt]he) coach\b",
    "flug": r"Flugzeug|Rückflug|by air\b|[Rr]eturn flight",
}


def foreign_names(words: str, auswahl: Auswahl) -> list[str]:
    return list(
        dict.fromkeys([*_suppliers(words, auswahl), *_towns(words), *_services(words, auswahl)])
    )


def _suppliers(words: str, auswahl: Auswahl) -> Iterator[str]:
    yield from (name for name in re.findall(_QUOTED, words) if name.casefold() not in _HEADINGS)
    yield from re.findall(_HOUSE, words)
    for other in auswahl.alternativen:
        yield from (house.name for _, house in housed(other) if house.name in words)
        if other.transport.bus and other.transport.name in words:
            yield other.transport.name


def _towns(words: str) -> Iterator[str]:
    for name in dict.fromkeys(re.findall(_TOWN, words)):
        if any(hit.einwohner >= _TOWN_FROM for hit in find_places(name)):
            yield name


def _services(words: str, auswahl: Auswahl) -> Iterator[str]:
    for means, form in _MEANS.items():
        if means != auswahl.transport.verkehrsmittel:
            yield from re.findall(form, words)
    for board in ("halbpension", "vollpension"):
        if all(house.verpflegung != board for _, house in housed(auswahl)):
            names = VERPFLEGUNG[board]
            yield from (name for name in (names.de, names.en) if name.lower() in words.lower())
