"""Finds the row that names the columns, and with it which sheet a table is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from travel.catalog.sheets.columns import SHEETS, Column, Sheet
from travel.catalog.sheets.problems import quoted
from travel.catalog.sheets.table import Cell, Row
from travel.messages import Text, say
from travel.vocabulary.lexicon import fold

WITHIN_ROWS = 50
_FEWEST_KNOWN = 2
_ALIKE = 0.87
# Only what the format says anyway: "Preis (netto)" or "Preis (CHF)" is another column.
_UNIT = re.compile(r"[(\[](?:in )?(?:€|euro?|brutto|km|p\. ?p\.)[)\]]|[ _](?:in )?(?:€|euro?)$")
_OTHER_UNIT = re.compile(r"[(\[].*|[ _]*(?:\bin )?(?:[%$£]|\b(?:prozent|chf|netto)\b).*")


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: Row
    places: dict[str, list[int]]
    """For each column that is there, the cells that name it."""

    @property
    def missing(self) -> list[str]:
        return [column.name for column in self.sheet.required if column.name not in self.places]

    @property
    def fit(self) -> tuple[bool, int, int]:
        return not self.missing, len(self.places), -len(self.missing)

    @property
    def is_coincidence(self) -> bool:
        """A list of contacts has a name and a town too."""
        return self.places.keys() <= {"name", "ort", "standort", "art", "kategorie"}

    def columns(self) -> list[tuple[Column, int]]:
        return [(c, self.places[c.name][0]) for c in self.sheet.columns if c.name in self.places]

    def unknown(self) -> list[str]:
        known = {places[0] for places in self.places.values()}
        return [str(cell) for at, cell in enumerate(self.row.cells) if cell and at not in known]

    def faults(self) -> Iterator[tuple[str, Text]]:
        for name in self.missing:
            yield (
                name,
                say("The “{sheet}” sheet lacks this column. Add it.", sheet=self.sheet.title),
            )
        for name, places in self.places.items():
            if len(places) > 1:
                yield name, say("The column occurs more than once. Keep only one.")
        # Passing over a misspelt column would silently drop a supplement or a tax.
        absent = {fold(c.name): c.name for c in self.sheet.optional if c.name not in self.places}
        for heading in self.unknown():
            named = _headings(self.sheet).get(fold(_OTHER_UNIT.sub("", heading[:80].casefold())))
            if named and named in absent.values():
                yield quoted(heading), _in_another_unit(named)
                continue
            for alike in get_close_matches(_key(heading), absent, 1, _ALIKE):
                yield (
                    quoted(heading),
                    say(
                        "Is “{name}” meant? Give the column that name, or quite another.",
                        name=absent[alike],
                    ),
                )


def _in_another_unit(name: str) -> Text:
    return say(
        "Is “{name}” meant? Amounts are gross and in euros. Convert them if need be, and "
        "give the column that name, or quite another.",
        name=name,
    )


def find_header(rows: Sequence[Row]) -> Header | None:
    """The first row that is clearly a header, else the row that comes closest to one."""
    best = None
    for row in rows[:WITHIN_ROWS]:
        keys = [_key(cell) for cell in row.cells]
        header = max((_as_header(sheet, row, keys) for sheet in SHEETS), key=lambda h: h.fit)
        if not header.missing or len(header.places) > _FEWEST_KNOWN + 1:
            return header
        if len(header.places) >= _FEWEST_KNOWN and (best is None or header.fit > best.fit):
            best = header
    return best


def _as_header(sheet: Sheet, row: Row, keys: list[str]) -> Header:
    own: dict[str, list[int]] = {}
    other: dict[str, list[int]] = {}
    for at, key in enumerate(keys):
        if name := _headings(sheet).get(key):
            (own if key == fold(name) else other).setdefault(name, []).append(at)
    return Header(sheet, row, other | own)


@cache
def _headings(sheet: Sheet) -> dict[str, str]:
    return {
        fold(heading): column.name
        for column in sheet.columns
        for heading in (column.name, *column.also.split(","))
        if heading
    }


def _key(heading: Cell) -> str:
    words = _UNIT.sub("", str(heading)[:80].casefold())
    return fold(words) + "".join(re.findall("[%$£]", words))
