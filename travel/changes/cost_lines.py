"""Cost lines that a planner adds or takes out."""

import re
from decimal import Decimal
from typing import Literal

from pydantic import ValidationError

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.numbers import EUROS, number
from travel.changes.words import pattern
from travel.language.folding import Folded
from travel.messages import say
from travel.model.directives import Zusatzposten


def add_line(edit: Edit, clause: Clause) -> None:
    found = clause.find(EUROS)
    ruled_out = "<none>|<negation>|fällt" if clause.find("<subsidy>") else "<price_talk>"
    if not found or clause.used or clause.is_reason or clause.find(ruled_out):
        return
    blanked = clause.text[: found.start()] + " " * len(found[0]) + clause.text[found.end() :]
    blanked = pattern("<no_line_name>").sub(lambda word: " " * len(word[0]), blanked)
    runs = list(re.finditer(r"[^\W\d][\w-]*", blanked))
    if runs and runs[0].start() < found.start() < runs[-1].end():
        runs = [run for run in runs if run.start() < found.start()]
    terse = len(clause.text.split()) <= 6 and not clause.find("<statement>|<demand>|<negation>")
    per_head = clause.find("<per_person>") and not clause.find("<line_in>")
    drafted = edit.stand.entwurf and edit.stand.entwurf.kalkulation.preis_pro_person
    if per_head and drafted and number(found["n"]) > drafted / 2:
        return  # That is the whole price, in words that are not known.
    if not runs or not (terse or clause.find("<line_in>")):
        return
    if clause.find("<per_unit>"):
        raise Impossible(say("Name the amount for the whole trip, per person or for the group."))
    name = clause.typed(runs[0].start(), runs[-1].end())
    je: Literal["person", "gruppe"] = "person" if clause.find("<per_person>") else "gruppe"
    sign = -1 if clause.find("<deducted>|<subsidy>") else 1
    _add(edit, name[0].upper() + name[1:], sign * number(found["n"]), je)
    clause.take_all()


def _add(edit: Edit, name: str, amount: Decimal, je: Literal["person", "gruppe"]) -> None:
    try:
        line = Zusatzposten(text=name, preis=amount, je=je)
    except ValidationError:
        raise Impossible(
            say("A cost line needs a short name and an amount of up to €1,000,000.")
        ) from None
    others = (known for known in edit.vorgaben.zusatzposten if known.text != name)
    edit.direct("zusatzposten", (*others, line))


def drop_line(edit: Edit, clause: Clause) -> None:
    if clause.used or not clause.find("<line_out>"):
        return
    before = edit.anfrage, edit.vorgaben
    edit.remove("zusatzposten", *(p for p in before[1].zusatzposten if _names(clause, p.text)))
    lines = edit.stand.entwurf.kalkulation.posten if edit.stand.entwurf else ()
    # "Die Stadtführung in Leipzig" is not the one in Weimar. Later items go first, so that the
    # earlier ones keep their numbers.
    matches = {line.id: _names(clause, line.text.de) for line in lines if line.art == "programm"}
    for line in reversed(lines):
        by_name = 0 < matches.get(line.id, 0) == max(matches.values())
        if by_name or (line.art == "ortstaxe" and clause.find("<city_tax>")):
            edit.drop_line(line.id)
    if (edit.anfrage, edit.vorgaben) != before:
        clause.take_all()
        for other in edit.clauses:
            if other.find("<line_out>") and len(other.words.split()) < 6 and not other.used:
                other.take("<line_out>")  # "…, wird vor Ort bezahlt"


def city_tax(edit: Edit, clause: Clause) -> None:
    """The draft has it in the price, unless a planner took it out."""
    lines = edit.stand.entwurf.kalkulation.posten if edit.stand.entwurf else ()
    asked = clause.find("<city_tax>") and clause.find("<line_in>")
    plain = not (clause.used or clause.find(r"<line_out>|<negation>|<deducted>|\d+"))
    if asked and plain and any(line.art == "ortstaxe" for line in lines):
        clause.take_all()


def _names(clause: Clause, text: str) -> int:
    """How many of its words."""
    words = re.findall(r"[^\W\d]{4,}", Folded(text).text)
    telling = (word for word in words if not pattern("<no_line_name>").fullmatch(word))
    return sum(bool(clause.find(word)) for word in telling)
