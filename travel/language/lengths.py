"""How long a stay or a shift is."""

import re

from travel.language.days import spelled_out
from travel.language.folding import says

_NIGHTS = r"nächten?|nacht|übernachtung(?:en)?|ün|ü|n|nights?|overnights?|overnight stays?|mal"
_DAYS = r"(?:\w+ )?(?:\w*tag(?:e|en|es)?|t|days?)|tägig\w*|tages\w+"


def nights(typed: str) -> int | None:
    """Of a stay: three days have two nights. None if the words give no one length."""
    words = spelled_out(typed)
    if says(r"\d+ ?(?:-|/|,|bis|oder|to|or) ?\d+|mindestens|at least|paar|few", words):
        return None
    if says(r"(?:ohne|keine|no|without)(?: an?)? (?:\w*nacht\w*|overnight)", words):
        return 0
    if found := says(rf"(\d{{1,3}})[ x-]*(?:hotel)?(?:{_NIGHTS})", words):
        return int(found[1])
    if found := says(rf"(\d{{1,3}})[ -]*(?:{_DAYS})", words):
        return max(int(found[1]) - 1, 0)
    if found := says(r"(\d)[ -](?:\w+ )?(?:wochen?|weeks?|wöchig\w*)|(fortnight)", words):
        return 14 if found[2] else 7 * int(found[1])
    if says(
        (
            r"tages\w+|eintages\w+|\w*tägig\w*|day[ -]?(?:trip|out|tour|excursion|return)|"
            r"de[nm] tag|the day|abends|selben|same"
        ),
        words,
    ):
        return None if "mehr" in words or "nacht" in words else 0
    return 1 if says("übernachtung|overnight|über nacht", words) else None


def span_of_days(typed: str) -> int | None:
    """By which a trip is moved or lengthened."""
    words = spelled_out(typed)
    numbers = re.findall(r"\d+", words)
    if len(numbers) > 1 or says("oder|or|etwas|paar|few", words):
        return None
    size = 14 if "fortnight" in words else 7 if re.search("woche|week", words) else 1
    has_unit = size > 1 or re.search("tag|day|nacht|naecht|night|uen", words)
    return size * int(numbers[0][:3] if numbers else 1) if has_unit else None
