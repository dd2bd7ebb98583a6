"""Gives each row of the terms sheet to the supplier that it names."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from travel.catalog.rates import Katalog, Regel
from travel.catalog.rules import BadRule, rule_of
from travel.catalog.sheets.amounts import COUNT, Amount, refuse_if_fraction
from travel.catalog.sheets.entries import Entry
from travel.catalog.sheets.problems import Problems
from travel.catalog.sheets.term_words import DISCOUNT, ITSELF, Per, unit_of
from travel.catalog.suppliers import Lieferant, joined, name_key, suppliers_of
from travel.messages import BadInput, Text, say
from travel.vocabulary.lexicon import fold

_Names = dict[str, list[Lieferant]]
_MOST_COMPARED = 2000


def with_terms(read: Katalog, rows: list[Entry], known: Katalog, problems: Problems) -> Katalog:
    """One of the `known` suppliers comes along if a row names it, with the new rules only."""
    suppliers = {one.id: one for one in suppliers_of(read)}
    stored = [one.having(None, ()) for one in suppliers_of(known) if one.id not in suppliers]
    names: _Names = {}
    for one in (*suppliers.values(), *stored):
        names.setdefault(fold(one.name), []).append(one)
    rules: dict[str, dict[Regel, Entry]] = {}
    for row in rows:
        if (supplier := _supplier(row, names, problems)) is None:
            continue
        try:
            regel = rule_of(supplier.sparte, _cells(row.values), row.table.fundstelle(row.row))
        except BadInput as fault:
            column = fault.column if isinstance(fault, BadRule) else "betrag"
            row.refuse(problems, column, fault.text)
            continue
        own = rules.setdefault(supplier.id, {})
        if regel.wirkung == "zuschlag" and (twin := _twin(regel, supplier.regeln, own)):
            text = say(
                "This charge is also in {file}, row {row}, and would be paid twice. Keep only one.",
                file=twin.fundstelle.name,
                row=twin.fundstelle.zeile or 0,
            )
            row.refuse(problems, "posten", text)
        own[regel] = row
        suppliers.setdefault(supplier.id, supplier)
    return joined(
        (one.having(None, (*one.regeln, *rules[key])) if key in rules else one).tarife
        for key, one in suppliers.items()
    )


def _twin(regel: Regel, of_columns: Iterable[Regel], of_rows: Iterable[Regel]) -> Regel | None:
    for other in of_columns:
        if (fold(other.posten), other.betrag) == (fold(regel.posten), regel.betrag):
            return other
    alike = (other for other in of_rows if other.posten == regel.posten)
    here = {"fundstelle": regel.fundstelle}
    return next((other for other in alike if other.model_copy(update=here) == regel), None)


def _supplier(row: Entry, names: _Names, problems: Problems) -> Lieferant | None:
    name, ort, sparte = (row.values.get(column) for column in ("name", "ort", "sparte"))
    namesakes = [one for one in names.get(fold(str(name)), ()) if sparte in (None, one.sparte)]
    found = [one for one in namesakes if not (ort and one.ort) or one.ort.id == ort.id]
    found = [one for one in found if name_key(one.name) == name_key(str(name))] or found
    if len(found) == 1:
        return found[0]
    if found:
        text = say("Several suppliers have this name. Tell them apart under ort or sparte.")
        row.refuse(problems, "name", text)
    elif not problems.unread:  # else its own row may be the one that could not be read
        problem = row.table.problem(_unknown(str(name), namesakes, names), row.row, "name")
        problems.add(problem.model_copy(update={"lieferant": name_key(str(name))}))
    return None


def _unknown(name: str, namesakes: list[Lieferant], names: _Names) -> Text:
    few = names if len(names) <= _MOST_COMPARED else ()
    alike = namesakes or [names[key][0] for key in get_close_matches(fold(name), few, 1, 0.7)]
    if not alike:
        return say(
            "No rate sheet has “{name}” in this town. Import its rates too, under the same name.",
            name=name,
        )
    meant = f"{alike[0].name}, {alike[0].ort.name}" if alike[0].ort else alike[0].name
    return say("No rate sheet has “{name}” in this town. Is {meant} meant?", name=name, meant=meant)


def _cells(values: dict[str, Any]) -> dict[str, Any]:
    cells = dict(values)
    per: Per | None = cells.pop("je", None)
    if amount := cells.pop("betrag", None):
        cells.update(betrag=amount.value, prozent=amount.units.percent or per == Per(None))
        if cells["wirkung"] in ("mindestpersonen", "mindestnaechte"):
            _check_least(cells, amount, per)
        elif amount.units.per == COUNT:
            raise BadRule("betrag", say("Only a minimum counts guests or nights. Enter an amount."))
        elif amount.units.per:
            per = _agreed(per, amount.units.per)
        if per == Per(None) and not amount.units.percent:
            refuse_if_fraction(amount.value)
    if per:
        cells.update(je=per.je, takt=cells.get("takt", per.takt))
        if amount and not cells["prozent"]:
            cells["betrag"] *= per.times
    if cells.get("bei") == ITSELF:
        cells["bei"] = cells["posten"]
    _read_discount(cells)
    return cells


def _check_least(cells: dict[str, Any], amount: Amount, per: Per | None) -> None:
    """A missing head's price must not be taken for the least number of heads."""
    limits = {cells.get("ab_personen"), cells.get("bis_personen")} - {None}
    is_elsewhere = limits and not limits & {amount.value, amount.value - 1}
    is_price = per and per.je == "person_nacht" and is_elsewhere and amount.value
    if cells["wirkung"] == "mindestpersonen" and is_price and not amount.units.percent:
        text = say("Enter the least number under betrag, and a missing head's share under anteil.")
        raise BadRule("betrag", text)


def _agreed(per: Per | None, beside: frozenset[str]) -> Per | None:
    """The unit under `je`, and the one beside the amount."""
    if per is None:
        return unit_of(beside)
    if unit_of(beside) != per and not beside <= {*(per.je or "").split("_"), "einmal"}:
        raise BadRule("je", say("The amount names another unit than je. Make them agree."))
    return per


def _read_discount(cells: dict[str, Any]) -> None:
    if cells["wirkung"] == "rabatt":
        cells["wirkung"] = "zuschlag"
        cells.update({name: -abs(cells[name]) for name in ("betrag", "anteil") if name in cells})
    is_called_one = re.search(f"(?:{DISCOUNT})$", fold(cells["posten"].split()[0]))
    size = cells.get("betrag") or cells.get("anteil", 0)
    if is_called_one and cells["wirkung"] == "zuschlag" and size > 0:
        text = say(
            "“{posten}” would be added. Write a discount with a minus.", posten=cells["posten"]
        )
        raise BadRule("betrag", text)
