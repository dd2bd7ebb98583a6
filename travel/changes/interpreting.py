"""Gives each clause of a change to the rules, and applies all of it or nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from travel.changes import (
    facts,
    houses,
    leftovers,
    lodging,
    pricing,
    replies,
    sentences,
    transport,
    trip,
    wording,
)
from travel.changes.clause import Clause, split
from travel.changes.edit import Edit, Impossible
from travel.changes.outcome import Aenderung, Stand, Unverstanden
from travel.changes.phrases import revoiced
from travel.changes.words import pattern
from travel.language.folding import Folded
from travel.marking import GivenMarks
from travel.messages import Text
from travel.model.values import Rolle

LONGEST_CHANGE = 5000
MOST_CLAUSES = 40
_NEWS = ("total", "join", "leave", "to", "dates", "budget")
"""With one of these, what reads as background changes the trip: "Fünf haben abgesagt"."""

_RULES: dict[Rolle, Sequence[Callable[[Edit, Clause], None]]] = {
    "kalkulation": pricing.RULES,
    "texter": wording.RULES,
    "unterkunft": lodging.RULES,
    "transport": transport.RULES,
    "planer": trip.RULES,
}
_LAST_RESORT: dict[Rolle, Callable[[Edit, Clause], None]] = {
    "unterkunft": houses.complaint,
    "transport": transport.complaint,
    "planer": trip.vague_dates,
}


def interpret(rolle: Rolle, text: str, stand: Stand) -> Aenderung | Unverstanden:
    if len(text) > LONGEST_CHANGE or len(split(Folded(text))) > MOST_CLAUSES:
        return replies.refusal(rolle, replies.too_long(LONGEST_CHANGE, MOST_CLAUSES))
    marked = stand.reader.mark(text, "change")
    stand = replace(stand, reader=GivenMarks({text: marked}, stand.reader))
    outcome = _attempt(rolle, text, stand)
    if isinstance(outcome, Aenderung):
        return outcome
    if isinstance(outcome, Text):
        return replies.refusal(rolle, outcome)
    for other in _RULES:
        if other != rolle and isinstance(_attempt(other, text, stand), Aenderung):
            return replies.refusal(rolle, replies.for_another(text.strip(), other), other)
    return replies.refusal(rolle, replies.not_understood(outcome))


def _attempt(rolle: Rolle, text: str, stand: Stand) -> Aenderung | Text | str:
    """The change, or why it cannot be made, or the words that were not understood."""
    edit = Edit(text, stand)
    try:
        understood = _read(rolle, edit)
    except Impossible as impossible:
        return impossible.text
    unmet = [clause for clause in edit.clauses if leftovers.asks_of_the_letter(clause)]
    if unmet and not (understood and rolle == "texter"):
        return replies.no_rewording(unmet[0].words)
    if not understood:
        return text.strip()
    notices = [replies.left_open(clause.words) for clause in unmet]
    for clause in (clause for clause in edit.clauses if clause not in unmet):
        if not (clause.used or clause.is_aside):
            edit.add_to_kept_words(clause)
        if _strays(clause) or not (clause.used or leftovers.is_background(clause)):
            return clause.words
        if not (clause.used or clause.is_small_talk):
            notices.append(replies.background(clause.words))
    edit.vorgaben = revoiced(edit.vorgaben, edit.anfrage)
    if edit.is_empty:
        unread = any(clause.used and leftovers.says_more(clause) for clause in edit.clauses)
        return text.strip() if unread or unmet else replies.no_change()
    return Aenderung(edit.lesung, edit.vorgaben, tuple(notices))


def _read(rolle: Rolle, edit: Edit) -> bool:
    """Whether the agent found anything of its own. Only then do the others have their turn."""
    # What is said of the letter asks for nothing else, whatever it mentions.
    for clause in edit.clauses:
        sentences.reported_words(edit, clause)
    if rolle != "texter":
        _apply("texter", edit, [c for c in edit.clauses if leftovers.asks_of_the_letter(c)])
    dictated = 0 if rolle == "texter" else _passages_used(edit)
    if rolle != "texter":
        facts.side_by_side(edit)
    _apply(rolle, edit, [clause for clause in _within_reach(rolle, edit) if not clause.used])
    for clause in _within_reach(rolle, edit):
        if rolle in _LAST_RESORT and edit.is_empty:
            _LAST_RESORT[rolle](edit, clause)
    if _passages_used(edit) == dictated:
        return False
    # A request may go on to other agents' matters: "anderes Hotel und per Du".
    for other in _RULES:
        if other != rolle:
            _apply(other, edit, [c for c in _within_reach(other, edit) if _is_open(c, other)])
    return True


def _within_reach(rolle: Rolle, edit: Edit) -> list[Clause]:
    """ "Im Text Sauna, Pool und Bar betonen" is the writer's, down to the pool."""
    closed = {c.sentence_end for c in edit.clauses if leftovers.asks_of_the_letter(c)}
    return [
        clause
        for clause in edit.clauses
        if rolle == "texter"
        or not (clause.sentence_end in closed or clause.find("<of_the_letter>"))
    ]


def _apply(rolle: Rolle, edit: Edit, clauses: list[Clause]) -> None:
    facts.before_the_rules(rolle, edit, clauses)
    for clause in clauses:
        for rule in _RULES.get(rolle, ()):
            if clause.unused.strip("~ "):
                rule(edit, clause)
    facts.after_the_rules(rolle, edit, clauses)
    for clause in clauses:
        leftovers.keep_open(rolle, edit, clause)


def _passages_used(edit: Edit) -> int:
    return sum(len(clause.used) for clause in edit.clauses)


def _is_open(clause: Clause, rolle: Rolle) -> bool:
    if clause.used:
        return _strays(clause)
    return not clause.is_aside or (rolle == "planer" and any(m.tag in _NEWS for m in clause.marks))


def _strays(clause: Clause) -> bool:
    """A figure or a choice that no rule used, in a clause that asks for something."""
    figure = pattern(r"\d\S*").search(clause.unused)
    choice = clause.terms("verpflegung", "kategorie") or any(map(clause.is_unused, clause.owed))
    return not clause.is_reason and bool(figure or choice)
