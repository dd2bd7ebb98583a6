"""Which items of the sheet serve what was asked for, and where excursions lead."""

import re
from collections.abc import Sequence

from travel.catalog.rates import Programmpunkt
from travel.model.brief import Auftrag
from travel.model.request import Anforderung
from travel.places import Ort, find_places, straight_km
from travel.vocabulary import find_terms
from travel.vocabulary.lexicon import fold

EXCURSION_RADIUS_KM = 150
_ANY_VISIT = "Besuch Besichtigung Eintritt Führung Rundgang Ticket Tour Gruppe Programm durch inkl"
_DENIAL = re.compile(
    r"\b(?:nicht|kein\w*|ohne|statt|schon|not|no|without|already)\b", re.IGNORECASE
)
_AND = re.compile(r"[,;]|\b(?:und|sowie|außerdem|and|plus)\b", re.IGNORECASE)
_HEADING_FOR = re.compile(
    r"\b(?:nach|zum|zur|ins|in|an|auf|to)\s+(?:(?:die|den|das|the)\s+)?"
    r"([A-ZÄÖÜ][\w-]+)(\s+[A-ZÄÖÜ][\w-]+)?"
)


def is_about(demand: Anforderung, words: str, tags: Sequence[str] = ()) -> bool:
    if demand.wert is None:
        return len(fold(words)) > 3 and fold(words) in fold(demand.wortlaut)
    return demand.wert in tags or any(
        (term.thema, term.wert) == ("programm", demand.wert) for term in find_terms(words)
    )


def items_for(demand: Anforderung, items: Sequence[Programmpunkt]) -> list[Programmpunkt]:
    """An item that the request calls by name goes before others of its kind."""
    fitting = [item for item in items if is_about(demand, item.name, item.merkmale)]
    if is_excursion(demand) and (heading := _HEADING_FOR.search(demand.wortlaut)):
        return [item for item in fitting if fold(heading[1]) in fold(item.name + item.ort.name)]
    said = fold(demand.wortlaut)
    called = [item for item in fitting if fold(item.name) in said and len(item.name.split()) > 1]
    return called or fitting


def sights_named(demand: Anforderung, items: Sequence[Programmpunkt]) -> list[list[Programmpunkt]]:
    """For a wish in free words: each sight of the sheet that it names, with the items for it."""
    if demand.verneint or demand.von == "vorliebe" or _DENIAL.search(demand.wortlaut):
        return []
    said = _stems(demand.wortlaut)
    sights: dict[frozenset[str], list[Programmpunkt]] = {}
    for item in items:
        name = _stems(item.name) - _stems(f"{_ANY_VISIT} {item.ort.name}")
        if name and name <= said:
            sights.setdefault(name, []).append(item)
    return list(sights.values())


def asks_for_more(demand: Anforderung, sights: Sequence[Programmpunkt]) -> bool:
    """Whether a sentence that names these sights also has a part that names none of them."""
    known = frozenset[str]().union(*(_stems(item.name) for item in sights))
    return any(
        (said := _stems(part)) and said.isdisjoint(known) for part in _AND.split(demand.wortlaut)
    )


def _stems(words: str) -> frozenset[str]:
    """Alike for "Grünes Gewölbe" and "im Grünen Gewölbe"."""
    folded = (fold(word) for word in re.findall(r"[^\W\d]{4,}", words))
    return frozenset(re.sub(r"(?:e[mnrs]?|s)$", "", word) for word in folded)


def is_excursion(demand: Anforderung) -> bool:
    return (demand.thema, demand.wert) == ("programm", "ausflug") and not demand.verneint


def excursion_targets(auftrag: Auftrag, items: Sequence[Programmpunkt]) -> list[Ort]:
    """The places near the destination that the group's own coach is asked to drive to."""
    targets: dict[str, Ort] = {}
    for demand in filter(is_excursion, auftrag.anforderungen):
        if demand.von == "vorliebe" or items_for(demand, items):
            continue
        for first, second in _HEADING_FOR.findall(demand.wortlaut):
            places = [hit.ort for hit in find_places(first + second) or find_places(first)]
            near = [ort for ort in places if straight_km(auftrag.ziel, ort) <= EXCURSION_RADIUS_KM]
            targets |= {ort.id: ort for ort in near[:1]}
    return list(targets.values())
