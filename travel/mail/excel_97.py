"""The visible sheets of a workbook in the binary format of Excel 97 (.xls)."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd  # type: ignore[import-untyped]

from travel.mail import refusals
from travel.mail.cells import shown
from travel.mail.content import Content
from travel.mail.limits import CELLS, CHARACTERS, MARKUP, Allowance
from travel.mail.tables import Row, table_text


def read_excel_97(data: bytes, allowance: Allowance) -> Content:
    allowance.spend(MARKUP, len(data))
    # Without a log file, xlrd prints its warnings on standard output.
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    visible = [sheet for sheet in book.sheets() if not sheet.visibility]
    gaps = [refusals.hidden_sheet(sheet.name) for sheet in book.sheets() if sheet.visibility]
    gaps += [refusals.COMMENTS] if any(sheet.cell_note_map for sheet in visible) else []
    return Content("\n\n".join(table_text(_rows(one, allowance)) for one in visible), gaps=gaps)


def _rows(sheet: Any, allowance: Allowance) -> Iterator[Row]:
    characters = 0
    for cells in sheet.get_rows():
        allowance.spend(CELLS, len(cells) or 1)
        row = [_cell(cell, sheet.book) for cell in cells]
        CHARACTERS.check(characters := characters + sum(map(len, row)))
        yield row


def _cell(cell: Any, book: Any) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return shown(moment.time() if cell.value < 1 else moment, "")
        case xlrd.XL_CELL_BOOLEAN:
            return shown(bool(cell.value), "")
        case xlrd.XL_CELL_NUMBER:
            style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return shown(cell.value, (style.format_str or "") if style else "")
        case xlrd.XL_CELL_TEXT:
            return str(cell.value)
    return ""
