"""A change as a chat model has put it. If any part does not hold, the rules' outcome stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from travel.changes.commands import Command, Unfounded, as_edit
from travel.changes.directives import Instruction, direct
from travel.changes.edit import Edit, Impossible, as_the_planners
from travel.changes.outcome import Aenderung, Stand, Unverstanden
from travel.changes.replies import background
from travel.language.clauses import Span, clauses, sentences
from travel.language.quoting import locate
from travel.mail import typed
from travel.marking import GivenMarks, Marked
from travel.messages import BadInput, Refused
from travel.model.declaration import Part
from travel.model.directives import DIRECTIVES, Vorgaben
from travel.model.values import Rolle

_PRICES = {name for name, one in DIRECTIVES.items() if one.part is Part.PRICE} - {"freiplaetze"}
_OVERRIDDEN_BY = {
    "verkehrsmittel": "befoerderer",
    "abfahrt": "abfahrt_ab",
    "rueckfahrt": "rueckfahrt_ab",
    "freiplaetze": "freiplaetze",
}


@dataclass(frozen=True)
class Told:
    marked: tuple[Marked, ...]
    directives: tuple[Instruction, ...]
    commands: tuple[Command, ...]


def instructed(
    rolle: Rolle, text: str, told: Told, stand: Stand, by_rules: Aenderung | Unverstanden
) -> Aenderung | Unverstanden:
    """Where the rules understand the change, no model reads its prices otherwise."""
    try:
        _require_prices_meant(rolle, text, told, stand)
        change = _carried_out(text, told, stand)
    except (Unfounded, Impossible, BadInput, Refused):
        return by_rules
    if isinstance(by_rules, Aenderung) and _prices(by_rules.vorgaben) != _prices(change.vorgaben):
        return by_rules
    return change


def _prices(vorgaben: Vorgaben) -> dict[str, object]:
    return vorgaben.model_dump(include=_PRICES)


def _require_prices_meant(rolle: Rolle, text: str, told: Told, stand: Stand) -> None:
    """The router or the local reader must agree that the planner speaks of the price."""
    for one in told.directives:
        if one.name in _PRICES and rolle != "kalkulation":
            said = stand.reader.mark(text, "change").tagged("price")
            if not any(mark.overlaps(*_span(one.quote, text)) for mark in said):
                raise Unfounded


def _carried_out(text: str, told: Told, stand: Stand) -> Aenderung:
    from travel.editing.applying import applied
    from travel.editing.trip import Trip
    from travel.reading import amend, reconsidered

    edit, before = Edit(text, stand), stand.lesung
    marked = [_for_reading(one, told.commands) for one in told.marked]
    reader = GivenMarks({one.text: one for one in marked}, stand.reader)
    after = amend(before, typed(text, "reiseplanerin"), stand.heute, stand.dokument, reader)
    edit.lesung = as_the_planners(before.anfrage, after)
    for feld, directive in _OVERRIDDEN_BY.items():
        if getattr(edit.anfrage, feld) != getattr(before.anfrage, feld):
            edit.direct(directive, None)
    for one in told.directives:
        direct(edit, one, text)
    if edits := [as_edit(one, text, stand, edit.anfrage) for one in told.commands]:
        trip = applied(Trip(edit.anfrage, edit.vorgaben, stand.heute, stand.entwurf), edits)
        edit.lesung = reconsidered(edit.lesung, trip.anfrage, stand.heute)
        edit.vorgaben = trip.vorgaben
    if edit.is_empty or any(frage not in before.fragen for frage in edit.lesung.fragen):
        raise Unfounded
    quotes = [*(one.quote for one in told.directives), *(one.quote for one in told.commands)]
    used = [_span(quote, text) for quote in quotes]
    used += [span for one in marked for span in _marked_spans(one, text)]
    return Aenderung(edit.lesung, edit.vorgaben, tuple(map(background, _unused(text, used))))


def _span(quote: str, text: str) -> Span:
    if (found := locate(quote, text)) is None:
        raise Unfounded
    return found.start, found.stop


def _for_reading(marked: Marked, commands: Sequence[Command]) -> Marked:
    """Suppliers come as directives, and what a command does is not done a second time."""
    done = [_span(one.quote, marked.text) for one in commands]
    kept = (
        mark
        for mark in marked.marks
        if mark.tag not in ("house", "carrier") and not any(mark.overlaps(*span) for span in done)
    )
    return replace(marked, marks=tuple(kept))


def _marked_spans(marked: Marked, text: str) -> Iterator[Span]:
    """The marked text may differ from the typed one in its white space."""
    start, end = _span(marked.text, text) if marked.text != text else (0, len(text))
    letters = [at for at in range(start, end) if not text[at].isspace()]
    for mark in marked.marks:
        first, last = (len("".join(marked.text[:at].split())) for at in (mark.start, mark.end))
        yield letters[first], letters[last - 1] + 1


def _unused(text: str, used: Sequence[Span]) -> Iterator[str]:
    """The planner is told of each, so that nothing is dropped in silence."""
    for sentence in sentences(text):
        for start, end in clauses(text, sentence):
            if not any(first < end and start < last for first, last in used):
                yield text[start:end]
