"""Reads the files of one import, before anything is stored."""

import io
from collections.abc import Sequence
from pathlib import PurePosixPath, PureWindowsPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from travel.catalog import BadSheets, Problem, read_sheets
from travel.catalog.suppliers import Lieferant, suppliers_of
from travel.messages import BadInput, say
from travel.timetable import Fahrplan, read_feed

_GTFS = frozenset({"agency.txt", "stops.txt", "stop_times.txt", "trips.txt", "routes.txt"})


class Upload(NamedTuple):
    suppliers: list[Lieferant]
    feeds: list[Fahrplan]
    notes: tuple[Problem, ...]


def read_upload(files: Sequence[tuple[str, bytes]]) -> Upload:
    if not files:
        raise BadInput(say("No file was given. Choose a rate sheet or a timetable."))
    sheets, feeds, problems = [], [], []
    # A file that is given twice, under whatever name, counts once.
    for data, path in {data: path for path, data in files}.items():
        # Offers cite a rate's file, and its folder is nobody's business.
        name = PureWindowsPath(path).name.encode(errors="replace").decode()
        if not _is_feed(name, data):
            sheets.append((name, data))
            continue
        try:
            feeds.append(read_feed(name, data))
        except BadInput as refusal:
            problems.append(Problem(datei=name, text=refusal.text))
    try:
        katalog, notes = read_sheets(sheets)
    except BadSheets as refusal:
        raise BadSheets([*problems, *refusal.problems], more=refusal.more) from None
    if problems:
        raise BadSheets(problems)
    return Upload(suppliers_of(katalog), feeds, notes)


def _is_feed(name: str, data: bytes) -> bool:
    if name.casefold().endswith(".zip"):
        return True
    try:
        members = ZipFile(io.BytesIO(data)).namelist()
    except (BadZipFile, ValueError, NotImplementedError):
        return False
    return any(PurePosixPath(member).name in _GTFS for member in members)
