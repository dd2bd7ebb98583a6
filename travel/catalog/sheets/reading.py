"""Reads any number of rate sheets as one catalogue, or says all that is wrong with them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from travel.catalog.rates import Katalog
from travel.catalog.sheets.assembly import assemble
from travel.catalog.sheets.columns import SHEETS
from travel.catalog.sheets.delimited import read_delimited
from travel.catalog.sheets.entries import Entry, entries
from travel.catalog.sheets.header import find_header
from travel.catalog.sheets.problems import Problem, Problems
from travel.catalog.sheets.table import MOST_BYTES, Table
from travel.messages import BadInput, Text, say


class Tarifblaetter(NamedTuple):
    katalog: Katalog
    uebergangen: tuple[Problem, ...]
    """Columns, remarks and worksheets that were not read."""


def read_sheets(files: Sequence[tuple[str, bytes]]) -> Tarifblaetter:
    """Takes each file's name and content. Raises `BadSheets`."""
    problems = Problems()
    found: list[Entry] = []
    for name, data in files:
        try:
            tables = _tables(name, data)
        except BadInput as refusal:
            problems.add(Problem(datei=name, text=refusal.text))
        else:
            found += _file_entries(name, tables, problems)
    katalog = assemble(found, problems)
    problems.refuse_if_any()
    return Tarifblaetter(katalog, tuple(problems.notes))


def read_table(table: Table) -> Katalog:
    """For rows that came in no file. Raises `BadSheets`."""
    problems = Problems()
    katalog = assemble(_file_entries(table.datei, [table], problems), problems)
    problems.refuse_if_any()
    return katalog


def _tables(name: str, data: bytes) -> list[Table]:
    if len(data) > MOST_BYTES:
        raise BadInput(
            say("The file is larger than {most_bytes} MB. Split it.", most_bytes=MOST_BYTES >> 20)
        )
    if data.startswith(b"PK\x03\x04"):
        from travel.catalog.sheets.workbook import read_workbook

        return read_workbook(name, data)
    return [read_delimited(name, data)]


def _file_entries(name: str, tables: Iterable[Table], problems: Problems) -> Iterator[Entry]:
    headed = [(table, find_header(table.rows)) for table in tables if table.rows]
    if headed and not any(header for _, header in headed):
        problems.add(Problem(datei=name, text=_no_header()))
        return
    before, read = len(problems), 0
    for table, header in headed:
        if header is None or (len(headed) > 1 and header.is_coincidence):
            text = say("Not a rate sheet, passed over.")
            problems.note(table.problem(text))
            continue
        for entry in entries(table, header, problems):
            read += 1
            yield entry
    if not read and len(problems) == before:
        text = say("The file holds no rates. Enter them below a header.")
        problems.add(Problem(datei=name, text=text))


def _no_header() -> Text:
    wanted = "; ".join(
        f"{sheet.title}: {', '.join(column.name for column in sheet.required)}" for sheet in SHEETS
    )
    return say("No header was found. Name the columns like this: {wanted}.", wanted=wanted)
