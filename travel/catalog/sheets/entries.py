"""Turns the rows below a header into values, column by column."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from travel.catalog.sheets import columns
from travel.catalog.sheets.columns import Column, Habits, Sheet
from travel.catalog.sheets.days import day_order
from travel.catalog.sheets.header import Header, find_header
from travel.catalog.sheets.numbers import decimal_mark
from travel.catalog.sheets.problems import Problems, quoted
from travel.catalog.sheets.table import Cell, Row, Table
from travel.messages import BadInput, Text, say

LONGEST_CELL = 2000
UNCOMPUTED = "=…"
"""Stands for a formula whose result the workbook does not hold."""

_NOTHING = frozenset(
    {"", "-", "–", "—", "--", "n/a", "k.a.", "k. a.", "entfällt", "nicht angeboten", "not offered"}
)
_ERROR = re.compile(r"#(?:[A-ZÜ/0]+[!?]|N/?[AV]|#+)")
_REMARK = re.compile(
    r"[#*]|(?:stand|quelle|hinweis|anmerkung|alle preise|preise|source|note|all prices)\b",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[(\[]?(?:(?:in )?(?:€|euro?|km)|anzahl|datum|brutto|-)[)\]]?", re.IGNORECASE)
_GARBLED = re.compile("[\\ufffd\\x80-\\x9f]|Ã[¤¶¼„–œŸ©]|â‚¬")
_TOTAL = re.compile(r"(?:summe|gesamt|gesamtsumme|total):?", re.IGNORECASE)
_EMPTY = say("The cell is empty. Fill it in.")
_SURPLUS = say(
    "The row has more cells than the header. Put quotation marks around values that "
    "contain the delimiter."
)
_PASSED_OVER = say("Passed over as a remark.")
_ABOVE = say("Above the header, passed over.")
_UNKNOWN = say("Unknown column, passed over.")


class Entry(NamedTuple):
    """A row whose cells could all be read. Empty ones are left out."""

    sheet: Sheet
    table: Table
    row: int
    values: dict[str, Any]


def entries(table: Table, header: Header, problems: Problems) -> Iterator[Entry]:
    for row in table.rows[: table.rows.index(header.row)]:
        if len(row.cells) - row.cells.count("") >= len(header.sheet.required):
            problems.note(table.problem(_ABOVE, row.number))
    for own, rows in _sections(table, header):
        for column, text in own.faults():
            problems.add(table.problem(text, own.row.number, column))
        if own.missing:
            continue
        section = _Section(table, own, rows, problems)
        for row in rows:
            if _is_remark(row):
                problems.note(table.problem(_PASSED_OVER, row.number))
            elif entry := section.entry(row):
                yield entry
        for name in own.unknown():
            problems.note(table.problem(_UNKNOWN, own.row.number, quoted(name)))


def _is_remark(row: Row) -> bool:
    first, *others = (str(cell) for cell in row.cells if cell != "")
    return bool(
        _TOTAL.fullmatch(first)
        or (len(others) < 2 and _REMARK.match(first))
        or (not others and not any(map(str.isdigit, first)))  # a subheading, a closing line
        or all(map(_UNIT.fullmatch, (first, *others)))
    )


def _sections(table: Table, first: Header) -> list[tuple[Header, list[Row]]]:
    """A header may be repeated further down, or another table may follow."""
    sections: list[tuple[Header, list[Row]]] = [(first, [])]
    for row in table.rows:
        if row.number <= first.row.number:
            continue
        figures = any(not isinstance(cell, str) or cell[:1].isdigit() for cell in row.cells)
        header = None if figures else find_header([row])
        if header and not header.missing:
            sections.append((header, []))
        else:
            sections[-1][1].append(row)
    return sections


class _Section:
    def __init__(self, table: Table, header: Header, rows: list[Row], problems: Problems) -> None:
        self._table, self._header, self._rows, self._problems = table, header, rows, problems
        self._required = {column.name for column in header.sheet.required}
        self._habits = Habits(
            decimal_mark(self._cells(columns.price, columns.amount, columns.fine_amount)),
            day_order(self._cells(columns.day)),
        )
        # Most cells of a column repeat, so each is read once.
        self._columns: list[tuple[Column, int, dict[Cell, object]]] = [
            (column, at, {}) for column, at in header.columns()
        ]

    def entry(self, row: Row) -> Entry | None:
        if self._spills(row):
            self._problems.add(self._table.problem(_SURPLUS, row.number))
            return None
        values, sound = {}, True
        for column, at, seen in self._columns:
            if (cell := _at(row, at)) not in seen:
                seen[cell] = self._value(column, cell)
            if isinstance(value := seen[cell], Text):
                self._problems.add(self._table.problem(value, row.number, column.name))
                sound = False
            elif value is not None:
                values[column.name] = value
        return Entry(self._header.sheet, self._table, row.number, values) if sound else None

    def _value(self, column: Column, cell: Cell) -> object:
        """The cell's value, None if it has none, or the text of what is wrong with it."""
        if str(cell).casefold() in _NOTHING:
            return _EMPTY if column.name in self._required else None
        try:
            _refuse_unusable(str(cell))
            return column.parse(cell, self._habits)
        except BadInput as refusal:
            return refusal.text

    def _spills(self, row: Row) -> bool:
        """Whether an unquoted delimiter, as in 48,50, may have moved the cells after it."""
        surplus = row.cells[len(self._header.row.cells) :]
        if not surplus or self._table.delimiter is None:
            return False
        uneven = len(row.cells) != len(self._rows[0].cells) or len(self._rows) == 1
        return any(surplus) or (self._table.delimiter == "," and uneven)

    def _cells(self, *parsers: columns.Parser) -> set[Cell]:
        places = [at for column, at in self._header.columns() if column.parse in parsers]
        cells = {_at(row, at) for at in places for row in self._rows}
        return {cell for cell in cells if len(str(cell)) <= LONGEST_CELL}


def _at(row: Row, at: int) -> Cell:
    return row.cells[at] if at < len(row.cells) else ""


def _refuse_unusable(cell: str) -> None:
    if len(cell) > LONGEST_CELL:
        raise BadInput(
            say(
                "The cell has more than {longest_cell} characters. Shorten it.",
                longest_cell=LONGEST_CELL,
            )
        )
    if _GARBLED.search(cell):
        raise BadInput(
            say(
                "“{cell}” has garbled characters. Correct them, or save the file as “CSV UTF-8”.",
                cell=quoted(cell),
            )
        )
    if cell == UNCOMPUTED or _ERROR.fullmatch(cell):
        raise BadInput(
            say(
                "The formula has no result ({cell}). Recalculate and save the file, or enter "
                "the value.",
                cell=cell,
            )
        )
