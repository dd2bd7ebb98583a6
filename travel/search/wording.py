"""Which items of the sheet a demand's words ask for, and where an excursion leads."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from travel.catalog.durations import duration_of
from travel.catalog.rates import Programmpunkt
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
_EVERYWHERE = re.compile(r"\b(?:jede[mnr]?|jeweils|überall|allen|each|every)\b", re.IGNORECASE)
_SIGHTS = {
    *("museum", "schloss", "kirche", "gedenkstaette", "theater", "oper", "musical", "zoo"),
    *("freizeitpark", "therme", "bergwerk", "stadion", "brauerei"),
}
"""Kinds whose members have names of their own."""
_NAME_BEFORE = re.compile(r"[A-ZÄÖÜ][\w-]*[ -]$")
_NAME_AFTER = re.compile(r"(?: [A-ZÄÖÜ][\w-]+)+")
_NO_NAME = re.compile(
    r"(?:ein\w{0,2}|d(?:er|ie|as|e[mn])|the|an?|one|\w*tags?|\w*day|mittwochs?|\w*abends?|dann"
    r"|danach|gerne?|bitte|ins?|im|zu[mr]|mit|und|auch|evtl|programm|besuch|visit)[ -]",
    re.IGNORECASE,
)


@lru_cache(maxsize=8192)
def _kinds(words: str) -> frozenset[str]:
    return frozenset(term.wert for term in find_terms(words) if term.thema == "programm")


@lru_cache(maxsize=8192)
def _stems(words: str) -> frozenset[str]:
    """Alike for "Grünes Gewölbe" and "im Grünen Gewölbe"."""
    folded = (fold(word) for word in re.findall(r"[^\W\d]{4,}|[A-ZÄÖÜ]{3}", words))
    return frozenset(re.sub(r"(?:e[mnrs]?|s)$", "", word) for word in folded)


@lru_cache(maxsize=1024)
def proper_name(kind: str | None, words: str) -> str | None:
    """ "Jüdische Museum", where the words ask for one sight and not for any of its kind."""
    for term in find_terms(words) if kind in _SIGHTS else ():
        if (term.thema, term.wert) == ("programm", kind):
            noun, after = words[term.von : term.bis], _NAME_AFTER.match(words, term.bis)
            before = _NAME_BEFORE.search(words[: term.von])
            first = before[0] if before and not _NO_NAME.fullmatch(before[0]) else ""
            is_compound = re.search(r"\w{4}(?:museum|galerie|oper)$", noun)
            if first or after or is_compound:
                return f"{first}{noun}{after[0] if after else ''}"
    return None


def is_about(demand: Anforderung, words: str, tags: Sequence[str] = ()) -> bool:
    """A sight that the demand calls by name is served by no other of its kind."""
    if demand.wert is None:
        return len(fold(words)) > 3 and fold(words) in fold(demand.wortlaut)
    if name := proper_name(demand.wert, demand.wortlaut):
        own = [stem for stem in _stems(name) if stem not in _kind_words(name)] or _stems(name)
        return all(stem in fold(words) for stem in own)
    return demand.wert in tags or demand.wert in _kinds(words)


def _kind_words(name: str) -> frozenset[str]:
    return _stems(" ".join(word for word in re.split("[ -]", name) if _kinds(word)))


class Sheet:
    """The programme of a trip's towns, as demands search it."""

    def __init__(self, items: Iterable[Programmpunkt]) -> None:
        self.items = list(items)
        self._sights: defaultdict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)
        self._kinds: defaultdict[str, list[Programmpunkt]] = defaultdict(list)
        for number, item in enumerate(self.items):
            if name := _stems(item.name) - _stems(f"{_ANY_VISIT} {item.ort.name}"):
                self._sights[min(name)].append((name, number))
            for kind in {*item.merkmale, *_kinds(item.name)}:
                self._kinds[kind].append(item)

    def of_kind(self, demand: Anforderung) -> list[Programmpunkt]:
        """Those that serve alike. An item that the request calls by name goes before others."""
        by_kind = demand.wert and not proper_name(demand.wert, demand.wortlaut)
        items = self._kinds[demand.wert] if demand.wert and by_kind else self.items
        fitting = [item for item in items if is_about(demand, item.name, item.merkmale)]
        if is_excursion(demand) and (heading := _HEADING_FOR.search(demand.wortlaut)):
            return [one for one in fitting if fold(heading[1]) in fold(one.name + one.ort.name)]
        said = fold(demand.wortlaut)
        if called := [i for i in fitting if len(i.name.split()) > 1 and fold(i.name) in said]:
            return called
        # Passes for other lengths or other ages do not stand in for each other.
        passes = [one for one in fitting if duration_of(one.name, one.dauer).days]
        asked = duration_of(demand.wortlaut, None).days
        if passes and (len(fitting) > 1 or asked):
            lasting = [one for one in passes if duration_of(one.name, one.dauer).days == asked]
            is_sport = demand.wert == "ski" or len(passes) > 1
            return lasting if len(lasting) == 1 else [] if is_sport or asked else fitting
        return fitting

    def sights_named(self, demand: Anforderung) -> list[list[Programmpunkt]]:
        """For a wish in free words: each sight that it names, with the items for it."""
        if demand.verneint or demand.von == "vorliebe" or _DENIAL.search(demand.wortlaut):
            return []
        said = _stems(demand.wortlaut)
        named = (sight for stem in said for sight in self._sights.get(stem, ()))
        sights: dict[frozenset[str], list[Programmpunkt]] = {}
        for name, number in sorted(named, key=lambda sight: sight[1]):
            if name <= said:
                sights.setdefault(name, []).append(self.items[number])
        return list(sights.values())


def asks_for_more(demand: Anforderung, sights: Iterable[str]) -> bool:
    """Whether a sentence that names these sights also has a part that names none of them."""
    known = frozenset[str]().union(*map(_stems, sights))
    return any(
        (said := _stems(part)) and said.isdisjoint(known) for part in _AND.split(demand.wortlaut)
    )


def is_for_every_stay(demand: Anforderung) -> bool:
    return demand.von != "vorliebe" and bool(_EVERYWHERE.search(demand.wortlaut))


def is_excursion(demand: Anforderung) -> bool:
    return (demand.thema, demand.wert) == ("programm", "ausflug") and not demand.verneint


def excursion_targets(demand: Anforderung, bases: Sequence[Ort]) -> list[Ort]:
    """The places near a stay that the demand asks to be driven to."""
    targets = []
    for first, second in _HEADING_FOR.findall(demand.wortlaut):
        places = (hit.ort for hit in find_places(first + second) or find_places(first))
        targets += [
            ort for ort in places if any(straight_km(b, ort) <= EXCURSION_RADIUS_KM for b in bases)
        ][:1]
    return targets
