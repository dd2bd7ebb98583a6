"""Finds programme items by their names, without reading their rates."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from heapq import nsmallest
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from travel.catalog.ferries import is_ferry, may_be_ferry, serves
from travel.model.journey import Ueberfahrt
from travel.places.geography import Point, km_between
from travel.places.place import Ort
from travel.vocabulary.lexicon import fold

MOST_WORDS = 12
SUGGESTED = 3
AT_HAND_KM = 80
_LEAST_LIKENESS = 0.3
_COMPARED = 300
_TOO_COMMON = 2000
_PIECE = 4

Row = TypeVar("Row")


class Named(NamedTuple, Generic[Row]):
    name: str
    town: str
    """What `position` takes."""
    town_name: str
    words: str
    """The folded name, and after blanks the town's folded names."""
    row: Row
    """Where its rates are."""


class ItemNames(Generic[Row]):
    def __init__(self, items: Iterable[Named[Row]], position: Callable[[str], Point]) -> None:
        self._items, self._position = list(items), cache(position)

    def named(self, names: Sequence[str], near: Sequence[Ort] = ()) -> list[Row]:
        """Of many namesakes, only the nearest to each place of `near`, if that is given."""
        found: list[Named[Row]] = []
        for key in dict.fromkeys(map(fold, names)):
            namesakes = self._by_name.get(key, [])
            if near and len(namesakes) > len(near):
                towns = {one.town for one in namesakes}
                kept = {min(towns, key=self._km_from([ort])) for ort in near}
                namesakes = [one for one in namesakes if one.town in kept]
            found += namesakes
        return [one.row for one in found]

    def search(self, words: str, near: Sequence[Ort], limit: int) -> list[Row]:
        """Those whose name or town contains every word, the nearest first."""
        found, km = self._items, self._km_from(near)
        for word in map(fold, words.split()[:MOST_WORDS]):
            found = [one for one in found if word in one.words]
        towns = set(nsmallest(limit, {one.town for one in found}, key=lambda t: (km(t), t)))
        there = (one for one in found if not near or one.town in towns)
        return [one.row for one in nsmallest(limit, there, key=lambda o: (km(o.town), o.words))]

    def nearest(self, name: str, near: Sequence[Ort]) -> tuple[str, ...]:
        """By shared letters. An item that is at hand goes before a slightly likelier one."""
        key, km = fold(name), self._km_from(near)
        wanted = _triples(key)
        local = (one for one in self._items if near and km(one.town) <= AT_HAND_KM)
        scores: dict[str, float] = {}
        for one in (*self._sharing_pieces(key), *nsmallest(_COMPARED, local, lambda o: km(o.town))):
            own = _triples(one.words.partition(" ")[0])
            shared = len(wanted & own)
            # The first part lets a name's beginning find it, as "Wunderland" does.
            likeness = shared / (2 * len(wanted)) + shared / (len(wanted) + len(own))
            if likeness >= _LEAST_LIKENESS:
                score = likeness + 0.15 * (km(one.town) <= AT_HAND_KM)
                scores[one.name] = max(score, scores.get(one.name, 0))
        return tuple(nsmallest(SUGGESTED, scores, key=lambda one: (-scores[one], one)))

    def ferries(self, crossing: Ueberfahrt) -> list[Row]:
        return [one.row for one in self._ferries if serves(one.name, one.town_name, crossing)]

    def _km_from(self, near: Sequence[Ort]) -> Callable[[str], float]:
        points = [(ort.breite, ort.laenge) for ort in near]
        return cache(
            lambda town: min((km_between(self._position(town), at) for at in points), default=0)
        )

    def _sharing_pieces(self, key: str) -> list[Named[Row]]:
        text, starts, keys = self._text
        hits: Counter[int] = Counter()
        for piece in {key[at : at + _PIECE] for at in range(0, min(len(key), 80), 2)}:
            at = -1
            for _ in range(_TOO_COMMON):
                if (at := text.find(piece, at + 1)) < 0:
                    break
                hits[bisect_right(starts, at) - 1] += 1
        return [self._by_name[keys[at]][0] for at, _ in hits.most_common(_COMPARED)]

    @cached_property
    def _by_name(self) -> dict[str, list[Named[Row]]]:
        by_name = defaultdict(list)
        for one in self._items:
            by_name[one.words.partition(" ")[0]].append(one)
        return dict(by_name)

    @cached_property
    def _text(self) -> tuple[str, list[int], list[str]]:
        """All names as one string, which is searched far more quickly than each on its own."""
        keys = list(self._by_name)
        return "\n".join(keys), [0, *accumulate(len(key) + 1 for key in keys)], keys

    @cached_property
    def _ferries(self) -> list[Named[Row]]:
        return [one for one in self._items if may_be_ferry(one.words) and is_ferry(one.name)]


def _triples(key: str) -> set[str]:
    padded = f"  {key} "
    return {padded[at : at + 3] for at in range(len(padded) - 2)}
