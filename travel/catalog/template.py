"""The workbook that an operator fills in: empty, or with a catalogue's rates."""

import io
from collections.abc import Callable
from typing import Any, get_args

from travel.catalog.rates import Einheit, Katalog, Wirkung
from travel.catalog.sheets import columns
from travel.catalog.sheets.hints import hint
from travel.catalog.sheets.rows import cells_of
from travel.catalog.sheets.table import Cell
from travel.messages import say_as

_WIDE = {"name": 34, "ort": 22, "standort": 22, "merkmale": 44, "posten": 30, "wirkung": 17}
_CHOICES = {
    ("programm", "je"): ("person", "gruppe"),
    ("bus", "hublift"): ("ja", "nein"),
    ("konditionen", "wirkung"): get_args(Wirkung),
    ("konditionen", "je"): get_args(Einheit),
}


def template() -> bytes:
    return workbook(Katalog())


def workbook(katalog: Katalog, add_to: Callable[[Any], None] | None = None) -> bytes:
    """A worksheet for each sheet. Importing it gives the same rates again."""
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    pages = {sheet.key: _page(book, sheet) for sheet in columns.SHEETS}
    for sheet, cells in cells_of(katalog):
        page = pages[sheet.key]
        page.append([_stored(page, *pair) for pair in zip(sheet.columns, cells, strict=True)])
    if add_to:
        add_to(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _stored(page: Any, column: columns.Column, value: Cell) -> object:
    from openpyxl.cell import WriteOnlyCell

    if value == "":
        return None
    if isinstance(value, str) and (value[0] in "=#" or _is_text(column)):
        cell = WriteOnlyCell(page, value)
        cell.data_type, cell.number_format = "s", "@"  # a supplier's name is never a formula
        return cell
    return value


def _is_text(column: columns.Column) -> bool:
    """As text, Excel neither adds a year to 01.05. nor drops a postcode's zero."""
    return column.parse in (columns.day, columns.town)


def _page(book: Any, sheet: columns.Sheet) -> Any:
    """Required columns are dark, and each explains itself in German, as the headings are."""
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    page = book.create_sheet(sheet.title)
    page.freeze_panes = "B2"
    header = []
    for at, column in enumerate(sheet.columns, start=1):
        required, letter = column in sheet.required, get_column_letter(at)
        header.append(cell := WriteOnlyCell(page, column.name))
        cell.font = Font(bold=True, color="FFFFFF" if required else "14324F")
        cell.fill = PatternFill("solid", fgColor="14324F" if required else "DCE6F0")
        page.column_dimensions[letter].width = _WIDE.get(column.name, max(13, len(column.name) + 3))
        if _is_text(column):
            page.column_dimensions[letter].number_format = "@"
        need = say_as("column", "required") if required else say_as("column", "optional")
        choices = _CHOICES.get((sheet.key, column.name))
        help_ = DataValidation(
            type="list" if choices else None,
            formula1=f'"{",".join(choices)}"' if choices else None,
            promptTitle=f"{column.name} ({need.de})",
            prompt=hint(sheet.key, column.name).de,
            showInputMessage=True,
        )
        help_.add(f"{letter}1:{letter}1048576")
        page.data_validations.append(help_)
    page.append(header)
    return page
