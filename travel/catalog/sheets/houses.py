"""Puts a house together from the rows of its seasons."""

from typing import Any

from travel.catalog.rates import Haus, Saison
from travel.catalog.rules import BadRule
from travel.catalog.sheets import seasons
from travel.catalog.sheets.entries import Entry
from travel.catalog.sheets.fields import fields_of
from travel.catalog.sheets.problems import Problems
from travel.catalog.sheets.side_charges import side_rules
from travel.messages import say

_OF_THE_HOUSE = ("name", "ort", "art", "kategorie", "belegung", "merkmale")
_SUPPLEMENTS = {"preis_ez": "ez_zuschlag", "preis_hp": "aufpreis_hp", "preis_vp": "aufpreis_vp"}
_INCLUDED = {("halbpension",): "aufpreis_hp", ("vollpension",): "aufpreis_vp"}
_FREE_UP_TO_AGE = 6
_NO_AGE = say("Without kind_bis_alter the child's price is not applied.")
_HANDED_OVER = say("The next season begins on this day, so that night has the next one's price.")


def house(rows: list[Entry], problems: Problems) -> Haus:
    starts = {row.values["von"] for row in rows}
    sound: list[tuple[Entry, Saison]] = []
    for row in rows:
        if row.values["bis"] in starts and row.values["bis"] != row.values["von"]:
            row.values["bis"] = seasons.day_before(row.values["bis"])
            problems.note(row.table.problem(_HANDED_OVER, row.row, "bis"))
        try:
            saison = _season(fields_of(row))
        except BadRule as fault:
            row.refuse(problems, fault.column, fault.text)
            continue
        if saison.preis_kind is not None and saison.kind_bis_alter is None:
            problems.note(row.table.problem(_NO_AGE, row.row, "preis_kind"))
        sound.append((row, saison))
    saisons = [saison for _, saison in sound]
    for earlier, later in seasons.overlaps(saisons):
        row = sound[later][0]
        text = say(
            "The season {own} of “{values}” overlaps {other} in {there}. Give each night "
            "one season only.",
            own=seasons.period(saisons[later]),
            values=row.values["name"],
            other=seasons.period(saisons[earlier]),
            there=sound[earlier][0].mention(row),
        )
        row.refuse(problems, "von", text)
    regeln = tuple(side_rules(rows, problems)) if len(sound) == len(rows) else ()
    return Haus.model_validate(
        {**_of_the_house(rows, problems), "saisons": saisons, "regeln": regeln}
    )


def _season(fields: dict[str, Any]) -> Saison:
    board = fields.pop("verpflegung", ())
    if board == ("ohne",) and "preis" in fields and "preis_ohne" not in fields:
        fields["preis_ohne"] = fields.pop("preis")
    base = fields.get("preis") or fields["preis_ohne"]
    for whole, supplement in _SUPPLEMENTS.items():
        if (price := fields.pop(whole, None)) is None:
            continue
        if price < base or fields.setdefault(supplement, price - base) != price - base:
            text = say(
                "This is not the price plus its supplement. A supplement belongs under {name}.",
                name=supplement,
            )
            raise BadRule(whole, text)
    if board in _INCLUDED:
        fields.setdefault(_INCLUDED[board], 0)
    if fields.get("preis_kind") == 0 and fields.get("kind_bis_alter", 0) > _FREE_UP_TO_AGE:
        text = say(
            "Whole classes would sleep for nothing. Empty the cell, or state it in the terms sheet."
        )
        raise BadRule("preis_kind", text)
    saison = Saison.model_validate({k: v for k, v in fields.items() if k not in _OF_THE_HOUSE})
    for column, text in seasons.faults(saison):
        raise BadRule(column, text)
    return saison


def _of_the_house(rows: list[Entry], problems: Problems) -> dict[str, object]:
    """What holds in every season need stand in one row only."""
    fields = {"name": rows[0].values["name"]}
    for column in _OF_THE_HOUSE[1:]:
        stating = [entry for entry in rows if column in entry.values]
        for entry in stating:
            first, value = fields.setdefault(column, entry.values[column]), entry.values[column]
            if value != first and not (column == "merkmale" and set(value) == set(first)):
                there = stating[0].mention(entry)
                text = say(
                    "For this house, {there} says something else. Make them agree.", there=there
                )
                entry.refuse(problems, column, text)
    return fields
