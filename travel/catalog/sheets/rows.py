"""A catalogue as the rows of its sheets, and the way back."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from travel.catalog.rates import DORMITORY, Katalog, Regel, Stichtag
from travel.catalog.sheets.assembly import assemble
from travel.catalog.sheets.columns import SHEETS, Key, Sheet
from travel.catalog.sheets.days import spelled
from travel.catalog.sheets.entries import Entry, entries
from travel.catalog.sheets.header import AS_IT_IS, header_of
from travel.catalog.sheets.problems import Problems
from travel.catalog.sheets.table import Cell, Row, Table, tidy
from travel.catalog.sheets.towns import town_named
from travel.catalog.suppliers import Lieferant, suppliers_of
from travel.messages import BadInput
from travel.model.request import Thema
from travel.places import Ort, distinct_name
from travel.vocabulary import keys, label

_WEEKDAYS = ("Mo", "Di", "Mi", "Do", "Fr", "Sa", "So")
_TOPICS: dict[str, tuple[Thema, ...]] = {
    "art": ("art",),
    "merkmale": ("programm", "merkmal"),
    "verpflegung": ("verpflegung",),
}


def rows_of(katalog: Katalog) -> dict[Key, list[dict[str, str]]]:
    """For each sheet its rows, with a text for every column."""
    rows: dict[Key, list[dict[str, str]]] = {sheet.key: [] for sheet in SHEETS}
    for sheet, cells in cells_of(katalog):
        texts = zip(sheet.columns, map(_text, cells), strict=True)
        rows[sheet.key].append({column.name: text for column, text in texts})
    return rows


def read_rows(
    name: str, rows: Mapping[Any, Sequence[Mapping[str, str]]], known: Katalog | None = None
) -> Katalog:
    """Raises `BadSheets`, whose problems name a sheet's key and a row's position from 1."""
    problems = Problems()
    found: list[Entry] = []
    for sheet in SHEETS:
        given = rows.get(sheet.key, ())
        names = list(
            dict.fromkeys([*(c.name for c in sheet.required), *(n for r in given for n in r)])
        )
        grid = [names, *([tidy(row.get(column, "")) for column in names] for row in given)]
        table = Table(
            name, [Row(at, cells) for at, cells in enumerate(grid) if any(cells)], sheet.key
        )
        header = header_of(sheet, table.rows[0], AS_IT_IS)
        found += entries(table, header, problems, has_remarks=False)
    katalog = assemble(found, problems, known)
    problems.refuse_if_any()
    return katalog


def cells_of(katalog: Katalog) -> Iterator[tuple[Sheet, list[Cell]]]:
    """Each row's cells in the order of its sheet's columns. Numbers stay numbers."""
    sheets = {sheet.key: sheet for sheet in SHEETS}
    suppliers = suppliers_of(katalog)
    namesakes = Counter(one.name.casefold() for one in suppliers)
    for one in suppliers:
        who = {"name": one.name, "ort": one.ort}
        if namesakes[one.name.casefold()] > 1:
            who["sparte"] = one.sparte
        rows = [(sheets[one.sparte], fields) for fields in _prices(one)]
        rows += [(sheets["konditionen"], _rule(regel) | who) for regel in one.regeln]
        for sheet, fields in rows:
            yield sheet, [_cell(column.name, fields.get(column.name)) for column in sheet.columns]


def _prices(one: Lieferant) -> list[dict[str, Any]]:
    rates = one.tarife
    rows = [vars(haus) | vars(saison) for haus in rates.haeuser for saison in haus.saisons]
    rows += [dict(vars(row)) for row in (*rates.busse, *rates.bahntarife, *rates.programm)]
    gross = Decimal(0) if any(row["mwst"] for row in rows) else None
    return [row | {"zzgl_mwst": row["mwst"] or gross} for row in rows]


def _rule(regel: Regel) -> dict[str, Any]:
    return vars(regel) | {
        "betrag": _percent(regel.betrag) if regel.prozent else regel.betrag,
        "anteil": None if regel.anteil == 100 else _percent(regel.anteil),
        "takt": regel.takt if regel.je.endswith("stunde") else None,
        "zimmer": "Mehrbettzimmer" if regel.zimmer == DORMITORY else regel.zimmer,
        "zzgl_mwst": regel.mwst,
    }


def _cell(column: str, value: Any) -> Cell:
    match value:
        case None:
            return ""
        case Decimal() if not value and column in ("ortstaxe", "nebenkosten"):
            return ""
        case bool():
            return "ja" if value else "nein"
        case Ort():
            return _town(value)
        case Stichtag():
            return spelled(value)
        case tuple() if column.endswith("tage"):
            return ", ".join(_WEEKDAYS[day] for day in value)
        case tuple():
            return ", ".join(_word(column, word) for word in value)
        case str():
            return _word(column, value) if column in _TOPICS else value
    if column == "freiplatz_ab":
        return f"jeder {value}."
    return _percent(value) if column == "zzgl_mwst" else Decimal(value)


@lru_cache(maxsize=1024)
def _word(column: str, word: str) -> str:
    topics = (topic for topic in _TOPICS.get(column, ()) if word in keys(topic))
    return next((label(topic, word).de for topic in topics), word)


@lru_cache(maxsize=4096)
def _town(ort: Ort) -> str:
    """The shortest spelling that leads back to this very place."""
    for name in (ort.name, distinct_name(ort), f"{ort.name}, {ort.bundesland or ort.land}"):
        with suppress(BadInput):
            if town_named(name) == ort:
                return name
    return distinct_name(ort)


def _percent(value: Decimal) -> str:
    return f"{_text(value.normalize())} %"


def _text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    text = f"{cell:f}".replace(".", ",")
    return f"{text}0" if text[-4:-3] == "," else text  # 1,855 could be read as thousands
