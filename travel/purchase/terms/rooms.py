"""Who sleeps in which kind of room."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from travel.catalog.rates import DORMITORY, Haus, Regel
from travel.catalog.rule_words import DORMITORY_BEDS
from travel.model.asked import Zimmer
from travel.purchase.heads import Party, groups_of


class Rooming(NamedTuple):
    """What the request says about shared rooms."""

    stated: Sequence[Zimmer] = ()
    twins: bool = False
    dormitories: bool = False


class Guests(NamedTuple):
    """Some of one class, in rooms of one size."""

    klasse: str
    age: int | None
    heads: int
    beds: int | None
    """None where neither the house nor the request names a size."""
    pays_supplement: bool = False


def priced_rooms(haus: Haus, regeln: Sequence[Regel]) -> set[int]:
    """The sizes that have a price for the room."""
    most = haus.belegung or 0
    unnamed = {None: most or 2, DORMITORY: most if most > 2 else DORMITORY_BEDS}
    rows = (r for r in regeln if r.wirkung == "preis" and r.je == "zimmer_nacht" and not r.prozent)
    return {unnamed.get(regel.zimmer, regel.zimmer or 0) for regel in rows}


def usual_room(haus: Haus, priced: set[int], rooming: Rooming) -> int | None:
    """For those whose room the request does not state."""
    shared = priced - {1}
    if rooming.twins:
        return 2
    if shared and max(shared) >= (haus.belegung or 0):
        return max(shared) if rooming.dormitories else min(shared)
    return haus.belegung if haus.belegung != 1 else None


def housed(
    party: Party, singles: int, rooming: Rooming, usual: int | None, priced: set[int]
) -> Iterator[Guests]:
    """The oldest get the smallest rooms."""
    left = sum(one.personen for one in party) - singles
    places: list[tuple[int | None, int, bool]] = [(1, singles, True)]
    for room in sorted(rooming.stated, key=lambda one: one.betten):
        places.append((room.betten, taken := min(room.betten * room.anzahl, left), False))
        left -= taken
    if usual in priced and usual and (rest := left % usual):
        places.append((min(size for size in priced if size >= rest), rest, False))
        left -= rest
    places.append((usual, left, False))
    waiting = sorted(party, key=lambda one: (one.alter is not None, -(one.alter or 0)))
    unhoused = {one.name: one.personen for one in waiting}
    for beds, free, pays_supplement in places:
        for one in waiting:
            if heads := min(free, unhoused[one.name]):
                yield Guests(one.name, one.alter, heads, beds, pays_supplement)
                unhoused[one.name] -= heads
                free -= heads


def rooms_of(guests: Sequence[Guests]) -> dict[int, int]:
    """How many rooms of each size they take."""
    heads: Counter[int] = Counter()
    for some in guests:
        heads[some.beds or 2] += some.heads
    return {beds: groups_of(beds, count) for beds, count in sorted(heads.items())}
