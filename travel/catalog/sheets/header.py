"""Finds the row that names the columns, and with it which sheet a table is."""

from collections.abc import Sequence
from dataclasses import dataclass

from travel.catalog.sheets.columns import SHEETS, Sheet
from travel.catalog.sheets.headings import Choices, Meaning
from travel.catalog.sheets.table import Row

WITHIN_ROWS = 50
AS_IT_IS = Choices()
_FEWEST_KNOWN = 2


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: Row
    meanings: dict[int, Meaning]
    """By position, for the cells that name a column."""
    choices: Choices

    @property
    def names(self) -> set[str]:
        return {meaning.column.name for meaning in self.meanings.values()}

    @property
    def missing(self) -> list[str]:
        names = self.names | ({"preis"} if "preis_ohne" in self.names else set())
        return [column.name for column in self.sheet.required if column.name not in names]

    @property
    def fit(self) -> tuple[bool, int, int]:
        # Terms that lack a column must not pass for programme items, whose columns they share.
        own = {meaning.column.name for meaning in self.meanings.values() if meaning.is_own_name}
        return (
            not self.missing or bool(own & {"posten", "wirkung"}),
            len(self.names),
            -len(self.missing),
        )

    @property
    def is_coincidence(self) -> bool:
        """A list of contacts has a name and a town too."""
        return self.names <= {"name", "ort", "standort", "art", "kategorie", "sparte"}

    def heading(self, at: int) -> str:
        """A column without one goes by its number."""
        return str(self.row.at(at)) or f"#{at + 1}"


def find_header(rows: Sequence[Row], choices: Choices = AS_IT_IS) -> Header | None:
    """The first row that is clearly a header, else the row that comes closest to one."""
    best = None
    for row in rows[:WITHIN_ROWS]:
        header = max((header_of(sheet, row, choices) for sheet in SHEETS), key=lambda h: h.fit)
        if not header.missing or len(header.names) > _FEWEST_KNOWN + 1:
            return header
        if len(header.names) >= _FEWEST_KNOWN and (best is None or header.fit > best.fit):
            best = header
    return best


def header_of(sheet: Sheet, row: Row, choices: Choices) -> Header:
    found = {
        at: meaning
        for at, cell in enumerate(row.cells)
        if (meaning := choices.meaning(sheet, str(cell) or f"#{at + 1}"))
    }
    # Beside "name", a column "Hotel" is something else.
    named = {meaning.column.name for meaning in found.values() if meaning.is_own_name}
    meanings = {at: m for at, m in found.items() if m.is_own_name or m.column.name not in named}
    return Header(sheet, row, meanings, choices)
