"""What some words say of one day or two. It may be too little for a date."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from datetime import date
from difflib import get_close_matches

from travel.language.calendar import FEAST_DAYS, MONTH, WEEKDAY, InYear, month_of, weekday_of
from travel.language.numbers import ONE, plain


@dataclass(frozen=True)
class Day:
    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    feast: InYear | None = None
    step: int = 0
    """The day meant is before (-1) or after (1) the one named: its `weekday`, or so many days."""
    later: int | None = None
    """Days after a day that is named elsewhere."""

    @property
    def is_dated(self) -> bool:
        return bool(self.day or self.feast)

    @property
    def is_a_day(self) -> bool:
        return self.is_dated or self.weekday is not None or self.later is not None

    def in_year(self, year: int) -> date:
        """The day that is named. Raises ValueError if there is none."""
        if self.day and self.month:
            return date(year, self.month, self.day)
        if self.feast and not self.day:
            return self.feast(year)
        raise ValueError


_LONG_MONTHS = (
    "januar",
    "februar",
    "april",
    "august",
    "september",
    "oktober",
    "november",
    "dezember",
)
_DAYPART = r"(?:s|(?:vor|nach)?mittags?|abends?|morgens?|frueh|nacht)"
_CLOCK = r"\b\d\d?(?:[:.]\d\d)? ?(?:uhr|h|[ap]m)\b(?! \d)|\b\d\d?:\d\d\b"
_FEAST = "|".join(f"(?:{names})" for names in FEAST_DAYS)
_PIECE = re.compile(
    rf"""(?<![a-z])(?:
    (?P<feast>{_FEAST.replace(" ", "[ ]")})
    |(?:advents)?(?P<weekday>{WEEKDAY}){_DAYPART}?
    |(?P<month>{MONTH})
    |(?P<same>(?:selbe|gleiche)n?[ ](?:tag|morgen|abend|nacht)
        |same[ ](?:day|morning|evening|night))
    |(?P<eve>vor(?:tag|abend)|eve)
    |(?P<next>folgetag|(?:naechste|(?:darauf)?folgende|andere)n?[ ](?:tag|morgen|abend)
        |(?:next|following)[ ](?:day|morning|evening))
    |(?P<nth>\d\d?)\.[ ](?:reise)?(?:tag|abend|day|evening)|(?:tag|day)[ ](?P<numbered>\d\d?)
    |(?:(?P<count>\d\d?)[ ])?(?:tag(?:e|en|s)?|days?|abend|night|evening)[ ](?:
        (?P<sooner>vor(?:her)?|davor|zuvor|frueher|eher|before|earl(?:y|ier))
        |(?P<hence>nach|danach|spaeter|da?rauf|after|later))
    |(?P<before>vor|before)|(?P<after>nach|after)
    |(?P<until>bis|to|until|till?|through|thru|auf|und|and)
    )(?![a-z])
    |(?P<iso>20\d\d-\d\d-\d\d)
    |(?P<d>\d\d?)(?:\.[ ]?(?=\d\d?\.)|\.|/(?=\d\d?(?![\d.]|th|[ ]{MONTH})))(?P<m>\d\d?)(?!\d)
        (?:(?:[./]|\.[ ](?=20\d\d))(?P<y>20\d\d|\d\d(?![\d.]\d)))?
    |(?P<year>20\d\d|'\d\d)|(?P<day>\d\d?)(?!\d)|(?P<dash>[-~>→/+&])""",
    re.VERBOSE,
)


def spelled_out(typed: str) -> str:
    """Plain words without times of day, and with compounds such as "Maiwochenende" parted."""
    words = re.sub(_CLOCK, " ", plain(typed).replace("_", " "))
    words = re.sub(r"(?<=\d\. )[a-z]{5,9}\b", _mended_month, words)
    words = re.sub(r"(?<=\d)(?:st|nd|rd|th|te[nr]?)\b", ".", words)
    words = re.sub(r"\b(\d\d?)-(\d\d?)-(20\d\d)\b", r"\1.\2.\3", words)
    words = re.sub(
        r"\b(himmelfahrt|fronleichnam|advent|karneval|fasching)s(?=-?woche)", r"\1", words
    )
    words = re.sub(r"(?<=[a-z])(?<!kalender)(?<!folge)-?(?=woche)", " ", words)
    return re.sub(rf"\b{ONE} (?=tag|day|nacht|night|woche|week\b|uebernachtung)", "1 ", words)


def _mended_month(word: re.Match[str]) -> str:
    return next(iter(get_close_matches(word[0], _LONG_MONTHS, 1, 0.82)), word[0])


def days_in(words: str) -> list[Day]:
    """`words` are spelled out. A part that a day already has, or a "bis", begins the next day."""
    month_first = any(
        int(m) > 12 for m in re.findall(r"(?<![\d.])\d\d?/(\d\d?)(?:/\d|$| ?-)", words)
    )
    days = [Day()]
    for part in _parts(words, month_first):
        now = days[-1]
        told = {} if part is None else _told(part)
        if told.keys() == {"step"} and now.is_dated:
            continue  # "Am 3. Mai nach dem Frühstück"
        if part is None or (told.keys() & _told(now).keys()) - {"step"}:
            days.append(part or Day())
        else:
            days[-1] = replace(now, **told)  # type: ignore[arg-type]
    return [day for day in days if _told(day).keys() - {"step"}]


def _told(day: Day) -> dict[str, object]:
    told = {one.name: getattr(day, one.name) for one in fields(day)}
    return {name: wert for name, wert in told.items() if wert != getattr(Day, name)}


def _parts(words: str, month_first: bool) -> Iterator[Day | None]:
    for found in _PIECE.finditer(words):
        if found["until"] or found["dash"]:
            yield None
        elif found["m"]:
            day, month = int(found["d"]), int(found["m"])
            day, month = (month, day) if month_first else (day, month)
            yield Day(day, month, 2000 + int(found["y"][-2:]) if found["y"] else None)
        elif found["iso"]:
            yield Day(int(found[0][8:]), int(found[0][5:7]), int(found[0][:4]))
        elif found["day"]:
            is_year = re.search(rf"\d\.? ?{MONTH}\.? $", words[: found.start()])
            is_year = (
                is_year if found.end() == len(words.rstrip(". ")) and int(found[0]) > 25 else None
            )
            yield Day(year=2000 + int(found[0])) if is_year else Day(int(found[0]))
        else:
            yield _named(found)


def _named(found: re.Match[str]) -> Day:
    if name := found["feast"]:
        return Day(feast=next(day for key, day in FEAST_DAYS.items() if re.fullmatch(key, name)))
    if found["weekday"]:
        return Day(weekday=weekday_of(found["weekday"]))
    if found["month"]:
        return Day(month=month_of(found["month"]))
    if found["year"]:
        return Day(year=2000 + int(found["year"][-2:]))
    if found["before"] or found["after"]:
        return Day(step=1 if found["after"] else -1)
    if number := found["nth"] or found["numbered"]:
        return Day(later=int(number) - 1)
    sign = -1 if found["eve"] or found["sooner"] else 0 if found["same"] else 1
    return Day(later=sign * int(found["count"] or 1))
