"""The page of a supplier or a town, and the forms for its profile."""

from urllib.parse import quote

from fastapi import APIRouter, Response

from nordlicht.typed.bookings import profile
from nordlicht.web import limits
from nordlicht.web.guard import App, CatalogKeeper
from nordlicht.web.pages.forms import Form
from nordlicht.web.pages.paging import Sought
from nordlicht.web.pages.rendering import see
from nordlicht.web.pages.supplier_view import View
from nordlicht.web.uploads import read_file, read_files
from travel.catalog.profiles import Profil
from travel.places import distinct_name, resolve_place

router = APIRouter(prefix="/catalog")


@router.get("/towns")
async def find_town(q: Sought) -> Response:
    town = distinct_name(resolve_place(q)).replace("/", " ")
    return see(f"/catalog/towns/{quote(town, safe='')}")


@router.get("/{kind}/{key}")
async def supplier_page(view: View) -> Response:
    return await view.page()


@router.post("/{kind}/{key}/describe")
async def describe(app: App, user: CatalogKeeper, view: View, form: Form) -> Response:
    form.page = view.page
    edited = {name: form.text(name) for name in Profil.model_fields if name in form.edited}
    stated = Profil.model_validate(profile(edited))
    return view.saved(await app.catalog.describe(view.name, stated, view.ort, person=user.name))


@router.post("/{kind}/{key}/photos")
async def upload_photos(app: App, user: CatalogKeeper, view: View, form: Form) -> Response:
    form.page = view.page
    files = await read_files(form.files, limits.PHOTOS)
    return view.saved(await app.catalog.add_photos(view.name, files, view.ort, person=user.name))


@router.post("/{kind}/{key}/drop-photo")
async def drop_photo(app: App, user: CatalogKeeper, view: View, form: Form) -> Response:
    form.page, photo = view.page, form.text("photo")
    return view.saved(await app.catalog.remove_photo(view.name, photo, view.ort, person=user.name))


@router.post("/{kind}/{key}/price-list")
async def open_price_list(app: App, _: CatalogKeeper, view: View, form: Form) -> Response:
    form.page = view.page
    proposal = await app.catalog.propose(*await read_file(form.files), sparte=await view.sparte())
    return see(view.path() + view.query(list=await app.catalog.staging.hold(proposal)))
