"""Makes rules of the columns that a price list has beside its prices, such as Endreinigung."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, cast

from travel.catalog.rates import Regel, Sparte, as_date
from travel.catalog.rules import BadRule, rule_of
from travel.catalog.sheets.amounts import Amount
from travel.catalog.sheets.entries import Entry
from travel.catalog.sheets.problems import Problems
from travel.catalog.sheets.term_words import unit_of
from travel.messages import say

_RULES: dict[str, dict[str, Any]] = {
    "endreinigung": {"posten": "Endreinigung", "je": "gruppe"},
    "bettwaesche": {"posten": "Bettwäsche", "je": "person"},
    "wochenendzuschlag": {
        "posten": "Wochenendzuschlag",
        "je": "person_nacht",
        "wochentage": (4, 5),
    },
    "ortstaxe": {"posten": "Ortstaxe", "je": "person_nacht"},
    "mindestaufenthalt": {"posten": "Mindestaufenthalt", "wirkung": "mindestnaechte"},
    "mindestbelegung": {"posten": "Mindestbelegung", "wirkung": "mindestpersonen"},
}
_IMPLIED = {
    ("person_nacht", "person"): "person_nacht",
    ("person_nacht", "nacht"): "person_nacht",
    ("person_nacht", "einmal"): "person",
    ("person", "nacht"): "person_nacht",
    ("person", "einmal"): "person",
    ("person", "aufenthalt"): "person",
    ("gruppe", "einmal"): "gruppe",
}
"""By a column's usual unit and the word that a list adds: linen "einmalig" is still a head's."""


def is_rule(name: str, value: object) -> bool:
    if name == "ortstaxe":
        return isinstance(value, Amount) and value.units.percent
    return name in _RULES or name.startswith("je_")


def side_rules(rows: Sequence[Entry], problems: Problems) -> Iterator[Regel]:
    """Of one supplier's rows. Where all agree there is one rule, so that a stay pays it once."""
    names = (name for row in rows for name, value in row.values.items() if is_rule(name, value))
    for name in dict.fromkeys(names):
        stating = [
            row for row in rows if is_rule(name, row.values.get(name)) and name in row.values
        ]
        if len({(row.values.get(name), *_basis(row)) for row in rows}) == 1:
            found = [(rows[0], _whole_period(rows))]
        elif rows[0].sheet.key != "unterkunft":
            text = say("A charge holds for all rows of a supplier. Give each row the same.")
            stating[0].refuse(problems, name, text)
            continue
        elif gap := next((row for row in rows if _leaves_open(row, name, stating)), None):
            text = say(
                "The cell is empty, but {there} has a value. Repeat it, or write {usual}.",
                there=stating[0].mention(gap),
                usual=0,
            )
            gap.refuse(problems, name, text)
            continue
        else:
            found = [(row, _period(row, row)) for row in stating]
        for row, period in found:
            try:
                if (cells := _cells(name, row.values[name]))["betrag"]:
                    sparte = cast(Sparte, row.sheet.key)
                    yield rule_of(sparte, cells | period, row.table.fundstelle(row.row))
            except BadRule as fault:
                row.refuse(problems, name, fault.text)


def _leaves_open(row: Entry, name: str, stating: Sequence[Entry]) -> bool:
    """A list may name the cleaning in a house's first row only, and mean every season."""
    is_for_all_seasons = name in ("endreinigung", "bettwaesche")
    return is_for_all_seasons and name not in row.values and row.table is stating[0].table


def _basis(row: Entry) -> tuple[object, object]:
    return row.values.get("waehrung", "EUR"), row.values.get("mwst") or None


def _period(first: Entry, last: Entry) -> dict[str, Any]:
    return {"von": first.values["von"], "bis": last.values["bis"]}


def _whole_period(rows: Sequence[Entry]) -> dict[str, Any]:
    """Next year's list must leave this year's charges alone."""
    if not all(
        end in row.values and row.values[end].jahr for row in rows for end in ("von", "bis")
    ):
        return {}
    return _period(
        min(rows, key=lambda row: as_date(row.values["von"])),
        max(rows, key=lambda row: as_date(row.values["bis"])),
    )


def _cells(name: str, value: Amount | int) -> dict[str, Any]:
    unit, _, heading = name.partition(":")
    cells = {"wirkung": "zuschlag"} | _RULES.get(name, {"posten": heading, "je": unit[3:]})
    if isinstance(value, int):
        return cells | {"betrag": Decimal(value)}
    if value.units.percent:
        return cells | {"betrag": value.value, "prozent": True, "je": None}
    if per := value.units.per:
        stated = unit_of(per)
        cells["je"] = _IMPLIED.get((cells["je"], " ".join(per))) or (stated and stated.je)
    return cells | {"betrag": value.value}
