"""What some words say of a trip's time: its ends, the week that it lies in, or its length."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from travel.language import calendar
from travel.language.calendar import FEAST_SEASONS, MONTH, WEEKDAY, InYear
from travel.language.days import Day, days_in, spelled_out
from travel.language.folding import says

_WEEK = r"(?P<unit>wochenende?s?|weekend|we|woche|week)"
_COUNTED = r"(?P<n>[1-5]\.|(?:vor)?letzte[nsr]?|last)(?: (?:volle|ganze|full)[ns]?)?"
_OF = r"(?: (?:im|in|des|vom|of))?"
_CALENDAR_WEEK = r"""(?:kw|kalenderwoche|(?:calendar )?week|cw|woche)\.? ?(\d\d?)(?![\d.]|
     \w+ 20)(?:/(?:20)?2\d)?|
    (\d\d?)\.? ?(?:kw|kalenderwoche)"""
_VAGUE = r"""oder|or|irgendwann|some ?time|any|flexib\w+|ferien|\w+ferien|holidays|um den|around|
    herum|frühestens|mindestens|nach dem \d+|after the \d+"""


@dataclass(frozen=True)
class Frame:
    """A time in which a weekday is enough to name a day."""

    anchor: InYear
    kind: Literal["week", "weekend", "around", "before", "after"]

    def day(self, weekday: int, anchor: date) -> date:
        if self.kind == "week":
            return anchor + timedelta(weekday - anchor.weekday())
        way = {"before": calendar.before, "after": calendar.after}.get(self.kind, calendar.nearest)
        return way(weekday, anchor)


@dataclass(frozen=True)
class Period:
    days: tuple[Day, ...] = ()
    frame: Frame | None = None
    month: int | None = None
    year: int | None = None
    is_vague: bool = False


def period(typed: str, today: date) -> Period:
    words = spelled_out(typed)
    year = re.search(r"\b20\d\d\b", words)
    words, frame = _framed(words, today)
    named = days_in(words)
    days = [day for day in named if day.is_a_day]
    months = {day.month for day in named if day.month}
    dated = [day for day in days if day.is_dated]
    if len(dated) == 1 and says(_WEEK, words) and (dated[0].month or dated[0].feast):
        is_range = days[-1].weekday is not None and dated[0] is days[0] and dated[0].weekday
        if (not is_range or _is_a_heading(dated[0], words)) and (
            found := _week_of(dated[0], words)
        ):
            frame, days = found, _weekdays(days, dated[0])
    elif len(dated) == 1 and dated[0].step and dated[0] is days[-1] and _has_two_weekdays(days):
        frame = Frame(dated[0].in_year, "after" if dated[0].step > 0 else "before")
        days = _weekdays(days, dated[0])
    elif dated == days[:1] and _has_two_weekdays(days) and _is_a_heading(dated[0], words):
        frame, days = Frame(dated[0].in_year, "around"), _weekdays(days, dated[0])
    is_vague = (bool(says(_VAGUE, words)) and len(dated) < 2) or bool(says("oder|or", words))
    month = months.pop() if len(months) == 1 else None
    return Period(tuple(days), frame, month, int(year[0]) if year else None, is_vague)


def _is_a_heading(day: Day, words: str) -> bool:
    """In "1. Advent, Freitag bis Sonntag", the feast names the week and not the Friday."""
    is_set_off = re.search(rf"[,(:] ?(?:also )?(?:von |from )?(?:{WEEKDAY})\b", words)
    return bool(day.feast and not (day.day or day.step) and is_set_off)


def _has_two_weekdays(days: list[Day]) -> bool:
    return len(days) > 1 and None not in (days[0].weekday, days[-1].weekday)


def _weekdays(days: list[Day], dated: Day) -> list[Day]:
    kept = (Day(weekday=day.weekday) if day is dated else day for day in days)
    return [day for day in kept if day.is_a_day]


def _week_of(named: Day, words: str) -> Frame | None:
    """ "Das Wochenende nach Ostern", "die Woche vom 7. Juni"."""
    weeks = int(found[1]) - 1 if (found := says(rf"([2-5])\. {_WEEK}", words)) else 0
    is_weekend = bool(says(r"wochenend\w*|weekend|we", words))

    def anchor(year: int) -> date:
        day = named.in_year(year)
        if not named.step:
            return calendar.nearest(5, day) if is_weekend else day
        moved = calendar.after(5, day) if named.step > 0 else calendar.before(6, day) - timedelta(1)
        return moved + timedelta(weeks=weeks * named.step)

    return Frame(anchor, "weekend" if is_weekend else "week")


def _framed(words: str, today: date) -> tuple[str, Frame | None]:
    """Takes out the words that name a week, so that its number is not read as a day."""
    if found := says(_CALENDAR_WEEK, words):
        week = int(found[1] or found[2])
        frame = Frame(lambda year: date.fromisocalendar(year, week, 4), "week")
        return _without(words, found), frame
    month, unit = rf"(?P<month>{MONTH})", rf"(?:{_WEEK}|(?P<weekday>{WEEKDAY}))"
    for form in (f"{_COUNTED} {unit}{_OF} {month}", f"{_COUNTED} {month} {unit}"):
        if found := says(form, words):
            return _without(words, found, found["weekday"] or ""), _counted(found)
    near = r"(?P<n>diese|this|kommende|coming|nächste|next|übernächste)[nsrm]?"
    if found := says(rf"{near} {unit}(?P<on> after next)?|(?P<two>week) after next", words):
        is_far = found["two"] or found["on"] or found["n"].startswith("ueber")
        if not (found["weekday"] and found.start() > 0 and says("bis|to|until", words)):
            return _without(words, found, found["weekday"] or ""), _ahead(
                found, today, bool(is_far)
            )
    for names, in_year in FEAST_SEASONS.items():
        if found := says(names, words):
            return _of_a_season(words, found, in_year)
    return words, None


def _without(words: str, found: re.Match[str], kept: str = "") -> str:
    return f"{words[: found.start()]} {kept} {words[found.end() :]}"


def _kind(unit: str | None) -> Literal["week", "weekend", "around"]:
    return "around" if unit is None else "week" if unit in ("woche", "week") else "weekend"


def _counted(found: re.Match[str]) -> Frame:
    words, kind = found["n"], _kind(found["unit"])
    number = int(words[0]) if words[0].isdecimal() else -2 if words.startswith("vor") else -1
    weekday = calendar.weekday_of(found["weekday"]) if found["weekday"] else 5
    if kind == "week":
        weekday = (0 if "volle" in found[0] or "full" in found[0] else 2) if number > 0 else 3
    month = calendar.month_of(found["month"])
    return Frame(lambda year: calendar.nth(number, weekday, year, month), kind)


def _ahead(found: re.Match[str], today: date, is_far: bool) -> Frame:
    kind = _kind(found["unit"] or found["two"])
    if kind == "week":
        is_this = found["n"] in ("diese", "this")
        day = calendar.after(6, today - timedelta(1)) + timedelta(weeks=(not is_this) + is_far)
    else:
        weekday = calendar.weekday_of(found["weekday"]) if found["weekday"] else 5
        day = calendar.after(weekday, today) + timedelta(weeks=is_far)
    return Frame(lambda _: day, kind)


def _of_a_season(words: str, found: re.Match[str], in_year: InYear) -> tuple[str, Frame | None]:
    lead = words[: found.start()]
    step = -1 if says("vor|before", lead) else 1 if says("nach|after", lead) else 0
    if says(_WEEK, words) and (step or found[0] == "kar"):
        frame = _week_of(Day(feast=in_year, step=step), words)
    else:
        frame = Frame(in_year, "before" if step < 0 else "after" if step else "around")
    return re.sub(rf"(?:[2-5]\. )?\b{_WEEK}\b|\b(?:vor|nach)\b", "", _without(words, found)), frame


def with_month(days: tuple[Day, ...]) -> tuple[Day, ...]:
    """In "14.–16. Mai" and "May 14-16", one month holds for both, unless they straddle its end."""
    if len(days) < 2 or not (days[0].day and days[-1].day):
        return days
    first, last = days[0], days[-1]
    straddles = (first.day or 0) - (last.day or 0) > 14
    if last.month and not first.month:
        first = replace(first, month=(last.month - 1 - straddles) % 12 + 1)
    elif first.month and not last.month:
        last = replace(last, month=(first.month - 1 + straddles) % 12 + 1)
    if last.year and not first.year:
        first = replace(first, year=last.year - ((first.month or 0) - (last.month or 0) > 6))
    return first, last
