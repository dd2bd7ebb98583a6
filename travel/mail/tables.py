"""Tables as lines that read like a form: "Ziel: Dresden"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

LONGEST_LABEL = 60

Row = Sequence[str]


def table_text(rows: Iterable[Row]) -> str:
    filled = ([cell.strip() for cell in row] for row in rows if any(map(str.strip, row)))
    lines: list[str] = []
    for wide, group in groupby(filled, lambda row: sum(map(bool, row)) > 2):
        run = list(group)
        if wide and len(run) == 2 and _is_heading_of(run[0], run[1]):
            lines += (_line(pair) for pair in zip(*run, strict=False) if pair[1])
            lines += filter(None, run[1][len(run[0]) :])
        else:
            lines += (_line(part) for row in _with_gaps_marked(run) for part in _pairs(row))
    return "\n".join(lines)


def _with_gaps_marked(rows: Iterable[Row]) -> Iterator[Row]:
    """Below a label with a value, a label without one is a field that was left empty."""
    column = None
    for row in rows:
        first, *others = (at for at, cell in enumerate(row) if cell)
        is_short = is_label(row[first]) and len(row[first].split()) <= 3
        is_gap = first == column and is_short and not others
        yield [f"{row[first].rstrip(': ')}:"] if is_gap else row
        column = first if others else column


def _is_heading_of(first: Row, second: Row) -> bool:
    """As opposed to two rows that each hold label, value, label, value."""
    labels, values = [cell for cell in first if cell], [cell for cell in second if cell]
    if not all(map(is_label, labels)) or values[0].endswith(":"):
        return False
    return len(labels) % 2 == 1 or not all(map(is_label, values[::2]))


def _pairs(row: Row) -> Iterator[Row]:
    cells = [cell for cell in row if cell]
    if all(cell.endswith(":") for cell in cells[::2]):
        yield from (cells[at : at + 2] for at in range(0, len(cells), 2))
    else:
        yield cells


def _line(cells: Row) -> str:
    if len(cells) == 2 and is_label(cells[0]):
        return f"{cells[0].rstrip(': ')}: {cells[1]}" if cells[0] else cells[1]
    # Cells of several lines are a page's layout rather than data.
    return ("\n" if any("\n" in cell for cell in cells) else " | ").join(cells)


def is_label(cell: str) -> bool:
    if len(cell) > LONGEST_LABEL or "\n" in cell:
        return False
    return cell.endswith(":") or not any(map(str.isdigit, cell))
