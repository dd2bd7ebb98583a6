"""The directives that a chat model names, each checked against the text and the catalogue."""

from dataclasses import dataclass

from travel.changes.commands import Unfounded, quoted
from travel.changes.edit import Edit
from travel.language.clocks import clock
from travel.language.folding import says
from travel.language.numbers import amounts, plain
from travel.language.polarity import NO, YES
from travel.model.declaration import Parser
from travel.model.directives import DIRECTIVES, PRICE_RULES

_OPEN = {name: one for name, one in DIRECTIVES.items() if one.parser and name != "ohne_posten"}
_HOUSES = ("haus", "ohne_haeuser")
_CARRIERS = ("befoerderer", "ohne_befoerderer")
_REPLACES = {"ohne_haeuser": ("haus",), "ohne_befoerderer": ("befoerderer",)} | {
    rule: tuple(set(PRICE_RULES) - {rule}) for rule in PRICE_RULES
}


@dataclass(frozen=True)
class Instruction:
    name: str
    value: str
    quote: str


def described() -> str:
    return "\n".join(
        f"{name}: {one.label.en} ({' or '.join(one.choices) or one.parser})"
        for name, one in _OPEN.items()
    )


def direct(edit: Edit, one: Instruction, text: str) -> None:
    if (directive := _OPEN.get(one.name)) is None:
        raise Unfounded
    if one.name in (*_HOUSES, *_CARRIERS):
        known = edit.stand.haeuser if one.name in _HOUSES else edit.stand.busse
        wert: object = one.value if one.value in known else None
    else:
        wert = _value(directive.parser, one, text)
    if wert is None or (directive.choices and wert not in directive.choices):
        raise Unfounded
    for replaced in _REPLACES.get(one.name, ()):
        edit.direct(replaced, None)
    (edit.append if directive.parser is Parser.LIST else edit.direct)(one.name, wert)


def _value(parser: Parser | None, one: Instruction, text: str) -> object:
    """A figure must stand in the quote, and words for the letter in the text."""
    value, quote = plain(one.value), plain(one.quote)
    match parser:
        case Parser.AMOUNT | Parser.COUNT:
            named = amounts(value)
            return named[0] if len(named) == 1 and named[0] in amounts(quote) else None
        case Parser.CLOCK:
            return clock(quote) if clock(value) == clock(quote) else None
        case Parser.YES_OR_NO:
            return bool(says(YES, value)) if says(f"^(?:{YES}|{NO})$", value) else None
        case Parser.CHOICE:
            return value
    return quoted(one.value, text)
