"""Shared rooms and extras, from JSON or as a planner types them."""

import re

from travel.catalog.rates import DORMITORY
from travel.catalog.rule_words import beds_in
from travel.messages import BadInput, say
from travel.model.asked import Sonderwunsch, Zimmer
from travel.reading.entries import Entry, each, fields_of, listed, validated

_ROOMS = re.compile(r"(\d{1,4}) ?[x×]? (.+)|(\d{1,4})[x×] ?(.+)")
_EXTRA = re.compile(
    r"(?:(?P<anzahl>\d{1,5}) ?[x×]? )?(?P<name>.+?)"
    r"(?:[ (:]+(?:für |for )?(?P<tage>\d{1,3}) ?(?:tage?|days?)\)?)?",
    re.IGNORECASE,
)


def rooms(words: str) -> tuple[Zimmer, ...]:
    """Each as "9 Doppelzimmer" or "3 x 4-Bett"."""
    return each(listed(words, ",;\n"), lambda one: validated(Zimmer, fields_of(Zimmer, one, _room)))


def extras(words: str) -> tuple[Sonderwunsch, ...]:
    """Each as "Bettwäsche", "Tagungsraum 2 Tage" or "12 x Lunchpaket"."""

    def extra(given: object) -> Sonderwunsch:
        return validated(Sonderwunsch, fields_of(Sonderwunsch, given, _extra))

    return each(listed(words, ",;\n"), extra)


def _room(words: str) -> Entry:
    found = _ROOMS.fullmatch(words[:100])
    beds = beds_in(found[2] or found[4]) if found else None
    if beds == 1:
        raise BadInput(say("Give the single rooms under einzelzimmer."))
    if not found or beds in (None, DORMITORY):
        why = say(
            "Write rooms like “9 Doppelzimmer” or “3 Vierbettzimmer”, not “{said}”.",
            said=words[:60],
        )
        raise BadInput(why)
    return {"anzahl": found[1] or found[3], "betten": beds}


def _extra(words: str) -> Entry:
    found = _EXTRA.fullmatch(words) if len(words) <= 200 else None
    return found.groupdict() if found else {"name": words}
