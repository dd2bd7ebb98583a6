"""What is wrong with single fields, in both languages. Pydantic itself speaks only English."""

from collections.abc import Callable, Mapping, Sequence
from typing import Self

from pydantic_core import ErrorDetails

from travel.messages import BadInput, Text, joined, say

_MISSING = say("This is required.")
_WHY: dict[str, Callable[[Mapping[str, str]], Text]] = {
    "missing": lambda _: _MISSING,
    "extra_forbidden": lambda _: say("There is no such field."),
    "json_invalid": lambda _: say("This is not valid JSON."),
    "literal_error": lambda c: say("It can be {choices}.", choices=_choices(c["expected"])),
    "greater_than": lambda c: say("The value must be greater than {limit}.", limit=c["gt"]),
    "greater_than_equal": lambda c: say("The value must be at least {limit}.", limit=c["ge"]),
    "less_than": lambda c: say("The value must be less than {limit}.", limit=c["lt"]),
    "less_than_equal": lambda c: say("The value must be at most {limit}.", limit=c["le"]),
    "string_too_short": lambda c: say("Write at least {n} characters.", n=c["min_length"]),
    "string_too_long": lambda c: say("Write at most {n} characters.", n=c["max_length"]),
    "too_short": lambda c: say("The number of entries must be at least {n}.", n=c["min_length"]),
    "too_long": lambda c: say("The number of entries must be at most {n}.", n=c["max_length"]),
    "decimal_max_places": lambda c: say("Write at most {n} decimal places.", n=c["decimal_places"]),
    "value_error": lambda c: say(
        "This value does not fit this field: {why}.", why=c["error"].rstrip(".")
    ),
    # By the first word, for all the ways in which a value can fail to be of its type.
    "int": lambda _: say("Write a whole number."),
    "float": lambda _: say("Write a number."),
    "decimal": lambda _: say("Write a number."),
    "date": lambda _: say("Write a date like 2027-04-29."),
    "time": lambda _: say("Write a time like 08:30."),
    "bool": lambda _: say("It can be true or false."),
}


class BadFields(BadInput):
    def __init__(self, fields: Mapping[str, Text]) -> None:
        named = (joined([name, why], ": ") if name else why for name, why in fields.items())
        super().__init__(joined(named, " "))
        self.fields = fields

    @classmethod
    def of(cls, errors: Sequence[ErrorDetails]) -> Self:
        return cls({".".join(map(str, error["loc"])): _why(error) for error in errors})


def _why(error: ErrorDetails) -> Text:
    kind = error["type"]
    if error["input"] in (None, "") and kind.endswith(("_type", "_too_short")):
        return _MISSING
    if why := _WHY.get(kind) or _WHY.get(kind.partition("_")[0]):
        return why({name: str(value) for name, value in error.get("ctx", {}).items()})
    return say("This value does not fit this field.")


def _choices(expected: str) -> Text | str:
    others, _, last = expected.rpartition(" or ")
    return say("{a} or {b}", a=others, b=last) if others else last
