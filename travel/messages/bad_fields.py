"""What is wrong with single fields, in both languages. Pydantic itself speaks only English."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic_core import ErrorDetails

from travel.messages import BadInput, Text

_MISSING = "Diese Angabe fehlt"
_GERMAN = {
    "missing": _MISSING,
    "extra_forbidden": "Dieses Feld gibt es nicht",
    "json_invalid": "Das ist kein gültiges JSON",
    "literal_error": "Möglich ist {expected}",
    "greater_than": "Der Wert muss größer als {gt} sein",
    "greater_than_equal": "Der Wert muss mindestens {ge} sein",
    "less_than": "Der Wert muss kleiner als {lt} sein",
    "less_than_equal": "Der Wert darf höchstens {le} sein",
    "string_too_short": "Schreiben Sie mindestens {min_length} Zeichen",
    "string_too_long": "Schreiben Sie höchstens {max_length} Zeichen",
    "too_short": "Die Zahl der Einträge muss mindestens {min_length} sein",
    "too_long": "Die Zahl der Einträge darf höchstens {max_length} sein",
    "decimal_max_places": "Schreiben Sie höchstens {decimal_places} Nachkommastellen",
    # By the first word, for all the ways in which a value can fail to be of its type.
    "int": "Schreiben Sie eine ganze Zahl",
    "float": "Schreiben Sie eine Zahl",
    "decimal": "Schreiben Sie eine Zahl",
    "date": "Schreiben Sie ein Datum wie 2027-04-29",
    "time": "Schreiben Sie eine Uhrzeit wie 08:30",
    "bool": "Möglich ist true oder false",
}
_OTHER = "Dieser Wert passt nicht zu diesem Feld"


class BadFields(BadInput):
    def __init__(self, fields: Mapping[str, Text]) -> None:
        super().__init__(
            Text(
                de=" ".join(
                    f"{name}: {why.de}" if name else why.de for name, why in fields.items()
                ),
                en=" ".join(
                    f"{name}: {why.en}" if name else why.en for name, why in fields.items()
                ),
            )
        )
        self.fields = fields

    @classmethod
    def of(cls, errors: Sequence[ErrorDetails]) -> Self:
        return cls({".".join(map(str, error["loc"])): _why(error) for error in errors})


def _why(error: ErrorDetails) -> Text:
    kind = error["type"]
    if error["input"] in (None, "") and kind.endswith(("_type", "_too_short")):
        return Text(de=f"{_MISSING}.", en="This is required.")
    sentence = _GERMAN.get(kind) or _GERMAN.get(kind.partition("_")[0], _OTHER)
    german = sentence.format_map(error.get("ctx", {})).replace("' or '", "' oder '")
    english = error["msg"].removeprefix("Value error, ").rstrip(".")
    return Text(de=f"{german}.", en=f"{english}.")
