"""The editor's commands as a chat model names them. It points at words, and code computes."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from travel.changes.outcome import Stand
from travel.editing.edits import AnyEdit, Edit
from travel.editing.overview import unnamed
from travel.language.clocks import clock, part_of_day
from travel.language.numbers import counts, plain
from travel.language.quoting import locate
from travel.model.request import Anfrage
from travel.reading.trip_days import day_of_the_trip

T = TypeVar("T")
CommandName = Literal[
    "change-item", "remove-item", "remove-excursion", "add-stop", "change-stop", "remove-stop",
    "remove-variant", "write-day",
]  # fmt: skip
"""None of them takes a price. New items, excursions and variants come from marks."""

_ADDRESSED_BY = {"item": "item", "excursion": "excursion", "stop": "stop", "variant": "variante"}
_EDIT: TypeAdapter[AnyEdit] = TypeAdapter(Edit)


class Unfounded(Exception):
    """The text, the draft or the catalogue does not bear it out."""


@dataclass(frozen=True)
class Command:
    """All but `name` are the planner's words."""

    edit: CommandName
    quote: str
    name: str = ""
    day: str = ""
    time: str = ""
    heads: str = ""
    nights: str = ""
    words: str = ""


def named_in(stand: Stand) -> dict[str, list[str]]:
    """What a command can address."""
    anfrage = stand.lesung.anfrage
    others = unnamed(anfrage, stand.entwurf.programm if stand.entwurf else ())
    return {
        "items": [*(one.name for one in anfrage.programm), *(one.name for one in others)],
        "excursions": [one.ort for one in anfrage.ausfluege],
        "stops": [one.ort for one in anfrage.stationen],
        "variants": [one.name for one in anfrage.varianten],
    }


def quoted(words: str, text: str) -> str:
    """Whole words only: "2 Nächte" does not stand in "12 Nächte"."""
    if not locate(words, text):
        raise Unfounded
    return words.strip()


def as_edit(one: Command, text: str, stand: Stand, anfrage: Anfrage) -> AnyEdit:
    """`anfrage` has the dates that the same change may have moved."""
    fields: dict[str, object] = {"edit": one.edit, **_subject(one, text, stand)}
    if one.day:
        day = _computed(day_of_the_trip(quoted(one.day, text), anfrage))
        fields["tag"] = (day - (anfrage.anreise or date.min)).days + 1
    if one.time:
        when = plain(quoted(one.time, text))
        at = clock(when)
        fields |= {"uhrzeit": at} if at else {"tageszeit": _computed(part_of_day(when))}
    if one.heads:
        fields["personen"] = _count(one.heads, text)
    if one.nights:
        fields["naechte"] = _count(one.nights, text)
    if one.words:
        fields["text"] = quoted(one.words, text)
    try:
        return _EDIT.validate_python(fields)
    except ValidationError:
        raise Unfounded from None


def _subject(one: Command, text: str, stand: Stand) -> dict[str, object]:
    verb, _, kind = one.edit.partition("-")
    if verb == "write":
        return {}
    if verb == "add":
        return {"ort": quoted(one.name, text)}
    if one.name not in named_in(stand)[f"{kind}s"]:
        raise Unfounded
    return {_ADDRESSED_BY[kind]: one.name}


def _count(words: str, text: str) -> int:
    named = counts(plain(quoted(words, text)))
    return _computed(named[0] if len(named) == 1 else None)


def _computed(value: T | None) -> T:
    if value is None:
        raise Unfounded
    return value
