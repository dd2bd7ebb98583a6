"""A change as a chat model has put it: marks and typed directives, each checked against the text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from travel.changes.edit import Edit, Impossible
from travel.changes.outcome import Aenderung, Stand
from travel.changes.trip import as_the_planners
from travel.language.clocks import clock
from travel.language.folding import fold, says
from travel.language.numbers import amounts, plain
from travel.language.polarity import NO, YES
from travel.mail import typed
from travel.marking import Kind, Marked, Reader
from travel.model.declaration import Parser
from travel.model.directives import DIRECTIVES, PRICE_RULES

_SUPPLIERS = ("haus", "ohne_haeuser", "befoerderer", "ohne_befoerderer")
_LEFT_TO_THE_RULES = ("ohne_posten",)


@dataclass(frozen=True)
class Instruction:
    name: str
    value: str
    quote: str


class _Unfounded(Exception):
    """The text or the catalogue does not bear it out."""


def described() -> str:
    return "\n".join(
        f"{name}: {one.label.en} ({' or '.join(one.choices) or one.parser})"
        for name, one in DIRECTIVES.items()
        if one.parser and name not in _LEFT_TO_THE_RULES
    )


def instructed(
    text: str, instructions: Sequence[Instruction], marks: Reader, stand: Stand
) -> Aenderung | None:
    """None unless all of it holds, and it changes something without raising a question."""
    from travel.reading import amend

    edit, before = Edit(text, stand), stand.lesung
    reader = _WithoutSuppliers(marks)
    after = amend(before, typed(text, "reiseplanerin"), stand.heute, stand.dokument, reader)
    edit.lesung = as_the_planners(before.anfrage, after)
    try:
        if edit.anfrage.verkehrsmittel != before.anfrage.verkehrsmittel:
            edit.direct("befoerderer", None)
        for one in instructions:
            _apply(edit, one, text)
    except (_Unfounded, Impossible):
        return None
    is_clear = set(after.fragen) <= set(before.fragen) and not edit.is_empty
    return Aenderung(edit.lesung, edit.vorgaben) if is_clear else None


@dataclass(frozen=True)
class _WithoutSuppliers:
    """Suppliers come as directives. The planner's words need no second opinion."""

    reader: Reader

    def mark(self, text: str, kind: Kind) -> Marked:
        marked = self.reader.mark(text, kind)
        kept = tuple(mark for mark in marked.marks if mark.tag not in ("house", "carrier"))
        return replace(marked, marks=kept, rivals=())


def _apply(edit: Edit, one: Instruction, text: str) -> None:
    directive = DIRECTIVES.get(one.name)
    is_quoted = one.quote.strip() and fold(one.quote) in fold(text)
    if not (directive and directive.parser and is_quoted) or one.name in _LEFT_TO_THE_RULES:
        raise _Unfounded
    wert = _supplier(edit, one) if one.name in _SUPPLIERS else _value(directive.parser, one, text)
    if directive.choices and wert not in directive.choices:
        raise _Unfounded
    for rival in set(PRICE_RULES) - {one.name} if one.name in PRICE_RULES else ():
        edit.direct(rival, None)
    if one.name.startswith("ohne_"):
        edit.direct("haus" if one.name == "ohne_haeuser" else "befoerderer", None)
    (edit.append if directive.parser is Parser.LIST else edit.direct)(one.name, wert)


def _supplier(edit: Edit, one: Instruction) -> str:
    known = edit.stand.haeuser if "ha" in one.name else edit.stand.busse
    if one.value not in known:
        raise _Unfounded
    return one.value


def _value(parser: Parser, one: Instruction, text: str) -> object:
    """A figure must stand in the quote, and words for the letter in the text."""
    value, quote = plain(one.value), plain(one.quote)
    if parser in (Parser.AMOUNT, Parser.COUNT):
        named = amounts(value)
        if len(named) == 1 and named[0] in amounts(quote):
            return named[0]
    elif parser is Parser.CLOCK:
        if (when := clock(value)) and when == clock(quote):
            return when
    elif parser is Parser.YES_OR_NO:
        if says(f"^(?:{YES}|{NO})$", value):
            return bool(says(YES, value))
    elif parser is Parser.CHOICE:
        return value
    elif one.value.strip() and one.value.strip() in text:
        return one.value.strip()
    raise _Unfounded
