"""Changes to what the house must be and have."""

from travel.changes import houses, rooms
from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import mentions
from travel.changes.numbers import NUMBER, number
from travel.messages import say
from travel.model.request import Thema
from travel.vocabulary import key_of, same_family

_PARAPHRASED = ("zentral", "ruhig", "bahnhofsnah", "tagungsraum")


def one_house(edit: Edit, clause: Clause) -> None:
    if clause.find("<one_house>") and clause.find("<everyone>"):
        edit.keep_words(clause)
    elif clause.find("<spread>") and clause.is_negated:
        clause.take_all()


def better_house(edit: Edit, clause: Clause) -> None:
    is_named = clause.terms("kategorie") and not clause.find("stern mehr")
    if not is_named and clause.take("<better_house>"):
        _ask_for(edit, "kategorie", str(min((_stars(edit) or 2) + 1, 5)), clause)


def simpler_house(edit: Edit, clause: Clause) -> None:
    if not clause.take("<simpler_house>") or clause.is_negated:
        return
    if any(other.find("sternen?|stars") and not other.is_reason for other in edit.clauses):
        return  # The stars are named as well.
    stars = _stars(edit)
    if stars < 2:
        raise Impossible(
            say("There is no category below this house. You may ask for “a cheaper house”.")
        )
    _ask_for(edit, "kategorie", str(stars - 1), clause)


def _stars(edit: Edit) -> int:
    """Of the draft's house; 0 if it states none."""
    now = edit.entwurf.unterkunft
    return int(key_of("kategorie", (now and now.kategorie) or "") or 0)


def room_size(edit: Edit, clause: Clause) -> None:
    """To a rate sheet, a room for four and a dormitory are both shared rooms."""
    limited = any(c.find("<bed_count>") and c.find("<at_most>") for c in edit.clauses)
    contrasted = all(any(c.find(w) for c in edit.clauses) for w in ("<bed_count>", "<dormitory>"))
    if (limited or contrasted) and clause.find("<bed_count>|<dormitory>") and not clause.is_reason:
        edit.keep_words(clause)


def access(edit: Edit, clause: Clause) -> None:
    if not clause.is_negated and clause.take("<wheelchair>"):
        edit.state("barrierefrei", True, clause)
        if count := clause.take(rf"(?P<n>{NUMBER})"):
            edit.state("rollstuehle", max(int(number(count["n"])), 1), clause)


def paraphrased(edit: Edit, clause: Clause) -> None:
    for wert in _PARAPHRASED:
        if clause.take(f"<asks_{wert}>"):
            _ask_for(edit, "merkmal", wert, clause)


def kind_and_features(edit: Edit, clause: Clause) -> None:
    if clause.is_reason:
        return
    if len(clause.terms("art")) == 1 and clause.find("<the_house>"):
        # "Das Hotel soll eine Sauna haben" asks for no hotel.
        if clause.used or clause.terms("merkmal", "kategorie") or clause.find("<house_wish>"):
            clause.take("<the_house>")
        elif not clause.find("<none>|<negation>|<instead_of>|lieber|doch|rather"):
            return
    features = clause.terms("merkmal")
    for term, wanted in mentions(clause, "art", "kategorie", "merkmal"):
        if wanted:
            _ask_for(edit, term.thema, term.wert, clause)
        elif given := [w for w in edit.asked(term.thema) if w.wert == term.wert and not w.verneint]:
            edit.withdraw(given)
            if term.thema == "art":
                edit.refuse("art", term.wert, clause)
        elif term.thema != "kategorie":
            edit.refuse(term.thema, term.wert, clause, muss=term.thema == "art")
    if features:
        # "6 Vegetarier", "Tagungsraum für 25 Leute": the wish keeps the figure in its words.
        clause.take(r"(?:für|for) \d+(?: \w+)?|\d+(?= (?:\w+ ){0,2}~)")


def other_wish(edit: Edit, clause: Clause) -> None:
    """What no rate sheet knows is kept in the planner's words, for the house to confirm."""
    untouched = not (clause.used or any(m.tag == "board" for m in clause.marks)) or clause.find(
        "<the_house>"
    )
    if clause.is_reason or clause.find("<transfer>|<supplement>"):
        return
    if clause.take("<house_with>") or (untouched and clause.take("<house_wish>")):
        edit.keep_words(clause)


def _ask_for(edit: Edit, thema: Thema, wert: str, clause: Clause) -> None:
    if thema != "merkmal":
        edit.withdraw(
            [
                known
                for known in edit.asked(thema)
                if known.wert != wert
                and known.wortlaut != clause.words
                and (not known.verneint or same_family(known.wert or "", wert))
            ]
        )
    muss = (thema != "merkmal" or clause.find("<must>")) and not clause.find("oder|or")
    edit.wish(thema, wert, clause, muss=bool(muss))
    if edit.vorgaben.haus == edit.stand.vorgaben.haus:
        edit.direct("haus", None)


RULES = (
    one_house,
    houses.by_name,
    houses.another,
    better_house,
    simpler_house,
    room_size,
    rooms.single_rooms,
    rooms.board,
    access,
    paraphrased,
    kind_and_features,
    other_wish,
)
