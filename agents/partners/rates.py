"""A partner's rates: rows of a rate sheet, read and checked as an import would be."""

from decimal import Decimal
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, FiniteFloat, StrictBool, StrictStr, ValidationError

from agents.contract.work import GaveUp
from agents.models.faults import INVALID
from travel.catalog.depots import serving
from travel.catalog.rates import Bahntarif, Bus, Katalog, Saison
from travel.catalog.sheets.problems import BadSheets
from travel.catalog.sheets.reading import read_table
from travel.catalog.sheets.table import MOST_COLUMNS, Cell, Table, filled_rows, tidy
from travel.messages import say
from travel.places import Ort, covers

MOST_ROWS = 1000

Priced = TypeVar("Priced", Saison, Bus, Bahntarif)
Stated = StrictBool | Annotated[StrictStr, Field(max_length=1000)] | FiniteFloat | None


class Rates(BaseModel):
    tarife: Annotated[list[dict[str, Stated]], Field(max_length=MOST_ROWS)]


def rates_from(answer: object, partner: str, start: Ort, ziel: Ort) -> Katalog:
    """Only houses at the destination count, and coaches that can serve the start."""
    katalog = _read(answer, partner)
    depots = serving(start, (bus.standort for bus in katalog.busse))
    return Katalog(
        haeuser=tuple(
            haus.model_copy(update={"saisons": tuple(map(_as_partners, haus.saisons))})
            for haus in katalog.haeuser
            if covers(ziel, haus.ort)
        ),
        busse=tuple(_as_partners(bus) for bus in katalog.busse if bus.standort in depots),
        bahntarife=tuple(map(_as_partners, katalog.bahntarife)),
    )


def _read(answer: object, partner: str) -> Katalog:
    try:
        rows = Rates.model_validate(answer).tarife
    except ValidationError:
        raise GaveUp(INVALID) from None
    columns = sorted({column for row in rows for column in row})
    if len(columns) > MOST_COLUMNS:
        raise GaveUp(INVALID)
    if not rows:
        return Katalog()
    grid = [[_cell(column) for column in columns]]
    grid += [[_cell(row.get(column)) for column in columns] for row in rows]
    try:
        return read_table(Table(partner, filled_rows(grid)))
    except BadSheets as refusal:
        # The problem's own text would carry the partner's words to the planner.
        row = max((refusal.problems[0].zeile or 0) - 1, 1)
        raise GaveUp(say("rate no. {row} is invalid", row=row)) from None


def _cell(stated: Stated) -> Cell:
    match stated:
        case bool():
            return "ja" if stated else "nein"
        case float():
            return Decimal(repr(stated))
        case _:
            return tidy(stated or "")


def _as_partners(rate: Priced) -> Priced:
    fundstelle = rate.fundstelle.model_copy(update={"art": "partner", "zeile": None})
    return rate.model_copy(update={"fundstelle": fundstelle})
