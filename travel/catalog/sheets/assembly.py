"""Puts rows together as suppliers' rates, and finds the rows that contradict each other."""

from collections.abc import Iterable, Iterator
from typing import Any

from travel.catalog.rates import Bahntarif, Bus, Haus, Katalog, Programmpunkt, Saison, Sparte
from travel.catalog.sheets import seasons
from travel.catalog.sheets.entries import Entry
from travel.catalog.sheets.problems import Problems
from travel.catalog.suppliers import name_key
from travel.messages import Text, say

_OF_THE_HOUSE = ("name", "ort", "art", "kategorie", "belegung", "merkmale")
_TELLS_APART: dict[Sparte, tuple[str, ...]] = {
    "bus": ("standort", "sitze", "hublift", "rollstuhlplaetze"),
    "bahn": ("bis_km", "mindestgruppe"),
    "programm": ("ort", "je", "max_personen", "dauer", "oeffnungstage"),
}
_NO_AGE = say("Without kind_bis_alter the child's price is not applied.")


def assemble(entries: Iterable[Entry], problems: Problems) -> Katalog:
    houses: dict[tuple[str, str], list[Entry]] = {}
    others: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        sparte, name = entry.sheet.sparte, name_key(entry.values["name"])
        if sparte == "unterkunft":
            houses.setdefault((name, entry.values["ort"].id), []).append(entry)
            continue
        key = (sparte, name, *map(entry.values.get, _TELLS_APART[sparte]))
        if (first := others.setdefault(key, entry)) is not entry:
            there = _mention(first, entry)
            text = say("The same rate is already in {there}. Keep only one.", there=there)
            problems.add(entry.table.problem(text, entry.row, "name"))

    def of(sparte: Sparte) -> Iterator[dict[str, Any]]:
        return (_fields(entry) for entry in others.values() if entry.sheet.sparte == sparte)

    return Katalog(
        haeuser=tuple(_house(rows, problems) for rows in houses.values()),
        busse=tuple(map(Bus.model_validate, of("bus"))),
        bahntarife=tuple(map(Bahntarif.model_validate, of("bahn"))),
        programm=tuple(_item(e, problems) for e in others.values() if e.sheet.sparte == "programm"),
    )


def _item(entry: Entry, problems: Problems) -> Programmpunkt:
    fields = _fields(entry)
    if not_closed := fields.pop("ruhetage", None):
        stated = fields.get("oeffnungstage") or not_closed
        fields["oeffnungstage"] = days = tuple(day for day in stated if day in not_closed)
        if not days:
            text = say("It is closed on all of its opening days. Check the days.")
            problems.add(entry.table.problem(text, entry.row, "ruhetage"))
    return Programmpunkt.model_validate(fields)


def _house(rows: list[Entry], problems: Problems) -> Haus:
    sound: list[tuple[Entry, Saison]] = []
    for entry in rows:
        fields = {k: v for k, v in _fields(entry).items() if k not in _OF_THE_HOUSE}
        saison = Saison.model_validate(fields)
        faults = list(seasons.faults(saison))
        for column, text in faults:
            problems.add(entry.table.problem(text, entry.row, column))
        if saison.preis_kind is not None and saison.kind_bis_alter is None:
            problems.note(entry.table.problem(_NO_AGE, entry.row, "preis_kind"))
        if not faults:
            sound.append((entry, saison))
    saisons = [saison for _, saison in sound]
    for earlier, later in seasons.overlaps(saisons):
        entry, there = sound[later][0], _mention(sound[earlier][0], sound[later][0])
        own, other = seasons.period(saisons[later]), seasons.period(saisons[earlier])
        text = say(
            "The season {own} of “{values}” overlaps {other} in {there}. Give each night "
            "one season only.",
            own=own,
            values=entry.values["name"],
            other=other,
            there=there,
        )
        problems.add(entry.table.problem(text, entry.row, "von"))
    return Haus.model_validate({**_of_the_house(rows, problems), "saisons": saisons})


def _of_the_house(rows: list[Entry], problems: Problems) -> dict[str, object]:
    """What holds in every season need stand in one row only."""
    fields = {"name": rows[0].values["name"]}
    for column in _OF_THE_HOUSE[1:]:
        stating = [entry for entry in rows if column in entry.values]
        for entry in stating:
            first, value = fields.setdefault(column, entry.values[column]), entry.values[column]
            if value != first and not (column == "merkmale" and set(value) == set(first)):
                there = _mention(stating[0], entry)
                text = say(
                    "For this house, {there} says something else. Make them agree.", there=there
                )
                problems.add(entry.table.problem(text, entry.row, column))
    return fields


def _fields(entry: Entry) -> dict[str, Any]:
    return {**entry.values, "fundstelle": entry.table.fundstelle(entry.row)}


def _mention(other: Entry, seen_from: Entry) -> Text:
    same = other.table is seen_from.table
    file = "" if same else f" ({other.table.fundstelle(other.row).name})"
    return say("row {row}{file}", row=other.row, file=file)
