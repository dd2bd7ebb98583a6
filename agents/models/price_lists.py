"""A model copies a price list into rows. Code keeps only the figures that the list holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from agents.models.asking import Question, ask
from agents.models.model import Model
from memory.team.view import View
from travel.catalog.figures import amount_stands_in, amounts, day_stands_in, figures
from travel.catalog.proposal import ProposedCell, ProposedRow
from travel.language.quoting import locate
from travel.messages import Text, say

MOST_ROWS = 40
_LONGEST_PASSAGE = 300
_FEWEST_TOKENS = 8000
_OWN_WORDS = ("posten", "wirkung", "je")
_NOT_GROSS_EUROS = re.compile(
    r"\b(?:CHF|GBP|USD|CZK|PLN|DKK|SEK|NOK|HUF|Franken|Kč|zł)\b|[£$]"
    r"|(?i:\bnetto|\b(?:zzgl|zuzüglich|exkl)\b.{0,30}(?:mwst|ust\b|steuer))"
)
_INSTRUCTIONS = (
    "`document` is a supplier's price list. Copy it into rows of the sheets below: one row for "
    "each season, vehicle, band or item, and one row of `konditionen` for every further charge, "
    "discount or minimum. Give each cell as `spalte`, `wert` and `beleg`. `beleg` is the shortest "
    "passage that shows the value and what it is for, copied letter by letter. Never compute, "
    "round or guess a figure, and leave out what the list does not state. Write `inkl.` for what "
    "is included. State `waehrung` unless prices are in euros, and `zzgl_mwst` if they are net."
)

Columns = Mapping[str, Mapping[str, str]]
"""By sheet and column, what the column means."""


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Cell(_Shape):
    spalte: str
    wert: str
    beleg: str


class _Row(_Shape):
    blatt: str
    zellen: list[_Cell]


class _Answer(_Shape):
    zeilen: list[_Row]


async def read_price_list(
    model: Model, text: str, columns: Columns, budget: int
) -> tuple[tuple[ProposedRow, ...], tuple[str, ...]]:
    """The rows, and the lines that they leave unused. Raises `GaveUp`."""
    sheets = (
        f"Sheet `{sheet}`:\n" + "\n".join(f"- {name}: {hint}" for name, hint in hints.items())
        for sheet, hints in columns.items()
    )
    question = Question("planer", "\n".join([_INSTRUCTIONS, *sheets]), _Answer)
    roomy = replace(model, max_tokens=max(model.max_tokens, _FEWEST_TOKENS))
    view = View({}, (), 0, budget)
    answer, _ = await ask(roomy, question, view, {"document": text}, lambda answer: answer)
    rows = tuple(
        ProposedRow(blatt=row.blatt, zellen=cells)
        for row in answer.zeilen[:MOST_ROWS]
        if (cells := dict(_cells(row, text, columns.get(row.blatt, {}))))
    )
    return rows, _unused(rows, text)


def _cells(row: _Row, text: str, columns: Mapping[str, str]) -> Iterator[tuple[str, ProposedCell]]:
    for cell in row.zellen:
        if cell.spalte in columns and (value := cell.wert.strip()[:_LONGEST_PASSAGE]):
            found = locate(cell.beleg, text) if len(cell.beleg) <= _LONGEST_PASSAGE else None
            passage = text[found] if found else ""
            why = _refusal(cell.spalte, value, passage, text)
            yield cell.spalte, ProposedCell(wert=value, beleg=passage, abgelehnt=why)


def _refusal(column: str, value: str, passage: str, text: str) -> Text | None:
    if not passage and (figures(value) or column not in _OWN_WORDS):
        return say("“{value}” is refused: the document has no such passage.", value=value)
    is_day = column in ("von", "bis")
    if day_stands_in(value, passage, text) if is_day else amount_stands_in(value, passage):
        return None
    return say("“{value}” is refused: this figure is not in its passage.", value=value)


def _unused(rows: tuple[ProposedRow, ...], text: str) -> tuple[str, ...]:
    cells = [cell for row in rows for cell in row.zellen.values() if not cell.abgelehnt]
    taken = [(locate(cell.beleg, text), figures(cell.wert)) for cell in cells]
    places = [
        at
        for at, amount in amounts(text)
        if not any(span and span.start <= at < span.stop and amount in used for span, used in taken)
    ]
    if not any(row.taken().keys() & {"waehrung", "zzgl_mwst"} for row in rows):
        places += (found.start() for found in _NOT_GROSS_EUROS.finditer(text))
    lines = text.split("\n")
    return tuple(dict.fromkeys(lines[text.count("\n", 0, at)].strip() for at in sorted(places)))
