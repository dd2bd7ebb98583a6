"""The children and escorts of a party, their age, and the size of a part that is named."""

import re
from collections.abc import Iterator
from dataclasses import replace

from travel.language.folding import says
from travel.marking.marks import Mark
from travel.model.party import Klasse
from travel.reading.values.message import Found, Message, found
from travel.reading.values.people import People, people

Counted = list[tuple[People, Mark]]
_SCHOOL_AGE = 6
_A_YEAR = r"klass|jahrg|jg|stufe|grade|year \d|\d[a-f]\b|\d\."


def counted_in(message: Message, marks: list[Mark]) -> Counted:
    return [(people(message.words(mark)), mark) for mark in marks[:100]]


def sorts(message: Message, addends: Counted) -> Iterator[Found]:
    parts = counted_in(message, [m for m in message.holding("part") if not message.demand_of(m)])
    whole = counted_in(message, message.holding("total"))[-1:]
    addends = _carried_on(message, addends)
    has_escorts = any(one.sort == "escort" for one, _ in addends)
    for feld, sort in (("kinder", "child"), ("begleiter", "escort")):
        for counted in (addends, parts, whole):
            own = [(one.most, mark) for one, mark in counted if one.sort == sort and one.most]
            if sort == "escort" and counted is addends and (has_escorts or _has_children(addends)):
                own += [
                    (1, m)
                    for one, m in counted
                    if says("ich|mich|me|myself|i", message.words(m))
                    and one.most == 1
                    and one.sort == "other"
                ]
            if own:
                yield found(feld, sum(count for count, _ in own), *(mark for _, mark in own))
                break


def _carried_on(message: Message, addends: Counted) -> Counted:
    """In "24 Kinder in der 6a, 23 in der 6c", the bare number counts children too."""
    carried = addends[:1]
    for one, mark in addends[1:]:
        before, earlier = carried[-1]
        is_bare = message.words(mark).isdecimal()
        goes_on = is_bare and message.sentence(mark) == message.sentence(earlier)
        carried.append((replace(one, sort=before.sort) if goes_on else one, mark))
    return carried


def _has_children(addends: Counted) -> bool:
    return any(one.sort == "child" for one, _ in addends)


def classes(message: Message, addends: Counted, heads: int) -> Iterator[Found]:
    """Children of different ages pay different prices."""
    counted = [*addends, *counted_in(message, message.holding("part"))]
    starts = sorted(mark.start for _, mark in counted)
    young: dict[int, int] = {}
    for one, mark in counted:
        end = min([*(at for at in starts if at > mark.start), message.sentence(mark)[1]])
        if one.most and (years := _age_in(message, mark, end)):
            young[years] = young.get(years, 0) + one.most
    if len(young) < 2 or (others := heads - sum(young.values())) < 0:
        return
    are_escorts = others == sum(one.most or 0 for one, _ in addends if one.sort == "escort")
    rest = "begleitung" if are_escorts else "erwachsene"
    told = [Klasse(name=f"U{years + 1}", personen=n, alter=years) for years, n in young.items()]
    told += [Klasse(name=rest, personen=others, begleitung=are_escorts)] if others else []
    yield found("klassen", tuple(told))


def _age_in(message: Message, mark: Mark, end: int) -> int | None:
    """Of the oldest, if the words from the mark to `end` say that they are under age."""
    words = message.between(mark.start, end)
    ages = [message.words(one) for one in message.holding("age") if one.overlaps(mark.start, end)]
    ages += re.findall(r"\(\d\d?(?: ?- ?\d\d?)?\)|\d\d?(?=[ -]?(?:j[a.]|years?\b))", words)
    years = [int(n) for one in ages if not re.search(_A_YEAR, one) for n in re.findall(r"\d+", one)]
    return max(years) if years and 0 < max(years) < 18 else None


def age(message: Message) -> Iterator[Found]:
    ages = []
    for mark in message.holding("age"):
        words = message.words(mark)
        oldest = max(map(int, re.findall(r"\d\d?", words)), default=0)
        is_a_year = re.search(_A_YEAR, words)
        is_open = says(r"ab|über|over|ü ?\d+", words)
        if oldest and not is_open:
            ages.append((not is_a_year, oldest + _SCHOOL_AGE * bool(is_a_year), mark))
    young = [one for one in ages if one[1] < 18 and one[0] == max(ages, key=lambda x: x[0])[0]]
    if young:
        _, age, mark = max(young, key=lambda one: one[1])
        yield found("kinder_alter", age, mark)


def size_of(
    message: Message, words: str, known_kinder: int | None, escorts: int | None
) -> int | None:
    """Of a part of the party that is named without a number, such as "die Lehrer"."""
    counted = counted_in(message, message.holding("heads", "part", "who"))
    if says("letztere[rn]?|the latter", words) and counted:
        return counted[-1][0].most
    stems = {word[:6] for word in re.findall(r"[a-z]{5,}", words)} - {"einzel", "single", "person"}
    same = [
        one
        for one, mark in counted
        if one.most and any(stem in message.words(mark) for stem in stems)
    ]
    sort = people(words).sort
    if sort == "escort" and escorts and (not same or says(r"begleit\w+|lehrkr\w+|staff", words)):
        return escorts
    if same:
        return sum(one.most or 0 for one in same) if sort == "escort" else same[0].most
    if says(r"erwachsenen?|adults", words) and known_kinder and message.known.personen:
        return message.known.personen - known_kinder
    return known_kinder if sort == "child" else None
