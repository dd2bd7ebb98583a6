"""What the marks cover is read as in a customer's reply, by `travel.reading`."""

from itertools import chain, pairwise

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.marks import SURE, Chosen
from travel.language.numbers import counts, plain
from travel.mail import typed
from travel.marking import Mark
from travel.messages import joined
from travel.model.request import Lesung
from travel.model.values import Rolle

_TRIP = (
    *("from", "to", "place", "dates", "first", "last", "date", "length", "nights"),
    *("shift", "longer", "shorter", "total", "heads", "join", "leave", "budget", "item", "visit"),
)
_BEFORE_THE_RULES: dict[Rolle, tuple[str, ...]] = {"planer": _TRIP, "transport": ("keep",)}
_AFTER_THE_RULES: dict[Rolle, tuple[str, ...]] = {
    "unterkunft": ("board", "singles", "access"),
    "transport": ("by", "out", "back", "pickup"),
    "kalkulation": ("free",),
}
"""For these the rules are right more often, since they know the draft: "eine Stunde später"."""
_OF_AN_ITEM = ("day", "time", "who")
_DEMANDS = ("must", "wish", "option")
_COMPARED = ("to", "dates", "by", "board")


def before_the_rules(rolle: Rolle, edit: Edit, clauses: list[Clause]) -> None:
    _apply(_BEFORE_THE_RULES.get(rolle, ()), edit, clauses)


def after_the_rules(rolle: Rolle, edit: Edit, clauses: list[Clause]) -> None:
    left = [clause for clause in clauses if not (clause.used or clause.is_reason)]
    _apply(_AFTER_THE_RULES.get(rolle, ()), edit, left)


def _apply(tags: tuple[str, ...], edit: Edit, clauses: list[Clause]) -> None:
    """A value that is only turned down ("nicht Dresden") counts beside the one that replaces it."""
    marks = [_of(tags, edit, clause) for clause in clauses]
    chosen = list(dict.fromkeys(mark for own in marks for mark in own))
    if any(not mark.sign or mark.tag in ("item", "keep") for mark in chosen):
        edit.adopt(_read(edit, chosen))
        for clause, own in zip(clauses, marks, strict=True):
            if own:
                clause.take_marked(own, _beside(own, clause))


def _beside(own: list[Mark], clause: Clause) -> list[Mark]:
    """ "Nach Leipzig mit der Bahn" asks for the train, but "Weinprobe im Hotel" for no hotel."""
    if any(mark.is_demand for mark in own):
        return []
    tags = ("lodging", *chain(*_AFTER_THE_RULES.values()))
    return [m for m in clause.marks if m.tag in tags and m not in own and clause.is_unused(m)]


def side_by_side(edit: Edit) -> None:
    """ "Auch mit der Bahn rechnen" asks for a variant, and leaves the coach as it is."""
    for clause in edit.clauses:
        asked = [m for m in clause.marks if m.tag == "variant" and m.certainty >= SURE]
        choices = [m for m in clause.marks if m.tag in _COMPARED and m.sign == "?"]
        if asked and choices and not clause.used:
            edit.adopt(_read(edit, [*asked, *choices]))
            clause.take_all()


def _of(tags: tuple[str, ...], edit: Edit, clause: Clause) -> list[Mark]:
    own = [mark for mark in clause.marks if mark.tag in tags and clause.is_unused(mark)]
    is_elsewhere = tags == _TRIP and clause.find("<no_fact_of_the_trip>")
    if is_elsewhere or any(_is_a_few(edit, clause, mark) for mark in own):
        return []
    things = [mark for mark in own if mark.tag in ("item", "visit")]
    if not things:
        return own
    is_wanted = any(not mark.sign for mark in things)
    is_an_outing_off = any(mark.tag == "visit" and mark.sign for mark in things)
    if (
        is_an_outing_off
        or (is_wanted and clause.is_reason)
        or clause.find("<of_the_vehicle>|<transfer>")
    ):
        return []
    start, end = edit.note.typed_span(clause.von, clause.bis)
    items = [mark for mark in things if mark.tag == "item"]
    tag = next((mark.tag for mark in clause.marks if mark.tag in _DEMANDS), "wish")
    demands = [Mark(tag, *span) for span in pairwise((start, *(m.end for m in items[:-1]), end))]
    return [*own, *demands, *(mark for mark in clause.marks if mark.tag in _OF_AN_ITEM)]


def _is_a_few(edit: Edit, clause: Clause, mark: Mark) -> bool:
    """The six of "6 Personen wollen ins Theater" are not the new size of a group of 40."""
    if mark.tag not in ("total", "heads") or mark.sign or clause.find("<in_all>"):
        return False
    counted = (m for c in edit.clauses for m in c.marks if m.tag in ("total", "heads"))
    named = sum(sum(counts(plain(edit.note.typed[m.start : m.end]))) for m in counted)
    is_alone = edit.note.typed[mark.start : mark.end] == clause.words
    return not is_alone and named < (edit.anfrage.personen or 0) / 3


def _read(edit: Edit, marks: list[Mark]) -> Lesung:
    from travel.reading import amend

    words, stand = edit.note.typed, edit.stand
    sendung, reader = typed(words, "reiseplanerin"), Chosen(words, marks)
    lesung = amend(edit.lesung, sendung, stand.heute, stand.dokument, reader)
    if asked := [frage.text for frage in lesung.fragen if frage not in edit.lesung.fragen]:
        raise Impossible(joined(asked, " "))
    return lesung
