"""The operator's rates and timetables, which all customers share."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, File, Response, UploadFile

from nordlicht.catalog import Imported, Removed, Summary, SupplierPage, template
from nordlicht.web.api.bodies import Limit, Offset, Sought
from nordlicht.web.guard import Administrator, App
from nordlicht.web.limits import CATALOG
from nordlicht.web.uploads import DOCUMENTS, download, read_files
from travel.catalog.rates import Programmpunkt, Sparte
from travel.places import resolve_place

router = APIRouter(prefix="/catalog", tags=["catalog"])


@router.get("")
async def show_catalog(app: App) -> Summary:
    """How much it holds, and whether it is still the sample."""
    return await app.catalog.summary()


@router.get("/suppliers")
async def list_suppliers(
    app: App,
    search: Sought = "",
    sparte: Sparte | None = None,
    offset: Offset = 0,
    limit: Limit = 50,
) -> SupplierPage:
    """Those whose name or town contains every word of `search`."""
    return await app.catalog.suppliers(search, sparte=sparte, offset=offset, limit=limit)


@router.get("/items")
async def find_items(
    app: App, search: Sought = "", near: Sought = "", limit: Limit = 10
) -> tuple[Programmpunkt, ...]:
    """Programme items by words of their name or town. Those nearest to `near` come first."""
    return await app.catalog.find_items(search, [resolve_place(near)] if near else (), limit)


@router.get(
    "/template", response_class=Response, responses={200: {"content": {DOCUMENTS["xlsx"]: {}}}}
)
async def download_template() -> Response:
    """A workbook with the columns of each rate sheet."""
    return download(await asyncio.to_thread(template), "tarife.xlsx", DOCUMENTS["xlsx"])


@router.post("/import")
async def import_files(
    app: App, _: Administrator, files: Annotated[list[UploadFile], File()]
) -> Imported:
    """Imports rate sheets and GTFS zips: all of them, or none. A refusal lists the `rows`."""
    return await app.catalog.import_files(await read_files(files, CATALOG))


@router.delete("/entries")
async def remove_entry(app: App, _: Administrator, name: Sought, ort: Sought = "") -> Removed:
    """Takes a supplier's name or id, or a timetable's file name. `ort` parts namesakes."""
    return await app.catalog.remove(name, ort or None)
