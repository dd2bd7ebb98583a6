"""Which column a heading means."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from travel.catalog.sheets import amounts
from travel.catalog.sheets.columns import Column, Sheet
from travel.catalog.sheets.units import Units, peel
from travel.vocabulary.lexicon import fold

LONGEST = 80
_SHORT = {
    "halbpensions?": "hp",
    "vollpensions?": "vp",
    "einzelzimmer(?=.)|(?<=.)einzelzimmer": "ez",
}
_TAKE_PERCENT = (amounts.charge, amounts.signed, amounts.share, amounts.vat)


class Meaning(NamedTuple):
    column: Column
    units: Units
    is_own_name: bool = False


class Choices:
    """What a person has said about the files."""

    def __init__(
        self,
        columns: Mapping[str, str] | None = None,
        ignored: Iterable[str] = (),
        hidden_rows: bool | None = None,
    ) -> None:
        self._columns = {_key(heading): name for heading, name in (columns or {}).items()}
        self._ignored = set(map(_key, ignored))
        self.hidden_rows = hidden_rows

    def ignores(self, heading: str) -> bool:
        return bool(self._ignored) and _key(heading) in self._ignored

    def meaning(self, sheet: Sheet, heading: str) -> Meaning | None:
        """A choice may have been made for another sheet, so it never outweighs a column's name."""
        usual = _meaning(sheet, heading[:LONGEST])
        if usual and usual.is_own_name and usual.column in sheet.columns:
            return usual
        if self.ignores(heading):
            return None
        chosen = self._columns and self._columns.get(_key(heading))
        if chosen and (meant := _meaning(sheet, chosen)):
            # The person has said what the amount is for, but not that francs are euros.
            return Meaning(meant.column, peel(heading[:LONGEST])[1]._replace(per=frozenset()))
        return usual


def _key(heading: str) -> str:
    return fold(heading[:LONGEST]) + "".join(re.findall("[%€$£]", heading[:LONGEST]))


@lru_cache(maxsize=4096)
def _meaning(sheet: Sheet, heading: str) -> Meaning | None:
    if not heading:
        return None
    spellings = _spellings(sheet)
    has_sign = set(heading) & set("%€$£")
    if not has_sign and (column := spellings.get((_stem(heading), frozenset()))):
        return Meaning(column, Units(), fold(heading) == fold(column.name))
    rest, units = peel(heading)
    stem, per = _stem(rest), units.per
    if not stem and units.net and units.currency is None and "%" in heading:
        return _meaning(sheet, heading.replace("%", ""))
    for named in (per, per - {"nacht"}, frozenset[str]()):
        if (column := spellings.get((stem, named))) and _takes(column, units, per - named):
            return Meaning(column, units, stem == fold(column.name) and units == Units())
    return None


def _takes(column: Column, units: Units, per: frozenset[str]) -> bool:
    if units.percent and column.parse not in _TAKE_PERCENT:
        return False
    if column.is_money:
        return column.per is None or per <= set(column.per.split())
    return not (units.currency or units.net or per - {"tag"})


def _stem(words: str) -> str:
    stem = fold(words)
    for long, short in _SHORT.items():
        stem = re.sub(long, short, stem)
    return stem


@cache
def _spellings(sheet: Sheet) -> dict[tuple[str, frozenset[str]], Column]:
    found = {}
    for column in sheet.readable:
        for heading in filter(None, (column.name, *column.also.split(","))):
            found[_stem(heading), frozenset[str]()] = column
            rest, units = peel(heading)
            if units.per and rest:
                found[_stem(rest), units.per] = column
    return found
