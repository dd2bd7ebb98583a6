"""The worksheet that carries profiles out of the catalogue and back in. It has no photos."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from travel.catalog.profiles import Profil
from travel.catalog.rates import Sparte
from travel.catalog.sheets.problems import BadSheets, Problem
from travel.catalog.sheets.table import Table
from travel.messages import BadInput, say
from travel.messages.bad_fields import BadFields
from travel.places import Ort, distinct_name, resolve_place

_TITLE, _TOWN = "Profile", "ort"
_HEADER = ("name", "ort", "profil_fuer", *Profil.model_fields)
_KINDS: dict[str, Sparte | None] = {_TOWN: None, **{one: one for one in get_args(Sparte)}}


class Described(NamedTuple):
    sparte: Sparte | None
    """None for a town."""
    name: str
    ort: Ort | None
    profil: Profil


def add_profiles(book: Any, described: Iterable[Described]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    page = book.create_sheet(_TITLE)
    for letter in "ABCDEFGHI":
        page.column_dimensions[letter].width = 28
        page.column_dimensions[letter].number_format = "@"
    page.append(_HEADER)
    for sparte, name, ort, profil in described:
        values = (name, ort and distinct_name(ort), sparte or _TOWN, *vars(profil).values())
        texts = ("" if v is None else ILLEGAL_CHARACTERS_RE.sub(" ", str(v)) for v in values)
        cells = [WriteOnlyCell(page, text) for text in texts]
        for cell in cells:
            cell.data_type, cell.number_format = "s", "@"  # a description is never a formula
        page.append(cells)


def is_profile_sheet(table: Table) -> bool:
    return bool(table.rows) and tuple(table.rows[0].cells[:3]) == _HEADER[:3]


def read_profiles(table: Table, *, hidden_rows: bool) -> Iterator[tuple[Described, Problem]]:
    """Each with the note for the case that its supplier is unknown. Raises `BadSheets`."""
    header, *rows = table.rows
    for number, cells in rows:
        if number in table.hidden_rows and not hidden_rows:
            continue
        row = {str(name): str(cell) for name, cell in zip(header.cells, cells, strict=False)}
        try:
            one = _described({name: cell for name, cell in row.items() if name and cell})
        except BadInput as refusal:
            raise BadSheets([table.problem(refusal.text, number)]) from None
        yield one, table.problem(say("No such supplier, passed over."), number)


def _described(row: dict[str, str]) -> Described:
    name, town, kind = (row.pop(column, "") for column in _HEADER[:3])
    if kind not in _KINDS:
        raise BadFields({_HEADER[2]: say("It can be {choices}.", choices=", ".join(_KINDS))})
    ort = None if kind == "bahn" else resolve_place(town)
    try:
        return Described(_KINDS[kind], name, ort, Profil.model_validate(row))
    except ValidationError as error:
        raise BadFields.of(error.errors()) from None
