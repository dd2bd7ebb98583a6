"""The stops of a tour, each with its nights."""

from itertools import groupby

from travel import places
from travel.language.folding import says
from travel.language.lengths import nights
from travel.language.numbers import counts
from travel.marking.marks import Mark
from travel.model.asked import MOST_STAYS, Station
from travel.places import Ort
from travel.reading.values.message import Found, Message, found
from travel.reading.values.towns import town


def holds(region: Ort, ort: Ort) -> bool:
    is_larger = region.art != "ort" and region.radius_km > ort.radius_km
    return is_larger and places.straight_km(region, ort) < 2 * region.radius_km + 30


def tour(message: Message, marks: list[Mark]) -> Found | None:
    lengths = message.holding("nights")
    towns = [(ort, mark) for mark in marks[:60] if isinstance(ort := town(message, mark), Ort)]
    towns = [one for one in towns if not any(holds(one[0], other) for other, _ in towns)]
    if len({ort for ort, _ in towns}) < 2 or not lengths:
        return None
    pairs = _paired(message, towns, lengths)
    stays = [
        Station(ort=places.written_name(ort, message.typed(own[0][1])), punkt=ort, naechte=count)
        for ort, run in groupby(pairs, key=lambda pair: pair[0])
        for own in [list(run)]
        if 0 < (count := sum(pair[2] for pair in own)) <= 365
    ]
    is_whole = {one.punkt for one in stays} == {ort for ort, _ in towns}
    if not is_whole or len(stays) > MOST_STAYS:
        return None
    return found("stationen", tuple(stays), *(mark for _, mark, _ in pairs), *lengths)


def _paired(
    message: Message, towns: list[tuple[Ort, Mark]], lengths: list[Mark]
) -> list[tuple[Ort, Mark, int]]:
    def count(mark: Mark) -> int:
        words = message.words(mark)
        is_one = says(r"\w*nacht(?:ung)?|night|nochmals?|erneut|again", words)
        return nights(words) or next(iter(counts(words)), int(bool(is_one)))

    pairs: list[tuple[Ort, Mark, int]] = []
    for length in lengths:
        free = [one for one in towns if all(one[1] is not mark for _, mark, _ in pairs)]
        beside = [one for one in free if message.sentence(one[1]) == message.sentence(length)]
        if says(
            "je|jeweils|each",
            f"{message.lead(length)[-10:]} {message.words(length)} {message.tail(length)[:8]}",
        ):
            firsts = dict(reversed(beside or free))
            paired = {ort for ort, _, _ in pairs}
            pairs += [(o, mark, count(length)) for o, mark in firsts.items() if o not in paired]
        elif free:
            as_many = sum(
                message.sentence(x) == message.sentence(length)
                for x in lengths
                if x.start >= length.start
            )
            by_distance = sorted(beside or free, key=lambda one: _gap(one[1], length))
            ort, mark = beside[0] if len(beside) == as_many else by_distance[0]
            pairs.append((ort, mark, count(length)))
    return _with_the_rest(message, towns, sorted(pairs, key=lambda pair: pair[1].start))


def _with_the_rest(
    message: Message, towns: list[tuple[Ort, Mark]], pairs: list[tuple[Ort, Mark, int]]
) -> list[tuple[Ort, Mark, int]]:
    """One stay without a number takes the nights that are left."""
    known, paired = message.known, {ort for ort, _, _ in pairs}
    left = {ort: mark for ort, mark in towns if ort not in paired}
    if len(left) == 1 and known.anreise and known.abreise:
        rest = (known.abreise - known.anreise).days - sum(count for _, _, count in pairs)
        pairs = [*pairs, (*left.popitem(), rest)]
    return sorted(pairs, key=lambda pair: pair[1].start)


def _gap(one: Mark, other: Mark) -> int:
    return max(one.start - other.end, other.start - one.end)
