"""The visible sheets of a workbook (.xlsx)."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from travel.mail import refusals
from travel.mail.cells import shown
from travel.mail.content import Content
from travel.mail.limits import CELLS, CHARACTERS, Allowance
from travel.mail.tables import Row, table_text
from travel.messages import Text

_NO_RESULT = re.compile(
    rb'<c (?:(?!t="str")[^<>]){0,200}><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def read_excel(data: bytes, allowance: Allowance) -> Content:
    # openpyxl warns of styles and extensions that it would lose on saving.
    with (
        warnings.catch_warnings(action="ignore", category=UserWarning),
        closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
    ):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        text = "\n\n".join(table_text(_rows(sheet, allowance)) for sheet in visible)
        hidden = [refusals.hidden_sheet(one.title) for one in book.worksheets if one not in visible]
    return Content(text, gaps=[*hidden, *_beside_the_cells(data)])


def _beside_the_cells(data: bytes) -> Iterator[Text]:
    with ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.startswith("xl/") and "comment" in name.lower() for name in names):
            yield refusals.COMMENTS
        if any(name.startswith("xl/drawings/drawing") for name in names):
            yield refusals.DRAWINGS
        sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/sheet"))
        if any(map(_NO_RESULT.search, sheets)):
            yield refusals.NO_RESULTS


def _rows(sheet: Any, allowance: Allowance) -> Iterator[Row]:
    # Many programs declare a wrong size for a sheet, which would cut it short.
    sheet.reset_dimensions()
    characters = 0
    for cells in sheet.iter_rows():
        allowance.spend(CELLS, len(cells) or 1)
        row = [
            "" if cell.value is None else shown(cell.value, cell.number_format) for cell in cells
        ]
        CHARACTERS.check(characters := characters + sum(map(len, row)))
        yield row
