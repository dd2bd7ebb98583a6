"""Values as people type them into a command or a form."""

import json
from collections.abc import Iterable
from decimal import Decimal

from pydantic import JsonValue

from travel.catalog.sheets.numbers import money
from travel.messages import BadInput, say


def amount(text: str) -> Decimal:
    """Euros or percent, spelled as a rate sheet may spell them: "48,50 €", "12 %", "-100"."""
    bare = text.strip().removesuffix("%").strip()
    size = money(bare.removeprefix("-").strip(), None)
    return -size if bare.startswith("-") else size


def pairs(given: Iterable[str]) -> dict[str, str]:
    found = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(say("{pair!r} is not of the form NAME=VALUE.", pair=pair[:80]))
        found[name.strip().lower()] = value.strip()
    return found


def json_or_text(text: str) -> JsonValue:
    """A number or a list where it is one, as in `max_cost=2` and `data_location=["DE","CH"]`."""
    try:
        value: JsonValue = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return value
