"""The trip's length, and whether it fits its days."""

from dataclasses import replace
from datetime import date, timedelta

from travel.language.folding import says
from travel.language.lengths import nights
from travel.marking.marks import Mark
from travel.reading import questions
from travel.reading.values.message import Found, Message, found

_SURE = 0.6
"""A length that is less likely than this does not contradict two named days."""


def with_stay(
    message: Message, first: Found | None, last: Found | None, stay: int | None, mark: Mark | None
) -> Found | None:
    start, end = day_of(first), day_of(last)
    if stay is None or mark is None:
        return last or _same_day(message, first)
    if last is None:
        return found("naechte", stay, mark)
    if not (start and end and start <= end and mark.certainty > _SURE):
        return last
    if not _fits(message.words(mark), stay, (end - start).days):
        days = [end, start + timedelta(min(stay, 999))]
        why = questions.you_write(message.typed(mark))
        return replace(last, wert=questions.contradictory("abreise", why, days))
    return last


def _fits(words: str, stay: int, between: int) -> bool:
    """People count days and weeks loosely, and nights exactly. A night may pass on the road."""
    if says(
        r"^(?:mit|with|über|inkl\w*\.?) \w+$|^übernachtung$|tages(?:fahrten|touren|ausflüge)", words
    ):
        return between > 0
    if says(r"\w*n(?:acht|ächte|ight)\w*|ün", words):
        return 0 <= between - stay <= (stay > 3) * 2
    return abs(between - stay) <= (3 if says("wochen?|weeks?|wöchig.*", words) else 1)


def _same_day(message: Message, first: Found | None) -> Found | None:
    """One day, a time to leave and a time to return, and no word of a bed."""
    out, back = message.holding("out"), message.holding("back")
    evening = [
        m
        for m in message.holding("last")
        if says(
            (
                r"^(?:am |gegen |in the )?(?:späten )?(?:abends?|\w*mittags?|evening)( wieder|"
                r" zurück| heim)*$"
            ),
            message.words(m),
        )
    ]
    if day_of(first) and evening:
        return found("naechte", 0, evening[0])
    sleeps = message.marked.tagged("board", "singles", "rooms", "lodging", "length", "last")
    if day_of(first) and out and back and not sleeps and not message.known.abreise:
        return found("naechte", 0, back[0])
    return None


def stay_of(message: Message) -> tuple[int | None, Mark | None]:
    lengths = [(_nights(message, mark), mark) for mark in message.holding("length")]
    exact = [one for one in lengths if says(r"\w*n(?:acht|ächte|ight)\w*", message.words(one[1]))]
    named = [one for one in exact if one[0] is not None] or [x for x in lengths if x[0] is not None]
    stops = message.holding("nights")
    if not named and len(stops) == 1 == len({message.words(m) for m in message.holding("to")}):
        return nights(message.typed(stops[0])), stops[0]
    return named[-1] if named and not message.signed("?", "length")[1:] else (None, None)


def _nights(message: Message, mark: Mark) -> int | None:
    """A bare number takes its unit from its label, or from the length that it replaces."""
    words = message.words(mark)
    unit = says(r"nächten?|übernachtungen|nights|tagen?|days", message.lead(mark))
    return nights(f"{words} {unit[0]}" if unit and words.isdecimal() else words)


def day_of(one: Found | None) -> date | None:
    return one.wert if one and isinstance(one.wert, date) else None
