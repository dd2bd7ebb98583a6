"""Nested values as they are typed: `rechnung.name=…`, and `kontakte.0.anrede=Frau` for a list."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from nordlicht.typed.values import amount, calendar_day, count, exchange_rate
from travel.messages import BadInput, say
from travel.messages.bad_fields import BadFields

_PARSERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("aufschlag", "mindestmarge", "anzahlung", "prozent"), amount),
    **dict.fromkeys(("restzahlung_tage", "gueltig_tage", "ab_tage"), count),
    "euro": exchange_rate,
    "ab": calendar_day,
    "waehrung": str.upper,
    "anrede": str.lower,
}
_LISTS = ("kontakte", "storno", "kurse")


def with_typed(present: Mapping[str, Any], typed: Mapping[str, str]) -> dict[str, Any]:
    """No text takes a value out, and a row goes with its last value."""
    tree = deepcopy(dict(present))
    for name in tree.keys() & _LISTS:
        tree[name] = {str(number): row for number, row in enumerate(tree[name])}
    for path, text in typed.items():
        _put(tree, path, text)
    for name in tree.keys() & _LISTS:
        rows = (tree[name][key] for key in sorted(tree[name], key=int))
        tree[name] = [row for row in rows if any(v not in (None, "") for v in row.values())]
    return tree


def _put(tree: dict[str, Any], path: str, text: str) -> None:
    *parents, name = parts = path.split(".")
    no_such = BadFields({path[:80]: say("There is no such field.")})
    in_a_row = re.fullmatch(r"\w+\.(0|[1-9][0-9]{0,2})" + (r"\.\w+" if text else r"(\.\w+)?"), path)
    if len(parts) > 3 or (parts[0] in _LISTS and not in_a_row):
        raise no_such
    for parent in parents:
        tree = tree.setdefault(parent, {})
        if not isinstance(tree, dict):
            raise no_such
    try:
        if text:
            tree[name] = _PARSERS.get(name, str)(text)
        else:
            tree.pop(name, None)
    except BadInput as error:
        raise BadFields({path: error.text}) from None


def flat(value: object, path: str = "") -> dict[str, str]:
    """The way back, without what is empty."""
    if isinstance(value, list):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {} if value in (None, "") else {path: str(value)}
    parts = (flat(one, f"{path}.{name}" if path else str(name)) for name, one in value.items())
    return {name: text for part in parts for name, text in part.items()}


def operator_fields(present: Mapping[str, Any], typed: Mapping[str, str]) -> dict[str, Any]:
    """Only those that were typed. An empty text is empty; an empty figure follows the settings."""
    tree = with_typed(present, typed)
    names = {path.partition(".")[0] for path in typed}
    return {name: tree.get(name, None if name in (*_PARSERS, "farbe") else "") for name in names}
