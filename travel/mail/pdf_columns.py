"""Puts a table's rows together again where a PDF draws it column by column."""

import re
from collections import Counter

from pypdf import PageObject

from travel.mail.tables import is_label, table_text

_GAP = re.compile(r"\s{3,}")
_LABEL_WORDS = 5


def page_text(page: PageObject) -> str:
    """In the order of drawing, which keeps two columns of prose apart."""
    text = page.extract_text().strip()
    lines = [" ".join(line.split()) for line in text.splitlines()]
    if sum(map(_names_a_field, lines)) < 2:
        return text
    rows = _rows_drawn_apart(page.extract_text(extraction_mode="layout"), Counter(lines))
    if len(rows) < 2:
        return text
    taken = Counter(cell for row in rows for cell in row)
    first = next(number for number, line in enumerate(lines) if line in taken)
    rest = []
    for line in lines[first:]:
        taken[line] -= 1
        if taken[line] < 0:
            rest.append(line)
    return "\n".join([*lines[:first], table_text(rows), *rest])


def _rows_drawn_apart(layout: str, drawn: Counter[str]) -> list[list[str]]:
    """Those that begin with a label, and whose every cell was drawn as a line of its own."""
    rows = []
    for line in layout.splitlines():
        cells = [" ".join(cell.split()) for cell in _GAP.split(line.strip())]
        needed = Counter(cells)
        if (
            len(cells) > 1
            and _names_a_field(cells[0])
            and all(drawn[c] >= n for c, n in needed.items())
        ):
            drawn.subtract(needed)
            rows.append(cells)
    return rows


def _names_a_field(cell: str) -> bool:
    is_short = 0 < len(cell.split()) <= _LABEL_WORDS and not cell.endswith((",", "!", "?"))
    return is_short and is_label(cell)
