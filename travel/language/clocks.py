"""Times of day, in plain words."""

import re
from datetime import time

from travel.model.asked import Tageszeit

_CLOCK = re.compile(
    r"(?:(?P<lead>halb|viertel (?:vor|nach)|drei ?viertel|half past|half|quarter (?:past|to)) )?"
    r"(?<![\d.:])(?P<hour>\d\d?|eins)(?:(?:[:.h]| uhr )(?P<minute>\d\d))?(?![\d])"
    r"(?![\d,.]* ?(?:stunde|std|hour|min(?:ute|s?\b)))"
)
_MINUTES = {
    "halb": -30,
    "viertel vor": -15,
    "dreiviertel": -15,
    "drei viertel": -15,
    "quarter to": -15,
}
_MINUTES |= {"half": 30, "half past": 30, "viertel nach": 15, "quarter past": 15}
_PARTS: dict[Tageszeit, str] = {
    "nachmittag": "nachmittag|afternoon|nach dem mittag|after lunch",
    "vormittag": r"vormittag|morgen|frueh\b|morning|fruehstueck",
    "mittag": "mittag|noon|lunch|midday",
    "abend": r"abend(?<!sonnabend)|evening|nachts?\b|night",
}


def clock(words: str) -> time | None:
    """The first that is named."""
    if not (found := _CLOCK.search(words)):
        return time(12) if re.search(r"\b(?:noon|midday)\b", words) else None
    hour, minute = int(found["hour"].replace("eins", "1")), int(found["minute"] or 0)
    if hour > 24 or minute > 59:
        return None
    unit = re.search(r"(?<![a-z])([ap])\.?m\b", words[found.end() :])
    if hour < 12 and ((unit and unit[1] == "p") or part_of_day(words) in ("nachmittag", "abend")):
        hour += 12
    hour -= 12 * bool(hour == 12 and unit and unit[1] == "a")
    return time(*divmod((hour * 60 + minute + _MINUTES.get(found["lead"], 0)) % 1440, 60))


def part_of_day(words: str) -> Tageszeit | None:
    return next((part for part, name in _PARTS.items() if re.search(name, words)), None)
