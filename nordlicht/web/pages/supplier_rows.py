"""The forms for a supplier's rows. A cell's field is named SHEET.ROW.COLUMN."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from fastapi import APIRouter, Response

from nordlicht.web.guard import App, CatalogKeeper
from nordlicht.web.pages.forms import Filled, Form
from nordlicht.web.pages.supplier_view import BY_KEY, TERMS, View, shared_columns
from travel.catalog import BadSheets
from travel.messages import Text, joined
from travel.messages.bad_fields import BadFields

router = APIRouter(prefix="/catalog/{kind}/{key}")

Numbered = dict[str, dict[int, dict[str, str]]]
"""By sheet and the form's number for the row, its cells."""

_CELL = re.compile(r"([a-z]+)\.([0-9]{1,4})\.(\w+)")


@router.post("/rows")
async def save_rows(app: App, user: CatalogKeeper, view: View, form: Form) -> Response:
    """Takes one changed, added or dropped row, or the values that all rows share."""
    form.page = view.page
    record, sparte = await view.record(), await view.sparte()
    rows = {sheet: dict(enumerate(some)) for sheet, some in record.zeilen.items()}
    shared = {
        name: next((row[name] for row in record.zeilen[sparte] if row.get(name)), "")
        for name in shared_columns(sparte)
    }
    for sheet, some in _typed(form).items():
        rows[sheet] = rows.get(sheet, {}) | some
    rows = _completed(rows, sparte, shared | _shared(form, sparte), form)
    with _beside_fields(rows, form):
        stand = form.text("stand")
        saved = await app.catalog.set_rows(view.key, _listed(rows), stand=stand, person=user.name)
    return view.saved(saved)


@router.post("/accept")
async def accept_rows(app: App, user: CatalogKeeper, view: View, form: Form) -> Response:
    """Takes a new supplier, or the rows that were proposed for a stored one."""
    form.page, sparte = view.page, await view.sparte()
    rows = _completed(_typed(form), sparte, _shared(form, sparte), form)
    with _beside_fields(rows, form):
        if view.kind == "new":
            saved = await app.catalog.add_supplier(_listed(rows), person=user.name)
        else:
            saved = await app.catalog.set_rows(
                view.key, _listed(rows), keep=True, stand=form.text("stand"), person=user.name
            )
    if (price_list := await view.price_list()) and price_list.vorschlag:
        read = price_list.model_copy(update={"vorschlag": ()})
        return view.saved(saved, list=await app.catalog.staging.hold(read))
    return view.saved(saved)


def _typed(form: Filled) -> Numbered:
    rows: Numbered = {}
    for field in form.typed:
        if (cell := _CELL.fullmatch(field)) and cell[1] in BY_KEY:
            rows.setdefault(cell[1], {}).setdefault(int(cell[2]), {})[cell[3]] = form.text(field)
    return rows


def _shared(form: Filled, sparte: str) -> dict[str, str]:
    return {name: form.text(name) for name in shared_columns(sparte) if name in form.typed}


def _completed(rows: Numbered, sparte: str, shared: Mapping[str, str], form: Filled) -> Numbered:
    town = shared.get("ort") or shared.get("standort", "")
    added = {sparte: shared, TERMS: {"name": shared.get("name", ""), "ort": town}}
    return {
        sheet: {
            at: {**row, **added[sheet]}
            for at, row in some.items()
            if not form.ticked(f"{sheet}.{at}.drop")
        }
        for sheet, some in rows.items()
        if sheet in added
    }


def _listed(rows: Numbered) -> dict[str, list[dict[str, str]]]:
    return {sheet: list(some.values()) for sheet, some in rows.items() if some}


@contextmanager
def _beside_fields(rows: Numbered, form: Filled) -> Iterator[None]:
    """A fault in a cell that the form does not have is told in words, above the page."""
    try:
        yield
    except BadSheets as refusal:
        faults: dict[str, Text] = {}
        for one in refusal.problems:
            numbers = list(rows.get(one.blatt or "", ()))
            at = numbers[one.zeile - 1] if one.zeile and one.zeile <= len(numbers) else None
            fields = [f"{one.blatt}.{at}.{one.spalte}", one.spalte or ""]
            if field := next((name for name in fields if name in form.typed), None):
                faults[field] = one.text
            else:
                faults[""] = joined(filter(None, [faults.get(""), one.text]), " ")
        raise BadFields(faults) from None
