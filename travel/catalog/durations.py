"""How long a programme item takes, from the sheet's `dauer` or else from its name."""

import re
from functools import lru_cache
from typing import NamedTuple

_NUMBER = r"(\d{1,3}(?:[.,]\d{1,2})?)"
_DAYS = re.compile(r"(?<![\d.,])(\d{1,2})[\s-]*(?:tag|täg|day)", re.IGNORECASE)
_HOURS = re.compile(rf"{_NUMBER}[\s-]*(?:std|stund|stünd|h\b|hour)", re.IGNORECASE)
_MINUTES = re.compile(r"(\d{1,3})\s*min", re.IGNORECASE)


class Duration(NamedTuple):
    minutes: int | None
    """On each of its days; None if nothing says."""
    days: int | None
    """Set for what is sold by the day, such as a pass."""


@lru_cache(maxsize=4096)
def duration_of(name: str, dauer: str | None) -> Duration:
    """A bare number counts hours."""
    stated = (dauer or "").strip()
    if re.fullmatch(_NUMBER, stated):
        stated += " h"
    days = _DAYS.search(stated) or _DAYS.search(name)
    return Duration(_minutes(stated) or _minutes(name), int(days[1]) or None if days else None)


def _minutes(words: str) -> int | None:
    hours, minutes = _HOURS.search(words), _MINUTES.search(words)
    total = round(float(hours[1].replace(",", ".")) * 60) if hours else 0
    return total + (int(minutes[1]) if minutes else 0) or None
