"""How long a programme item takes, from the sheet's `dauer` or else from its name."""

import re
from functools import lru_cache
from typing import NamedTuple

_NUMBER = r"(?<![\d.,:/])(\d{1,3}(?:[.,]\d{1,2})?)"
_DAYS = re.compile(r"(?<![\d.,/])(\d{1,2})[\s-]*(?:tag(?!ung)|täg|day)")
_HOURS = re.compile(rf"{_NUMBER}[\s-]*(?:std|stund|stünd|h(?![a-zäöü])|hrs?\b|hour)")
_MINUTES = re.compile(r"(?<!\d)(\d{1,3})[\s-]*min(?:\b|ut|üt|s\b)")
_CLOCK = re.compile(r"(?:ca\.? )?(\d\d?):(\d\d)(?::00)?(?: ?(?:h|std\.?|stunden))?")
_FRACTIONS = {"1/2": ",5", "½": ",5", "1/4": ",25", "¼": ",25", "3/4": ",75", "¾": ",75"}
_FRACTION = re.compile(rf"(?:(\d+) ?)??({'|'.join(_FRACTIONS)})")
_PARTS_OF_A_DAY = (
    (re.compile(r"halbtag|halbtäg|halber tag|half[ -]day|0[.,]5 tag"), 240),
    (re.compile(r"ganztag|ganztäg|ganzer tag|(?:full|all)[ -]day"), 480),
)
_MOST_HOURS = 14
"""A greater bare number counts minutes."""


class Duration(NamedTuple):
    minutes: int | None
    """On each of its days; None if nothing says."""
    days: int | None
    """Set for what is sold by the day, such as a pass."""


@lru_cache(maxsize=4096)
def duration_of(name: str, dauer: str | None) -> Duration:
    """The sheet's column goes before the name."""
    stated, named = _plain(dauer or ""), _plain(name)
    if bare := re.fullmatch(rf"(?:ca\.? ?)?(?:\d+ ?[-–] ?)?{_NUMBER}", stated):
        stated += " h" if _figure(bare[1]) <= _MOST_HOURS else " min"
    elif clock := _CLOCK.fullmatch(stated):
        stated = f"{clock[1]} h {clock[2]} min"
    days = _DAYS.search(stated) or _DAYS.search(named)
    return Duration(_minutes(stated) or _minutes(named), int(days[1]) or None if days else None)


def _plain(words: str) -> str:
    return _FRACTION.sub(lambda m: (m[1] or "0") + _FRACTIONS[m[2]], words.strip().lower())


def _figure(digits: str) -> float:
    return float(digits.replace(",", "."))


def _minutes(words: str) -> int | None:
    hours, minutes = _HOURS.search(words), _MINUTES.search(words)
    total = (round(_figure(hours[1]) * 60) if hours else 0) + (int(minutes[1]) if minutes else 0)
    return total or next((n for part, n in _PARTS_OF_A_DAY if part.search(words)), None)
