"""Clauses that no rule has used: background, or a demand that stays open."""

from travel.changes.clause import Clause
from travel.changes.edit import Edit
from travel.changes.numbers import NUMBER
from travel.changes.words import pattern
from travel.model.values import Rolle
from travel.places import find_places
from travel.vocabulary import find_terms

_SUBJECTS: dict[Rolle, str] = {"unterkunft": "<of_the_house>", "transport": "<of_the_ride>"}


def is_background(clause: Clause) -> bool:
    """It tells something, and holds nothing that could be a demand."""
    if clause.is_aside:
        return True
    figure = clause.find(rf"(?!ein|one\b|beide|both){NUMBER}|<month>")
    asks = clause.find("<proviso>|<request>|<trade_word>") or find_terms(clause.text)
    return bool(clause.find("<tells>")) and not (figure or asks or _names_a_place(clause))


def keep_open(rolle: Rolle, edit: Edit, clause: Clause) -> None:
    """What the house or the vehicle "must" is kept, with the words that lead up to it."""
    if clause.used or rolle not in _SUBJECTS or clause.find(r"<proviso>|<money>"):
        return
    if clause.find(_SUBJECTS[rolle]):
        edit.keep_words(clause)
        if clause.find(r"<demand> (?:das|dies|that|it)"):
            edit.add_to_kept_words(clause)


def asks_of_the_letter(clause: Clause) -> bool:
    return not clause.used and bool(clause.find("<of_the_letter>")) and not clause.is_aside


def says_more(clause: Clause) -> bool:
    """Several of its words went unread, so no one can tell that all of it holds already."""
    words = pattern(r"[^\W\d]{4,}").findall(clause.unused)
    return sum(not pattern("<small_talk>|<demand>").fullmatch(word) for word in words) > 2


def _names_a_place(clause: Clause) -> bool:
    found = pattern(r"(?:nach|in|ab|über|to|from|via) (?P<name>\w{4,})").finditer(clause.text)
    return any(find_places(clause.typed(*each.span("name"))) for each in found)
