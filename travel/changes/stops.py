"""Changes to where the group is picked up."""

import re

from travel.changes.clause import Clause
from travel.changes.edit import Edit
from travel.changes.mentions import suppliers
from travel.changes.words import pattern

_BUT = r"^ ?(?:sondern|but)"
_LONGEST_PLACE = 200


def stops(edit: Edit, clause: Clause) -> None:
    if clause.find("<complaint>|<transfer>") and not clause.find("<demand>"):
        return
    # "Abholung nicht am Bahnhof, sondern vor der Schule"
    at = edit.clauses.index(clause)
    head = edit.clauses[at - 1] if at and clause.find(_BUT) else clause
    is_stop = head.find("<stop>") or any(mark.tag == "pickup" for mark in head.marks)
    if not is_stop and not head.find("<pick_up>"):
        return
    known = (*edit.anfrage.zustiege, *edit.vorgaben.zustiege)
    if is_stop and clause.find("<none>") and known:
        edit.drop_stops([name for name, _ in suppliers(clause, known)] or known)
        clause.take_all()
    elif clause.is_negated:
        if any(later.find(_BUT) for later in edit.clauses[at + 1 : at + 2]):
            clause.take_all()
    elif place := _place(clause):
        if is_stop:
            edit.append("zustiege", place)
            clause.take_all()
        else:
            edit.direct("abholung", place)
    elif is_stop and edit.vorgaben.zustiege != edit.stand.vorgaben.zustiege:
        clause.take_all()  # "…, da steigen 5 zu"


def _place(clause: Clause) -> str | None:
    found = pattern("<place>").search(pattern("<on_the_way>").sub(_blanked, clause.unused))
    if not found:
        return None
    clause.used.append(found.span())
    von, bis = found.span("place" if found["place"] else "named")
    if tail := pattern("<after_a_place>").search(clause.text, von, bis):
        bis = tail.start()
    return clause.typed(found.start() if found["at"] else von, bis)[:_LONGEST_PLACE] or None


def _blanked(found: re.Match[str]) -> str:
    return "~" * len(found[0])
