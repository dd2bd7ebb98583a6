"""The first and the last day."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from travel.language import calendar
from travel.language.days import Day
from travel.language.folding import says
from travel.language.periods import Period, period, with_month
from travel.marking.marks import Mark
from travel.reading import questions
from travel.reading.values.almanac import Almanac, Unclear
from travel.reading.values.length import day_of, stay_of, with_stay
from travel.reading.values.message import Found, Message, doubt, found
from travel.reading.values.moving import moved

ENDS = ("anreise", "abreise")
_NTH_DAY = r"\d\d?\. (?:reise)?(?:tag|abend|day|evening)|(?:tag|day) \d\d?"
"""It counts from the first day, and moves no end that is named."""
_ANOTHER_DATE = r"(?:reise)?termin hat sich (?:leider )?(?:geändert|verschoben)|dates have changed"


@dataclass(frozen=True)
class End:
    day: Day
    mark: Mark
    period: Period


def dates(message: Message) -> Iterator[Found]:
    marks, choices = message.holding("dates", "first", "last"), message.choices("dates")
    if len(choices) == 1 and message.is_variant(choices[0]) and not message.holding("dates"):
        marks, choices = [*marks, *choices], []
    if message.holding("shift") and not any(re.search(r"\d", message.typed(m)) for m in marks):
        marks = []
    told = list(_told(message, marks))
    if not any(isinstance(one.wert, date) for one in told if one.feld == "anreise") and choices:
        told = list(_undecided(message, choices))
    told = told or list(moved(message)) or list(_withdrawn(message))
    for feld, tag in zip(ENDS, ("first", "last"), strict=True):
        is_told = any(one.feld == feld and isinstance(one.wert, date) for one in told)
        if (open_ := message.signed("?", tag)) and not is_told:
            told = [one for one in told if one.feld not in (feld, "naechte" * (tag == "last"))]
            told.append(found(feld, questions.unsure(feld, message.typed(open_[0])), *open_))
    yield from told


def _ends(message: Message, marks: list[Mark]) -> tuple[list[End], list[End]]:
    firsts, lasts = [], []
    for mark in marks[:40]:
        said = period(message.typed(mark), message.today)
        days = with_month(said.days)
        is_a_feast = mark.tag == "dates" and len(days) == 1 and days[0].feast and not days[0].day
        is_a_window = says(
            r"(?:irgendwann|some ?time) (?:zwischen|between)(?: \w+)?$", message.lead(mark)
        )
        if (
            said.is_vague
            or is_a_window
            or not days
            or (is_a_feast and not message.holding("length", "last"))
        ):
            continue
        if (
            mark.tag != "dates"
            and days[1:]
            and not says(r"bis|to|auf|until|.*\S ?- ?\S.*", message.words(mark))
        ):
            days = (next((day for day in days if day.is_dated), days[0]),)
        is_an_end = mark.tag == "dates" and (
            says("bis(?: zum)?|until", message.lead(mark)[-8:]) or says("^bis", message.words(mark))
        )
        if is_an_end and not days[1:]:
            lasts.append(End(days[0], mark, said))
            continue
        if mark.tag != "last" or days[1:]:
            firsts.append(End(days[0], mark, said))
        if mark.tag == "last" or days[1:]:
            lasts.append(End(days[-1], mark, said))
    return firsts, lasts


def _told(message: Message, marks: list[Mark], month: int | None = None) -> Iterator[Found]:
    almanac = Almanac(message, marks, month)
    firsts, lasts = _ends(message, marks)
    stay, stay_mark = stay_of(message)
    if firsts and lasts and firsts[-1].mark is not lasts[-1].mark:
        out, home = with_month((firsts[-1].day, lasts[-1].day))
        firsts[-1], lasts[-1] = replace(firsts[-1], day=out), replace(lasts[-1], day=home)
    if any(end.mark.tag == "first" for end in firsts):
        firsts = [
            end
            for end in firsts
            if not (end.mark.tag == "dates" and len(end.period.days) == 1 and end.day.feast)
        ]
    last = _settled(
        message, "abreise", [x for x in lasts if x.day.month or x.day.feast], almanac, None
    )
    first = _settled(message, "anreise", firsts, almanac, day_of(last))
    if first is None and (day := almanac.first_of_the_frame(stay)) and not lasts:
        first, stay = found("anreise", day[0], *marks), day[1]
        stay_mark = stay_mark or marks[0]
    start = day_of(first) or (None if first else message.known.anreise)
    last = _settled(message, "abreise", lasts, almanac, start) if start or not first else last
    if first is None and marks and (day_of(last) is None or message.holding("dates")):
        is_repeated = message.known.anreise and almanac.fits(message.known.anreise)
        if not (is_repeated or (lasts and not firsts)):
            first = _vague(message, "anreise", marks)
    if first and day_of(last) and almanac.is_in_another_week:
        last = None
    is_replaced = lasts or (message.known.abreise and message.known.anreise)
    if first and not day_of(first) and not day_of(last) and is_replaced:
        last = replace(first, feld="abreise", wert=questions.missing("abreise"))
    if first is None and day_of(last) and stay is not None and stay_mark:
        yield found("naechte", stay, stay_mark)
    yield from filter(None, (first, with_stay(message, first, last, stay, stay_mark)))


def _settled(
    message: Message, feld: str, ends: list[End], almanac: Almanac, other: date | None
) -> Found | None:
    """Dated mentions must agree, and a weekday must fit them."""
    days: dict[date, Mark] = {}
    dated = [end for end in ends if end.day.is_dated]
    for end in sorted(dated or ends[-1:], key=lambda one: one.mark.start < message.subject_end):
        try:
            day = almanac.date_of(end.day, end.period, end.mark, feld, other)
        except Unclear as unclear:
            return found(feld, unclear.question, end.mark)
        if day:
            days.setdefault(day, end.mark)
    if len(days) > 1:
        named = {day: mark for day, mark in days.items() if mark.tag != "dates"}
        is_exact = len(named) == 1 and (max(days) - min(days)).days <= 2
        is_outer = is_exact and (min if feld == "anreise" else max)(days) in named
        days = named if is_outer else days
    if len(days) != 1:
        return doubt(feld, *days.items()) if days else None
    day, mark = days.popitem()
    for end in [one for one in ends if dated and not one.day.is_dated]:
        counted = other + timedelta(end.day.later) if other and end.day.later else None
        if feld == "abreise" and counted == day:
            continue  # "15. bis 16. April, zurück am zweiten Tag"
        if feld == "abreise" and counted and says(_NTH_DAY, message.words(end.mark)):
            return doubt(feld, (day, mark), (counted, end.mark))
        if end.day.later is not None and mark.tag == "dates":
            is_after = feld == "abreise" and end.day.later > 0
            is_after = is_after and not says(_NTH_DAY, message.words(end.mark))
            day += timedelta(end.day.later * (is_after or end.day.later < 0))
        elif end.day.weekday not in (None, day.weekday()):
            meant = calendar.nearest(end.day.weekday or 0, day)
            is_outer = (meant < day) == (feld == "anreise") and end.mark.tag != "dates"
            if not (is_outer and mark.tag == "dates"):
                why = questions.you_write(message.typed(end.mark))
                return found(feld, questions.contradictory(feld, why, [day, meant]), mark)
            day = meant
    return found(feld, day, mark, *(end.mark for end in ends))


def _vague(message: Message, feld: str, marks: list[Mark]) -> Found:
    mark = message.body_first(marks)[0]
    return found(feld, questions.unsure(feld, message.typed(mark)), mark, *marks)


def _undecided(message: Message, choices: list[Mark]) -> Iterator[Found]:
    days = period(message.typed(choices[-1]), message.today).days
    month = days[-1].month if days else None
    periods = [
        {one.feld: day_of(one) for one in _told(message, _with(message, x), month)}
        for x in choices[:8]
    ]
    for feld in ENDS:
        named = [day for one in periods if (day := one.get(feld))]
        is_listed = len(set(named)) > 1
        yield found(
            feld,
            questions.ambiguous(feld, named) if is_listed else questions.missing(feld),
            *choices,
        )


def _with(message: Message, choice: Mark) -> list[Mark]:
    return [choice, *message.holding("dates", "first", "last")]


def _withdrawn(message: Message) -> Iterator[Found]:
    """The known days are off, and no others are named."""
    known = message.known.anreise
    if known and says(_ANOTHER_DATE, message.between(0, 600)):
        yield from (found(feld, questions.missing(feld)) for feld in ENDS)
        return
    for mark in message.signed("-", "dates", "first"):
        if known and Almanac(message, [mark]).fits(known):
            yield from (found(feld, questions.missing(feld), mark) for feld in ENDS)
            return


def period_of(message: Message, mark: Mark) -> tuple[date | None, date | None]:
    days = {one.feld: day_of(one) for one in _told(message, [mark])}
    return days.get("anreise"), days.get("abreise")
