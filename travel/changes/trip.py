"""What the marks leave of a change to the trip itself."""

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.language.folding import fold
from travel.messages import say


def free_time(edit: Edit, clause: Clause) -> None:
    if not (clause.used or clause.is_reason or clause.is_negated) and clause.find(
        "<programme_wish>"
    ):
        edit.keep_words(clause)


def dropped_outing(edit: Edit, clause: Clause) -> None:
    for mark in (one for one in clause.marks if one.tag == "visit" and one.sign == "-"):
        name, planned = fold(edit.note.typed[mark.start : mark.end]), edit.anfrage.ausfluege
        if (kept := tuple(one for one in planned if fold(one.ort) != name)) != planned:
            edit.state("ausfluege", kept, clause)
            clause.take_all()


def vague_dates(edit: Edit, clause: Clause) -> None:
    if not clause.used and clause.find("<some_time>"):
        raise Impossible(say("Name the new dates by their days, such as “23 to 26 September”."))


RULES = (dropped_outing, free_time)
