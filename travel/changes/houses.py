"""Changes to which house it is: a named one, another, or a cheaper one."""

import re

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import is_wanted, suppliers
from travel.changes.words import pattern
from travel.costing.alternatives import pick
from travel.language.folding import Folded
from travel.messages import say
from travel.model.binding import Hauswahl
from travel.vocabulary import find_terms

_HOUSES_LISTED = 8


def by_name(edit: Edit, clause: Clause) -> None:
    drafted = [s.unterkunft.name for one in edit.variants for s in one.aufenthalte if s.unterkunft]
    known = [*drafted, *edit.vorgaben.ohne_haeuser, *edit.stand.haeuser]
    for name, wanted in suppliers(
        clause,
        known,
        [edit.anfrage.ziel or "", *(s.ort for s in edit.anfrage.stationen)],
        edit.stand.busse,
    ):
        if wanted:
            edit.direct("haus", name)
            edit.remove("ohne_haeuser", name)
        else:
            _do_without(edit, name)
    _refuse_a_strange_name(edit, clause)


def another(edit: Edit, clause: Clause) -> None:
    if clause.take("<cheaper_house>"):
        if edit.stand.entwurf:
            _cheaper(edit, clause)
    elif clause.take("<another_house>") and not _is_settled(edit):
        _leave(edit, clause)


def complaint(edit: Edit, clause: Clause) -> None:
    """ "Das Hotel gefällt ihnen nicht" asks for another, unless more is said."""
    if clause.is_reason and clause.is_complaint and clause.take("<house>"):
        if clause.find("teuer|expensive"):
            _cheaper(edit, clause)
        else:
            _leave(edit, clause)


def _is_settled(edit: Edit) -> bool:
    before, now = edit.stand.vorgaben, edit.vorgaben
    stays = edit.stand.entwurf.aufenthalte if edit.stand.entwurf else ()
    drafted = (stay.unterkunft.name for stay in stays if stay.unterkunft)
    return now.haus != before.haus or any(name in now.ohne_haeuser for name in drafted)


def _refuse_a_strange_name(edit: Edit, clause: Clause) -> None:
    found = pattern("<named_house>").search(clause.unused)
    if not found or clause.is_reason:
        return
    if word := found["name"]:
        noun = pattern("<house_wish>|<singles>|nähe").fullmatch(word) or find_terms(word)
        if noun or not clause.typed(*found.span("name"))[0].isupper():
            return
    if not is_wanted(clause, found.start()):
        clause.used.append(found.span())  # It is not on offer anyway.
        return
    name, listed = clause.typed(*found.span()), ", ".join(edit.stand.haeuser[:_HOUSES_LISTED])
    raise Impossible(
        say(
            "There are no rates for “{name}” here. Enter a quote from that house, or name one "
            "from the catalogue: {value}.",
            name=name,
            value=listed or "–",
        )
    )


def _leave(edit: Edit, clause: Clause) -> None:
    _do_without(edit, _house_meant(edit, clause).name)


def _house_meant(edit: Edit, clause: Clause) -> Hauswahl:
    """Of several, the one whose town the clause names."""
    stays = edit.entwurf.aufenthalte
    houses = [Hauswahl(ort=one.ort, name=one.unterkunft.name) for one in stays if one.unterkunft]
    if not houses:
        raise Impossible(say("This trip has no night."))
    if len(houses) > 1:
        houses = [one for one in houses if clause.take(re.escape(Folded(one.ort).text))]
    if len(houses) != 1:
        raise Impossible(say("The trip has several houses. Name one of them, or its town."))
    return houses[0]


def _do_without(edit: Edit, name: str) -> None:
    edit.append("ohne_haeuser", name)
    if edit.vorgaben.haus == name:
        edit.direct("haus", None)
    edit.remove("haeuser", *(one for one in edit.vorgaben.haeuser if one.name == name))


def _cheaper(edit: Edit, clause: Clause) -> None:
    entwurf, town = edit.entwurf, _house_meant(edit, clause).ort
    cheaper = [
        other
        for other in entwurf.alternativen
        if [house.ort for house in other.haeuser] == [town]
        and other.transport.verkehrsmittel == entwurf.transport.verkehrsmittel
        and other.kalkulation.gesamtpreis < entwurf.kalkulation.gesamtpreis
    ]
    if not cheaper:
        raise Impossible(
            say(
                "No alternative is a cheaper house. A simpler kind or board may help, such as "
                "“youth hostel” or “breakfast only”."
            )
        )
    edit.vorgaben = pick(edit.vorgaben, min(cheaper, key=lambda one: one.kalkulation.gesamtpreis))
