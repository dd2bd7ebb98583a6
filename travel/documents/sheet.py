"""A worksheet that is filled from top to bottom, and in which text is never a formula."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from travel.documents.figure import Unit
from travel.documents.palette import Palette
from travel.documents.printable import one_line

_NUMBER_FORMATS = {"count": "General", "euros": '#,##0.00## "€"', "share": "0.00%"}
_EDITABLE = "#0000FF"
"""The usual colour of a spreadsheet's inputs."""


@dataclass(frozen=True)
class Number:
    unit: Unit
    value: Decimal | int
    formula: str | None = None
    editable: bool = False


class Sheet:
    def __init__(self, book: Workbook, name: str, colours: Palette, widths: Sequence[int]) -> None:
        self._book, self._colours, self._columns = book, colours, len(widths)
        self._page = book.add_worksheet(name)
        self._page.hide_gridlines(2)
        self._page.set_landscape()
        self._page.set_paper(9)  # A4
        self._page.fit_to_pages(1, 0)
        for column, width in enumerate(widths):
            self._page.set_column(column, column, width)
        self.next_row = 1
        """Counted from 1, as formulas count."""
        self._formulas: list[tuple[tuple[int, int], Number, object]] = []

    def finish(self, cells: Mapping[str, str]) -> None:
        """Formulas are written last, since one may name a cell below its own as `{name}`."""
        for at, cell, look in self._formulas:
            formula = f"={cell.formula}".format_map(cells)
            self._page.write_formula(*at, formula, look, float(cell.value))

    def note(self, text: str = "", colour: str | None = None, size: int = 11) -> None:
        style = {"font_color": f"#{colour or self._colours.muted}", "font_size": size}
        self._put(0, text, style | {"bold": colour is not None})
        self.next_row += 1

    def heading(self, cells: Sequence[str], right: Container[int]) -> None:
        band = {"bold": True, "font_color": "#FFFFFF", "bg_color": f"#{self._colours.ink}"}
        for column in range(self._columns):
            text = cells[column] if column < len(cells) else ""
            self._put(column, text, band | {"align": "right" if column in right else "left"})
        self.next_row += 1

    def row(self, cells: Sequence[str | Number], *, stressed: bool = False) -> None:
        style = {"bottom": 1, "bottom_color": f"#{self._colours.rule}", "valign": "top"}
        if stressed:
            style |= {"bold": True, "bg_color": f"#{self._colours.tint}"}
        for column in range(self._columns):
            cell = cells[column] if column < len(cells) else ""
            self._put(column, cell, style | {"text_wrap": isinstance(cell, str)})
        self.next_row += 1

    def _put(self, column: int, cell: str | Number, style: dict[str, object]) -> None:
        at = (self.next_row - 1, column)
        if isinstance(cell, str):
            last = column == self._columns - 1
            look = self._book.add_format(style | {"align": "left", "indent": 1} if last else style)
            if text := one_line(cell):
                self._page.write_string(*at, text, look)
            else:
                self._page.write_blank(*at, None, look)
            return
        style = style | {"num_format": _NUMBER_FORMATS[cell.unit]}
        look = self._book.add_format(style | {"font_color": _EDITABLE} if cell.editable else style)
        if cell.formula:
            self._formulas.append((at, cell, look))
        else:
            self._page.write_number(*at, float(cell.value), look)
