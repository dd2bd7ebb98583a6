"""The tables of a GTFS zip, row by row, and the messages for what is wrong with them."""

import csv
import io
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator, Sequence
from operator import itemgetter
from pathlib import PurePosixPath
from typing import TypeVar

from travel.messages import BadInput, Text, joined, say

MAX_ZIP_MB = 500
MAX_UNPACKED_MB = 4_000
MAX_LINE = 100_000

_TABLES = (
    *("agency", "stops", "routes", "trips", "stop_times"),
    *("calendar", "calendar_dates", "feed_info", "frequencies"),
)
"""The others, of which shapes.txt may be the largest of all, are never unpacked."""
_LINES_PER_REPORT = 20_000
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
"""What `zipfile` raises for damage, encryption and methods that it does not know."""

T = TypeVar("T")


class Archive:
    def __init__(self, name: str, data: bytes, progress: Callable[[float], None] | None) -> None:
        self._progress = progress
        self._read = 0
        self._name = name
        self._table = ""
        self._line = 0
        if len(data) > MAX_ZIP_MB * 1_000_000:
            raise self.too_large(f"{MAX_ZIP_MB} MB")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _UNREADABLE as error:
            raise self._damaged() from error
        self._members = self._feed_members()
        self._size = sum(member.file_size for member in self._members.values())
        if self._size > MAX_UNPACKED_MB * 1_000_000:
            raise self.too_large(f"{MAX_UNPACKED_MB} MB")

    def _feed_members(self) -> dict[str, zipfile.ZipInfo]:
        paths = {PurePosixPath(m.filename.lower()): m for m in self._zip.infolist()}
        folders = {path.parent for path in paths if path.name == "stop_times.txt"}
        if not folders:
            raise self._lacks("stop_times.txt")
        if len(folders) > 1:
            raise self.fault(say("The file holds several feeds. Zip each on its own."))
        inside = {path.name: member for path, member in paths.items() if path.parent in folders}
        return {name: member for name, member in inside.items() if name[:-4] in _TABLES}

    def has(self, table: str) -> bool:
        return table in self._members and self._members[table].file_size > 0

    def rows(
        self,
        table: str,
        required: Sequence[str],
        optional: Sequence[str] = (),
        *,
        without: Container[str] = (),
    ) -> Iterator[tuple[str, ...]]:
        """The cells of these columns. An optional column that is absent reads as empty.

        Rows whose first cell is in `without` are skipped: a national feed is mostly buses.
        """
        if not self.has(table):
            raise self._lacks(table)
        self._table = table
        try:
            with self._zip.open(self._members[table]) as packed:
                text = io.TextIOWrapper(packed, encoding="utf-8-sig", newline="")
                reader = csv.reader(self._lines(text, packed.tell), skipinitialspace=True)
                header = [cell.strip().lower() for cell in next(filter(any, reader), [])]
                pick = self._picker(header, required, optional)
                first = header.index(required[0]) if without else 0
                for row in filter(any, reader):
                    if first < len(row) and row[first] in without:
                        continue
                    if any(row[len(header) :]):
                        raise self._too_many_cells()
                    row += [""] * (len(header) + 1 - len(row))
                    yield tuple(map(str.strip, pick(row)))
        except (UnicodeDecodeError, csv.Error) as error:
            raise self.fault(
                say("{table} is not CSV in UTF-8. Save it that way, as GTFS demands.", table=table)
            ) from error
        except _UNREADABLE as error:
            raise self._damaged() from error

    def _lines(self, text: io.TextIOWrapper, position: Callable[[], int]) -> Iterator[str]:
        self._line = 0
        while line := text.readline(MAX_LINE + 1):
            self._line += 1
            if self._progress and self._line % _LINES_PER_REPORT == 1:
                self._progress((self._read + position()) / self._size)
            if len(line) > MAX_LINE:
                raise self.fault(
                    say(
                        "{table}, line {line} is longer than {max_line} characters. Download "
                        "the feed again.",
                        table=self._table,
                        line=self._line,
                        max_line=MAX_LINE,
                    )
                )
            yield line
        self._read += self._members[self._table].file_size

    def _picker(
        self, header: list[str], required: Sequence[str], optional: Sequence[str]
    ) -> Callable[[list[str]], tuple[str, ...]]:
        if absent := ", ".join(column for column in required if column not in header):
            raise self.fault(
                say(
                    "The first line of {table} lacks {absent}. GTFS demands the column names "
                    "there, separated by commas.",
                    table=self._table,
                    absent=absent,
                )
            )
        columns = (*required, *optional)
        return itemgetter(*(header.index(c) if c in header else len(header) for c in columns))

    def parse(self, convert: Callable[[str], T], cell: str, column: str, example: str = "") -> T:
        """Converts a cell of the current row. Without an example, the cell is a reference."""
        try:
            return convert(cell)
        except (ValueError, KeyError) as error:
            raise self.invalid(cell, column, example) from error

    def invalid(self, cell: str, column: str, example: str = "") -> BadInput:
        why = (
            say("Expected something like {example}", example=example)
            if example
            else say("It refers to no entry")
        )
        return self.fault(
            say(
                "{table}, line {line}: {column} “{cell}” is not valid. {why}; correct it "
                "or download the feed again.",
                table=self._table,
                line=self._line,
                column=column,
                cell=cell[:40],
                why=why,
            )
        )

    def put(self, entries: dict[str, T], key: str, entry: T, column: str) -> None:
        """Adds the current row's entry. Which of two different ones is meant cannot be known."""
        if entries.setdefault(key, entry) != entry:
            raise self.fault(
                say(
                    "{table}, line {line}: {column} “{key}” is there twice. Delete one of the "
                    "lines.",
                    table=self._table,
                    line=self._line,
                    column=column,
                    key=key[:40],
                )
            )

    def fault(self, why: Text) -> BadInput:
        return BadInput(joined([self._name, why], ": "))

    def too_large(self, limit: str) -> BadInput:
        return self.fault(
            say(
                "The feed is too large (limit: {limit}). Use an extract with trains only.",
                limit=limit,
            )
        )

    def _too_many_cells(self) -> BadInput:
        return self.fault(
            say(
                "{table}, line {line} has more cells than columns. Put values with a comma in "
                "quotation marks.",
                table=self._table,
                line=self._line,
            )
        )

    def _lacks(self, table: str) -> BadInput:
        return self.fault(
            say("{table} is missing or empty. Supply a complete GTFS feed.", table=table)
        )

    def _damaged(self) -> BadInput:
        return self.fault(say("This is not a readable zip file. Download the GTFS feed again."))
