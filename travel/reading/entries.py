"""The entries of a request's lists, from JSON or as a planner types them."""

import json
import re
from collections.abc import Callable
from datetime import date, time
from typing import Any, TypeVar

from pydantic import ValidationError

from travel.messages import BadInput, joined, say
from travel.messages.bad_fields import BadFields
from travel.model.asked import MOST_ITEMS
from travel.model.values import Value

V = TypeVar("V", bound=Value)
Entry = dict[str, Any]

_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d)(?::00)?)? ?(?:uhr|h|([ap])\.?m\.?)?")
_GERMAN_DAY = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})")
_RESOLVED = ("punkt", "ziel_punkt")
"""Only the gazetteer says where a town is."""


def clock(words: object) -> time:
    if found := _CLOCK.fullmatch(str(words).strip().lower()):
        hour, minute = int(found[1]), int(found[2] or 0)
        if found[3] and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (found[3] == "p")
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise BadInput(say("“{words}” is no time of day. Write it like 07:30.", words=str(words)[:60]))


def day(words: object) -> date:
    text = str(words).strip()
    try:
        if found := _GERMAN_DAY.fullmatch(text):
            return date(*map(int, reversed(found.groups())))
        return date.fromisoformat(text)
    except ValueError:
        why = say("“{words}” is no day. Write it like 2027-10-12.", words=text[:60])
        raise BadInput(why) from None


def listed(given: object, separators: str = ";\n") -> list[object]:
    """Takes a list, its JSON, or words with separators."""
    if isinstance(given, str) and given.startswith(("[", "{")):
        try:
            given = json.loads(given)
        except (ValueError, RecursionError):
            raise BadInput(say("This is not valid JSON.")) from None
    if isinstance(given, str):
        given = [part.strip() for part in re.split(f"[{separators}]", given) if part.strip()]
    found = given if isinstance(given, list) else [given]
    if len(found) > MOST_ITEMS:
        raise BadInput(say("The number of entries must be at most {n}.", n=MOST_ITEMS))
    return found


def each(given: list[object], read: Callable[[object], V]) -> tuple[V, ...]:
    found = []
    for number, one in enumerate(given, 1):
        try:
            found.append(read(one))
        except BadInput as fault:
            raise BadInput(say("Entry {n}: {why}", n=number, why=fault.text)) from None
    return tuple(found)


def fields_of(shape: type[Value], given: object, short: Callable[[str], Entry]) -> Entry:
    """`short` reads an entry that is only words. A field that is null or empty is left out."""
    entry = short(given) if isinstance(given, str) else given
    known = [name for name in shape.model_fields if name not in _RESOLVED]
    if not isinstance(entry, dict):
        raise BadInput(say("Give an object with the fields {known}.", known=joined(known)))
    entry = {key: value for key, value in entry.items() if key not in _RESOLVED}
    for key, value in entry.items():
        if key not in known:
            why = say("No such field. Use {known}.", known=joined(known))
            raise BadFields({key[:60]: why})
        if isinstance(value, bool) and shape.model_fields[key].annotation is not bool:
            raise BadFields({key: say("This value does not fit this field.")})
    entry = {key: value for key, value in entry.items() if value not in (None, "")}
    days = {key: day(entry[key]) for key in entry.keys() & {"datum", "anreise", "abreise"}}
    return entry | days | {key: clock(entry[key]) for key in entry.keys() & {"uhrzeit"}}


def validated(shape: type[V], entry: Entry) -> V:
    try:
        return shape.model_validate(entry)
    except ValidationError as error:
        raise BadFields.of(error.errors()) from None
