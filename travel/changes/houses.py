"""Changes to which house it is: a named one, another, or a cheaper one."""

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import is_wanted, suppliers
from travel.changes.words import pattern
from travel.messages import say
from travel.vocabulary import find_terms

_HOUSES_LISTED = 8


def by_name(edit: Edit, clause: Clause) -> None:
    drafted = [variant.unterkunft.name for variant in edit.variants if variant.unterkunft]
    known = [*drafted, *edit.vorgaben.ohne_haeuser, *edit.stand.haeuser]
    for name, wanted in suppliers(clause, known, [edit.anfrage.ziel or ""], edit.stand.busse):
        if wanted:
            edit.direct("haus", name)
            edit.remove("ohne_haeuser", name)
        else:
            _do_without(edit, name)
    _refuse_a_strange_name(edit, clause)


def another(edit: Edit, clause: Clause) -> None:
    if clause.take("<cheaper_house>"):
        if edit.stand.entwurf:
            _cheaper(edit)
    elif clause.take("<another_house>") and not _is_settled(edit):
        _leave(edit)


def complaint(edit: Edit, clause: Clause) -> None:
    """ "Das Hotel gefällt ihnen nicht" asks for another, unless more is said."""
    if clause.is_reason and clause.is_complaint and clause.take("<house>"):
        if clause.find("teuer|expensive"):
            _cheaper(edit)
        else:
            _leave(edit)


def _is_settled(edit: Edit) -> bool:
    before, now = edit.stand.vorgaben, edit.vorgaben
    drafted = edit.stand.entwurf and edit.stand.entwurf.unterkunft
    return now.haus != before.haus or bool(drafted and drafted.name in now.ohne_haeuser)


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


def _leave(edit: Edit) -> None:
    if edit.entwurf.unterkunft is None:
        raise Impossible(say("This trip has no night."))
    _do_without(edit, edit.entwurf.unterkunft.name)


def _do_without(edit: Edit, name: str) -> None:
    edit.append("ohne_haeuser", name)
    if edit.vorgaben.haus == name:
        edit.direct("haus", None)


def _cheaper(edit: Edit) -> None:
    entwurf = edit.entwurf
    cheaper = [
        (other.kalkulation.gesamtpreis, other.unterkunft.name)
        for other in entwurf.alternativen
        if other.unterkunft
        and other.unterkunft != entwurf.unterkunft
        and other.transport.name == entwurf.transport.name
        and other.kalkulation.gesamtpreis < entwurf.kalkulation.gesamtpreis
    ]
    if not cheaper:
        raise Impossible(
            say(
                "No alternative is a cheaper house. A simpler kind or board may help, such as "
                "“youth hostel” or “breakfast only”."
            )
        )
    edit.direct("haus", min(cheaper)[1])
