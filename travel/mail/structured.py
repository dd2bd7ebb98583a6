"""A request as JSON, from a web form or another program."""

import json
import re
from collections import Counter
from decimal import Decimal
from difflib import get_close_matches

from travel.mail.content import Content
from travel.mail.document import Dokument, Sendung
from travel.mail.plain import one_line, tidy
from travel.mail.refusals import Unreadable
from travel.messages import Text, say

LISTS = ("stationen", "zustiege", "programm", "ausfluege", "klassen", "grenzen", "varianten")
"""A delivery carries each as JSON."""
FIELDS = (
    *("start_ort", "ziel", "anreise", "abreise", "personen", "budget_pro_person"),
    *("verpflegung", "verkehrsmittel", "einzelzimmer", "barrierefrei"),
    *("freiplaetze", "abfahrt", "rueckfahrt", "bus_bleibt", "gruppenart", "sprache"),
    *("kinder", "kinder_alter", "begleiter", "rollstuehle", "budget_gruppe"),
    *LISTS,
)
FREE_TEXT = "text"
"""Whatever has no field, read like a mail."""

_DEEPEST = 4
"""A field of an item of a variant."""
_OBJECT = re.compile(r"""\s*(?:\[\s*)?\{\s*["'}]""")
_NOT_ONE_OBJECT = say(
    'must hold exactly one request as a JSON object, such as {{"ziel": "Dresden"}}'
)
_NO_VALUE = say("states no value at all; fill in at least one field")


def is_structured(name: str, content: Content) -> bool:
    if content.subject or content.sender or content.attachments:
        return False
    return name.lower().endswith(".json") or bool(_OBJECT.match(content.text))


def read_structured(name: str, text: str) -> Sendung:
    request = _parsed(text)
    if unknown := [key for key in request if key not in (*FIELDS, FREE_TEXT)]:
        raise Unreadable(_unknown(unknown))
    spelled = {key: _spelled(key, value) for key, value in request.items() if value is not None}
    felder = {key: value for key, value in spelled.items() if value}
    if not felder:
        raise Unreadable(_NO_VALUE)
    prose = felder.pop(FREE_TEXT, "")
    return Sendung(dokumente=(Dokument(name=name, quelle="kundenmail", text=prose),), felder=felder)


def _parsed(text: str) -> dict[str, object]:
    try:
        request = json.loads(text, parse_float=Decimal, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Unreadable(
            say(
                "is not valid JSON; check line {lineno}, column {colno}",
                lineno=error.lineno,
                colno=error.colno,
            )
        ) from error
    except (RecursionError, ValueError, ArithmeticError) as error:
        raise Unreadable(_NOT_ONE_OBJECT) from error
    if isinstance(request, list) and len(request) == 1:
        request = request[0]
    if isinstance(request, dict) and list(request) == ["anfrage"]:
        request = request["anfrage"]
    if not isinstance(request, dict):
        raise Unreadable(_NOT_ONE_OBJECT)
    return request


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    pairs = [(one_line(key, 60).lower(), value) for key, value in pairs]
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise Unreadable(say("has the field “{key}” more than once; keep one value", key=key))
    return dict(pairs)


def _spelled(key: str, value: object) -> str:
    match value:
        case list() | dict() if key in LISTS:
            return json.dumps(_tidied(key, value, 0), ensure_ascii=False) if value else ""
        case bool():
            return "ja" if value else "nein"
        case str() | int():
            return tidy(str(value))
        case Decimal() if value.adjusted() < 12:
            return f"{value:.2f}".removesuffix(".00").replace(".", ",")
    raise Unreadable(
        say("has no single value in the field “{key}”; give a string or a number", key=key)
    )


def _tidied(key: str, value: object, depth: int) -> object:
    if depth > _DEEPEST:
        raise Unreadable(say("nests the field “{key}” too deeply; give a list of entries", key=key))
    match value:
        case list():
            return [_tidied(key, one, depth + 1) for one in value]
        case dict():
            return {name: _tidied(key, one, depth + 1) for name, one in value.items()}
        case str() | Decimal():
            return " ".join(tidy(str(value)).split())
    return value


def _unknown(keys: list[str]) -> Text:
    def with_guess(key: str) -> str:
        close = get_close_matches(key, FIELDS, n=1)
        return f"{key} ({close[0]}?)" if close else key

    named = ", ".join(map(with_guess, keys[:10])) + ", …" * (len(keys) > 10)
    known = ", ".join((*FIELDS, FREE_TEXT))
    return say("has unknown fields: {named}; the fields are {known}", named=named, known=known)
