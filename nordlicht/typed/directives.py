"""A planner's directives as they are typed: `aufschlag=12,5`, `kurz=ja`, `abfahrt_ab=7.30`."""

import re
from collections.abc import Callable, Iterable
from datetime import time

from nordlicht.typed.values import amount, pairs
from travel.catalog.sheets.words import yes_or_no
from travel.messages import BadInput, say

_LISTS = ("ohne_haeuser", "ohne_befoerderer", "zustiege", "ohne_posten", "zusatzsaetze")


def directives(given: Iterable[str]) -> dict[str, object]:
    """No value resets a directive. A list takes an item for each time that it is named."""
    found: dict[str, object] = {}
    items: dict[str, list[str]] = {}
    for name, text in (pair for one in given for pair in pairs([one]).items()):
        if name in _LISTS:
            items.setdefault(name, []).append(text)
        elif name in found or (name == "zusatzposten" and text):
            raise _misused(name)
        else:
            found[name] = _READERS.get(name, str)(text) if text else None
    return found | {name: tuple(filter(None, texts)) for name, texts in items.items()}


def _clock_time(text: str) -> time:
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:[:.]([0-5]\d))?(?: ?Uhr)?", text, re.IGNORECASE)
    if found is None:
        raise BadInput(say("{text!r} is no time of day. Write it like 07:30.", text=text[:40]))
    return time(int(found[1]), int(found[2] or 0))


def _misused(name: str) -> BadInput:
    if name == "zusatzposten":
        return BadInput(say("Add a line with `nordlicht add-line`."))
    return BadInput(say("{name!r} is given twice. Give one value.", name=name[:80]))


_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("aufschlag", "marge", "zielpreis", "puffer", "anzahlung", "rundung"), amount),
    **dict.fromkeys(("abfahrt_ab", "rueckfahrt_ab"), _clock_time),
    **dict.fromkeys(("kurz", "zweiter_fahrer"), yes_or_no),
    **dict.fromkeys(("anrede", "sprache"), str.lower),
}
