"""Takes a house for one stay after the other, and always goes on with the most promising trip.

A trip that is still open is judged by the least that its remaining stays can add. So whole trips
come out in order, and almost none of the others are ever looked at.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from operator import le
from typing import NamedTuple

from travel.costing.parts import Part, unbeaten

Key = tuple[object, ...]


class Rung(NamedTuple):
    """A stay's houses: those with just the trip's number of singles, and those with more."""

    just: list[Part]
    more: list[Part]


class Ladder:
    """One house at least has just `singles`, or the number for the trip would be another."""

    def __init__(self, singles: int, rungs: Sequence[Rung], nothing: Part) -> None:
        self.singles, self.rungs = singles, rungs
        free, owing = [nothing], [] if rungs else [nothing]
        self.rest = [(free, owing)]
        """For each number of stays left: the least that they add, without and with that duty."""
        for rung in reversed(rungs):
            just, more = _least(rung.just), _least(rung.more)
            owing = _least([*_sums(just, free), *_sums(more, owing)])
            free = _least(_sums(just + more, free))
            self.rest.append((free, owing))


class Open(NamedTuple):
    """A trip with its carrier and programme, and houses for its first stays."""

    ladder: Ladder
    part: Part
    left: int
    owes: bool = True


def best_first(
    starts: Iterable[Open], bound: Callable[[Open, Part], Key | None]
) -> Iterator[tuple[Key, Open]]:
    """`bound` takes the trip and the least that it can come to. None rules that out.

    A trip that an earlier one equals or beats in every respect is left out.
    """
    waiting: list[tuple[Key, tuple[int, ...], int, Open]] = []
    passed: defaultdict[object, list[Part]] = defaultdict(list)
    turn = count()

    def consider(trip: Open) -> None:
        rests = trip.ladder.rest[trip.left][trip.owes]
        if keys := [key for rest in rests if (key := bound(trip, trip.part.plus(rest)))]:
            heappush(waiting, (min(keys), trip.part.choice, next(turn), trip))

    for start in starts:
        consider(start)
    while waiting:
        key, _, _, trip = heappop(waiting)
        ladder, part, left, owes = trip
        rivals = passed[ladder, left, owes]
        if any(one.rank <= part.rank and all(map(le, one.burdens, part.burdens)) for one in rivals):
            continue
        rivals.append(part)
        if not left:
            yield key, trip
            continue
        for houses, still_owes in zip(ladder.rungs[-left], (False, owes), strict=True):
            for house in houses:
                consider(Open(ladder, part.plus(house), left - 1, still_owes))


def _sums(these: Sequence[Part], those: Sequence[Part]) -> list[Part]:
    return [one.plus(other) for one in these for other in those]


def _least(parts: Iterable[Part]) -> list[Part]:
    """For each rank, the lowest of each burden, though no one part may have them all."""
    lowest: dict[tuple[int, ...], tuple[float, ...]] = {}
    for rank, burdens, _ in parts:
        lowest[rank] = tuple(map(min, lowest.get(rank, burdens), burdens))
    return unbeaten(Part(rank, burdens) for rank, burdens in lowest.items())
