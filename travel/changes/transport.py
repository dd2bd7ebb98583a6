"""Changes to the means of transport, the carrier and the drivers."""

from travel.changes import departures
from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import mentions, suppliers
from travel.changes.stops import stops
from travel.messages import say


def second_driver(edit: Edit, clause: Clause) -> None:
    if found := clause.take("<second_driver>"):
        before = clause.follows(found.start(), r"<refusing>")
        edit.direct("zweiter_fahrer", not (before or clause.find("<removal>|nicht (?:nötig|mehr)")))
    elif clause.take("<one_driver>"):
        edit.direct("zweiter_fahrer", bool(clause.is_complaint or clause.is_negated))


def carrier(edit: Edit, clause: Clause) -> None:
    drafted = [v.transport.name for v in edit.variants if v.transport.bus or v.transport.angebot]
    known = [*drafted, *edit.vorgaben.ohne_befoerderer, *edit.stand.busse]
    places = [edit.anfrage.start_ort or "", edit.anfrage.ziel or ""]
    for name, wanted in suppliers(clause, known, places, edit.stand.haeuser):
        if wanted:
            edit.direct("befoerderer", name)
            edit.remove("ohne_befoerderer", name)
            if name in edit.stand.busse:
                _go_by(edit, "bus", clause)
        else:
            _do_without(edit, name)
    if clause.take("<another_carrier>"):
        transport = edit.entwurf.transport
        if not (transport.bus or transport.angebot):
            raise Impossible(say("The draft has no carrier that could be changed."))
        _do_without(edit, transport.name)


def banned_carrier(edit: Edit, clause: Clause) -> None:
    """One that the catalogue does not know is ruled out all the same, in case it quotes."""
    if found := clause.take("<banned_carrier>"):
        _do_without(edit, clause.typed(*found.span("name")))


def complaint(edit: Edit, clause: Clause) -> None:
    """ "Der Bus war eine Zumutung" asks for another carrier; "zu klein" says too little."""
    departures.complaint(edit, clause)
    drafted = edit.stand.entwurf and edit.stand.entwurf.transport
    poor = clause.is_reason and clause.is_complaint and not clause.find(r"(?:zu|too) \w+|nicht|not")
    if poor and drafted and (drafted.bus or drafted.angebot) and clause.take("<poor_carrier>"):
        _do_without(edit, drafted.name)


def other_wish(edit: Edit, clause: Clause) -> None:
    """What no rate sheet knows is kept in the planner's words, for the carrier to confirm."""
    if not clause.is_negated and clause.take("<lift>"):
        edit.state("barrierefrei", True, clause)
        edit.wish("merkmal", "hublift", clause, muss=True)
    elif clause.find("<how_to_get_there>|<transfer>") and not clause.find(r"\S*€\S*|euros?"):
        edit.keep_words(clause)
    elif clause.find("<journey_wish>") and not clause.is_reason and not clause.used:
        edit.wish("sonstiges", None, clause)
        clause.take_all_but(clause.terms("verkehrsmittel", "verpflegung", "kategorie"))


def means(edit: Edit, clause: Clause) -> None:
    if clause.is_reason:
        return
    incidental = bool(clause.used)
    said = [(term.wert, wanted) for term, wanted in mentions(clause, "verkehrsmittel")]
    wanted = {wert for wert, is_wanted in said if is_wanted}
    if clause.take("<no_transport>") or "eigen" in wanted:
        wanted = {"eigen"}
    if len(wanted) > 1:
        raise Impossible(say("Name only one means of transport."))
    if wanted == {_now(edit)} and not incidental and clause.find("<of_the_vehicle>"):
        edit.keep_words(clause)
    for wert in wanted:
        _go_by(edit, wert, clause)
    if not wanted and not incidental and edit.anfrage.verkehrsmittel in (None, _now(edit)):
        for wert, _ in said:
            edit.refuse("verkehrsmittel", wert, clause)
            if wert == _now(edit):
                edit.state("verkehrsmittel", None, clause)
                edit.direct("befoerderer", None)


def _now(edit: Edit) -> str | None:
    entwurf = edit.stand.entwurf
    return entwurf.transport.verkehrsmittel if entwurf else edit.stand.lesung.anfrage.verkehrsmittel


def _go_by(edit: Edit, wert: str, clause: Clause) -> None:
    if wert != _now(edit):
        # With one means asked for, what was said of the others has no more to decide.
        edit.withdraw(edit.asked("verkehrsmittel"))
        edit.state("verkehrsmittel", wert, clause)
        edit.release_carrier()


def _do_without(edit: Edit, name: str) -> None:
    edit.append("ohne_befoerderer", name)
    if edit.vorgaben.befoerderer == name:
        edit.direct("befoerderer", None)


RULES = (second_driver, carrier, banned_carrier, departures.departure, other_wish, stops, means)
