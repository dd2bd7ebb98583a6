"""The catalogue: browsing it, and uploading rates."""

from fastapi import APIRouter, Request, Response

from nordlicht.application.app import Nordlicht
from nordlicht.catalog import Imported
from nordlicht.web import limits
from nordlicht.web.guard import Administrator, App
from nordlicht.web.pages.forms import Form
from nordlicht.web.pages.paging import SIZE, PageNumber, Paging, Sought
from nordlicht.web.pages.rendering import render, see
from nordlicht.web.uploads import read_files
from travel.catalog.rates import Sparte
from travel.messages import say, say_as

_SPARTEN = {
    "unterkunft": say_as("sparte", "Lodging"),
    "bus": say("Coaches"),
    "bahn": say("Rail"),
    "programm": say("Programme"),
}

router = APIRouter(prefix="/catalog")


@router.get("")
async def catalog_page(
    request: Request, app: App, sparte: Sparte = "unterkunft", q: Sought = "", page: PageNumber = 1
) -> Response:
    return await _page(request, app, sparte, q, page)


@router.post("/import")
async def import_files(request: Request, app: App, _: Administrator, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    imported = await app.catalog.import_files(await read_files(form.files, limits.CATALOG))
    sparte = next((name for name, rows in imported.zeilen.items() if rows), None)
    return await _page(request, app, sparte or "unterkunft", imported=imported)


@router.post("/remove")
async def remove(request: Request, app: App, _: Administrator, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    gone = (await app.catalog.remove(form.text("name"))).lieferanten
    return see(f"/catalog?sparte={gone[0].sparte}" if gone else "/catalog")


async def _page(
    request: Request,
    app: Nordlicht,
    sparte: Sparte = "unterkunft",
    q: str = "",
    page: int = 1,
    imported: Imported | None = None,
) -> Response:
    paging = Paging(page, (await app.catalog.suppliers(q, sparte=sparte, limit=0)).gesamt)
    found = await app.catalog.suppliers(q, sparte=sparte, offset=paging.offset, limit=SIZE)
    values = {
        "summary": await app.catalog.summary(),
        "suppliers": found.lieferanten,
        "sparte": sparte,
        "sparten": _SPARTEN,
        "q": q,
        "paging": paging,
        "imported": imported,
    }
    return render(request, "catalog.html", values)
