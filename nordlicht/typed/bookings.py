"""A trial booking and a supplier's profile, as people type them."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal

from nordlicht.typed.values import amount, calendar_day, count
from travel.messages import BadInput, say
from travel.messages.bad_fields import BadFields

_CHILDREN = re.compile(r"([0-9]{1,4}) ?[x×*] ?([0-9]{1,2})")
_CLOCK = re.compile(r"([0-9]{1,2})(?::| ?(?:h|std\.?) ?)([0-5][0-9])(?: ?(?:h|std|min)\.?)?", re.I)


def _children(text: str) -> list[dict[str, object]]:
    heads: dict[int, int] = {}
    for part in re.split("[,;+]", text):
        if not (found := _CHILDREN.fullmatch(part.strip())):
            raise BadInput(say("Write heads and age like 24 x 10, 2 x 5."))
        heads[int(found[2])] = heads.get(int(found[2]), 0) + int(found[1])
    return [{"name": f"{age} J.", "personen": n, "alter": age} for age, n in heads.items() if n]


def _adults(text: str) -> list[dict[str, object]]:
    return [{"name": "erwachsene", "personen": count(text)}] if count(text) else []


def _hours(text: str) -> object:
    if not (clock := _CLOCK.fullmatch(text)):
        return amount(text)
    # Rounded down, since a trace too much would begin another step that is charged.
    return int(clock[1]) + Decimal(int(clock[2]) * 10_000 // 60) / 10_000


BOOKING: dict[str, Callable[[str], object]] = {
    "tag": calendar_day,
    "erwachsene": _adults,
    "kinder": _children,
    **dict.fromkeys(("naechte", "einzelzimmer", "km"), count),
    **dict.fromkeys(("stunden", "wartezeit"), _hours),
    **dict.fromkeys(("verpflegung", "gruppenart"), str),
    "extras": lambda text: [one.strip() for one in text.split(",") if one.strip()],
}


def booking(texts: Mapping[str, str]) -> dict[str, object]:
    """The fields of a `Booking`. What is empty is left out."""
    values: dict[str, object] = {}
    for name, text in texts.items():
        if name not in BOOKING:
            raise BadFields({name[:80]: say("There is no such field.")})
        try:
            values |= {name: BOOKING[name](text.strip())} if text.strip() else {}
        except BadInput as refusal:
            raise BadFields({name: refusal.text}) from None
    parts = [values.pop(name, []) for name in ("erwachsene", "kinder")]
    if not (klassen := [one for part in parts if isinstance(part, list) for one in part]):
        raise BadFields({"erwachsene": say("This is required.")})
    return {**values, "klassen": klassen}


def profile(texts: Mapping[str, str]) -> dict[str, object]:
    """The fields of a `Profil`. An empty text clears one."""
    return {name: text or (None if name == "storno_tage" else "") for name, text in texts.items()}
