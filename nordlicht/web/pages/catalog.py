"""The catalogue: browsing it, and what has changed lately."""

from fastapi import APIRouter, Request, Response

from nordlicht.application.app import Nordlicht
from nordlicht.catalog import SupplierPage
from nordlicht.web import limits
from nordlicht.web.guard import App, CatalogKeeper
from nordlicht.web.pages.catalog_labels import SPARTEN, column_label
from nordlicht.web.pages.forms import Form
from nordlicht.web.pages.paging import SIZE, PageNumber, Paging, Sought
from nordlicht.web.pages.rendering import render, see
from nordlicht.web.uploads import read_files
from travel.catalog.rates import Sparte

router = APIRouter(prefix="/catalog")


@router.get("")
async def catalog_page(
    request: Request, app: App, sparte: Sparte = "unterkunft", q: Sought = "", page: PageNumber = 1
) -> Response:
    return await _page(request, app, sparte, q, page)


@router.post("/import")
async def upload_files(request: Request, app: App, _: CatalogKeeper, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    key = await app.catalog.staging.begin(await read_files(form.files, limits.CATALOG))
    address = f"/catalog/uploads/{key}"
    if "x-requested-with" in request.headers:  # whose script would follow a redirect in vain
        return Response(status_code=202, headers={"location": address})
    return see(address)


@router.post("/undo")
async def undo(request: Request, app: App, _: CatalogKeeper, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    await app.catalog.undo(form.text("change"))
    return see("/catalog?saved=undone")


@router.post("/forget")
async def forget(request: Request, app: App, user: CatalogKeeper, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    await app.catalog.forget_heading(form.text("heading"), person=user.name)
    return see("/catalog?saved=last")


@router.post("/remove")
async def remove(request: Request, app: App, user: CatalogKeeper, form: Form) -> Response:
    form.page = lambda: _page(request, app)
    gone = (await app.catalog.remove(form.text("name"), person=user.name)).lieferanten
    return see(f"/catalog?saved=last&sparte={gone[0].sparte if gone else 'unterkunft'}")


async def _page(
    request: Request, app: Nordlicht, sparte: Sparte = "unterkunft", q: str = "", page: int = 1
) -> Response:
    async def listed(paging: Paging) -> SupplierPage:
        return await app.catalog.suppliers(q, sparte=sparte, offset=paging.offset, limit=SIZE)

    found = await listed(hoped := Paging(page, page * SIZE))
    if (paging := Paging(page, found.gesamt)).offset != hoped.offset:
        found = await listed(paging)
    values = {
        "summary": await app.catalog.summary(),
        "suppliers": found.lieferanten,
        "sparte": sparte,
        "sparten": SPARTEN,
        "column_label": column_label,
        "q": q,
        "paging": paging,
        "saved": request.query_params.get("saved"),
    }
    return render(request, "catalog/list.html", values)
