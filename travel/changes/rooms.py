"""Changes to single rooms and board."""

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import mentions
from travel.changes.numbers import NUMBER, number
from travel.messages import say
from travel.model.values import Verpflegung

_BOARD: tuple[Verpflegung, ...] = ("ohne", "fruehstueck", "halbpension", "vollpension")


def single_rooms(edit: Edit, clause: Clause) -> None:
    if any(other.find("<singles>") for other in edit.clauses):
        # The rest sleep in shared rooms anyway: "10 EZ und 16 DZ".
        clause.take(rf"(?:{NUMBER}|rest|the rest(?: in)?) <doubles>")
    if not clause.find("<singles>") or clause.find("<supplement>") or clause.is_reason:
        return
    wanted = _singles_wanted(edit, clause)
    if not 0 <= wanted <= (edit.anfrage.personen or wanted):
        raise Impossible(
            say(
                "{wanted} single rooms do not fit {personen} people.",
                wanted=wanted,
                personen=str(edit.anfrage.personen),
            )
        )
    clause.take("<singles>")
    edit.state("einzelzimmer", wanted, clause)


def _singles_wanted(edit: Edit, clause: Clause) -> int:
    now = edit.anfrage.einzelzimmer or 0
    clause.take(rf"(?:<instead_of>|von|from) {NUMBER}(?: <singles>)?")
    if found := clause.take(rf"(?:auf|to) (?P<n>{NUMBER})"):
        return int(number(found["n"]))
    counted = rf"(?P<n>{NUMBER})(?= (?:\w+ )?<singles>)"
    if clause.find("<escorts>") and clause.find("<each>"):
        clause.take(counted)
        if edit.anfrage.begleiter:
            return max(now, edit.anfrage.begleiter)
    if clause.find("<everyone>") and not clause.find(r"\d+|<escorts>"):
        return edit.anfrage.personen or 0
    if found := clause.take(counted) or clause.take(rf"(?P<n>{NUMBER})"):
        count = int(number(found["n"]))
        if clause.find("<fewer>|<removal>"):
            return now - count
        for_one = count == 1 and not clause.find("nur|only|just|reicht")
        return now + count if for_one or clause.find("<further>") else count
    if clause.find("<none>|<negation>"):
        return 0
    if clause.find("an? <singles>"):
        return now + 1
    if clause.find("nur|only"):
        return edit.anfrage.personen or 0
    raise Impossible(say("How many single rooms?"))


def board(edit: Edit, clause: Clause) -> None:
    if clause.is_reason:
        return
    drafted = edit.stand.entwurf and edit.stand.entwurf.unterkunft
    now = drafted.verpflegung if drafted else edit.anfrage.verpflegung
    said = mentions(clause, "verpflegung")
    wanted = {term.wert for term, asked in said if asked} or _by_meal(clause)
    if not wanted and any(term.wert == now for term, _ in said):
        if now == "vollpension":
            raise Impossible(say("Which board instead?"))
        wanted = {"ohne" if now == "fruehstueck" else "fruehstueck"}
    if len(wanted) > 1:
        raise Impossible(say("Name only one kind of board."))
    if wanted == {"fruehstueck"} and now != "ohne" and clause.find("dazu|zusätzlich|add"):
        return  # The board has it already.
    for wert in wanted - {now}:
        edit.withdraw(edit.asked("verpflegung"))
        edit.state("verpflegung", wert, clause)


def _by_meal(clause: Clause) -> set[str]:
    """A meal that only tells the time, or is described, changes no board."""
    about_more = clause.terms("merkmal") or clause.find(r"(?:nach|vor) dem|after|before|um \d+")
    meal = None if about_more else clause.take("(?P<lunch><lunch>)|<dinner>")
    if meal is None:
        return set()
    level = 3 if meal["lunch"] else 2
    return {_BOARD[level - 1 if clause.find("<none>|<negation>") else level]}
