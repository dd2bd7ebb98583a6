"""The names of months, weekdays and feasts, for a folded text."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter

InYear = Callable[[int], date]

_MONTHS = (
    *("jan(?:uar|uary)?|jaenner", "feb(?:r|ruar|ruary|er)?", "maerz|maer|mrz|marz|mar(?:ch)?"),
    *("apr(?:il)?", "mai|may", "jun[ie]?", "jul[iy]?", "aug(?:ust)?", "sep(?:t|tember)?"),
    *("o[ck]t(?:ober)?", "nov(?:ember)?", "de[cz](?:ember)?"),
)
_WEEKDAYS = (
    *("mon(?:tag|day)|mon?", "dienstag|tuesday|di|tues?", "mittwoch|wednesday|mi|weds?"),
    *("donnerstag|thursday|do|thu(?:rs?)?", "freitag|friday|fri?"),
    *("samstag|sonnabend|saturday|sat?", "sonntag|sunday|so|sun"),
)
MONTH = f"(?:{'|'.join(_MONTHS)})"
WEEKDAY = f"(?:{'|'.join(_WEEKDAYS)})"


def _from_easter(days: int) -> InYear:
    return lambda year: easter(year) + timedelta(days)


def _fixed(month: int, day: int) -> InYear:
    return lambda year: date(year, month, day)


def _advent(number: int) -> InYear:
    return lambda year: before(6, date(year, 12, 25)) - timedelta(weeks=4 - number)


FEAST_DAYS: dict[str, InYear] = {
    "weiberfastnacht|altweiber": _from_easter(-52),
    "rosenmontag": _from_easter(-48),
    "(?:faschings|fastnachts|karnevals|veilchen)dienstag|shrove tuesday": _from_easter(-47),
    "aschermittwoch|ash wednesday": _from_easter(-46),
    "palmsonntag|palm sunday": _from_easter(-7),
    "gruendonnerstag|maundy thursday": _from_easter(-3),
    "karfreitag|good friday": _from_easter(-2),
    "(?:kar|oster)samstag|easter saturday": _from_easter(-1),
    "ostersonntag|easter sunday": _from_easter(0),
    "ostermontag|easter monday": _from_easter(1),
    "mariae? himmelfahrt": _fixed(8, 15),
    "(?:christi )?himmelfahrt(?:stag)?|auffahrt|vatertag|ascension(?: day)?": _from_easter(39),
    "pfingstfreitag": _from_easter(47),
    "pfingstsamstag": _from_easter(48),
    "pfingstsonntag|whit sunday": _from_easter(49),
    "pfingstmontag|whit monday": _from_easter(50),
    "fronleichnam|corpus christi": _from_easter(60),
    "tag der arbeit|maifeiertag": _fixed(5, 1),
    "tag der (?:deutschen )?einheit": _fixed(10, 3),
    "reformationstag": _fixed(10, 31),
    "allerheiligen": _fixed(11, 1),
    "nikolaus(?:tag)?": _fixed(12, 6),
    "heiligabend|christmas eve": _fixed(12, 24),
    r"1\. weihnachts\w*tag|christmas day": _fixed(12, 25),
    r"2\. weihnachts\w*tag|boxing day": _fixed(12, 26),
    "s[iy]lvester|new year'?s eve": _fixed(12, 31),
    "neujahr(?:stag)?|new year'?s day": _fixed(1, 1),
    **{rf"{number}\. advents?(?:sonntag)?": _advent(number) for number in (1, 2, 3, 4)},
}
FEAST_SEASONS: dict[str, InYear] = {
    "karneval|fasching|fastnacht": _from_easter(-49),
    "kar(?= woche)": _from_easter(-3),
    "ostern?|easter": _from_easter(0),
    "pfingst(?:en)?|whitsun|pentecost": _from_easter(49),
}
"""They last for days, so they name none."""


def month_of(name: str) -> int:
    return next(at for at, names in enumerate(_MONTHS, 1) if re.fullmatch(names, name))


def weekday_of(name: str) -> int:
    return next(at for at, names in enumerate(_WEEKDAYS) if re.fullmatch(names, name))


def nearest(weekday: int, day: date) -> date:
    return day + timedelta((weekday - day.weekday() + 3) % 7 - 3)


def after(weekday: int, day: date) -> date:
    return day + timedelta((weekday - day.weekday() - 1) % 7 + 1)


def before(weekday: int, day: date) -> date:
    return day - timedelta((day.weekday() - weekday - 1) % 7 + 1)


def nth(number: int, weekday: int, year: int, month: int) -> date:
    """A negative number counts from the month's end."""
    if number > 0:
        return after(weekday, date(year, month, 1) - timedelta(1)) + timedelta(weeks=number - 1)
    following = date(year + month // 12, month % 12 + 1, 1)
    return before(weekday, following) + timedelta(weeks=number + 1)


def upcoming(in_year: InYear, earliest: date, near: date | None = None) -> date:
    """The next occurrence, or the one nearest to a day. Raises ValueError if there is none."""
    ahead = []
    for year in range(earliest.year, earliest.year + 5):
        try:
            ahead.append(in_year(year))
        except ValueError:
            continue
    return min((day for day in ahead if day >= earliest), key=lambda d: abs(d - (near or earliest)))
