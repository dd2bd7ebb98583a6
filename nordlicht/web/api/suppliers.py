"""One supplier of the catalogue. `name` is its name or id, and `ort` parts namesakes."""

from typing import Annotated

from fastapi import APIRouter, File, Response, UploadFile

from nordlicht.catalog import Booking, SupplierRecord, Trial
from nordlicht.web.api.bodies import Body, Sought
from nordlicht.web.guard import App, CatalogKeeper
from nordlicht.web.limits import PHOTOS
from nordlicht.web.uploads import read_file, read_files
from travel.catalog.profiles import Profil
from travel.catalog.proposal import Proposal
from travel.catalog.rates import Sparte

router = APIRouter(prefix="/catalog", tags=["catalog"])

Files = Annotated[list[UploadFile], File()]


class NewRows(Body):
    zeilen: dict[str, list[dict[str, str]]]
    """By sheet, each row's cells by column, written as in a rate sheet."""


class ChangedRows(NewRows):
    keep: bool = False
    """Lay them over the stored rows, as an import does."""
    stand: str | None = None
    """Refuse if the rates have changed since this was read."""


class TrialBooking(Booking):
    model_config = Body.model_config


class ProfileFields(Profil):
    model_config = Body.model_config


@router.get("/supplier")
async def show_supplier(app: App, name: Sought = "", ort: Sought = "") -> SupplierRecord:
    """Its rows, profile and photos. With `ort` alone, the town's own profile."""
    return await app.catalog.supplier(name, ort or None)


@router.post("/suppliers", status_code=201)
async def add_supplier(app: App, user: CatalogKeeper, body: NewRows) -> SupplierRecord:
    """The first one ends the use of the sample."""
    return await app.catalog.add_supplier(body.zeilen, person=user.name)


@router.put("/supplier/rows")
async def set_supplier_rows(
    app: App, user: CatalogKeeper, name: Sought, body: ChangedRows
) -> SupplierRecord:
    """Replaces all of its rows."""
    return await app.catalog.set_rows(
        name, body.zeilen, keep=body.keep, stand=body.stand, person=user.name
    )


@router.post("/supplier/trial")
async def try_booking(app: App, name: Sought, body: TrialBooking, ort: Sought = "") -> Trial:
    """What the operator would pay, line by line. Nothing is stored."""
    return await app.catalog.trial(name, body, ort or None)


@router.put("/supplier/profile")
async def describe_supplier(
    app: App, user: CatalogKeeper, body: ProfileFields, name: Sought = "", ort: Sought = ""
) -> SupplierRecord:
    """Sets the fields that are sent."""
    return await app.catalog.describe(name, body, ort or None, person=user.name)


@router.post("/supplier/photos")
async def add_photos(
    app: App, user: CatalogKeeper, files: Files, name: Sought = "", ort: Sought = ""
) -> SupplierRecord:
    """They are turned upright, scaled down and stripped of their metadata."""
    photos = await read_files(files, PHOTOS)
    return await app.catalog.add_photos(name, photos, ort or None, person=user.name)


@router.get(
    "/supplier/photos/{photo}",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": {}}}},
)
async def show_photo(app: App, photo: str, name: Sought = "", ort: Sought = "") -> Response:
    """One of its `fotos`."""
    return Response(await app.catalog.photo(name, photo, ort or None), media_type="image/jpeg")


@router.delete("/supplier/photos/{photo}")
async def remove_photo(
    app: App, user: CatalogKeeper, photo: str, name: Sought = "", ort: Sought = ""
) -> SupplierRecord:
    """Takes one of its `fotos`."""
    return await app.catalog.remove_photo(name, photo, ort or None, person=user.name)


@router.post("/proposals")
async def propose_rows(
    app: App, _: CatalogKeeper, files: Files, sparte: Sparte = "unterkunft"
) -> Proposal:
    """A price list's text, and with a chat model its rows. Nothing is stored."""
    return await app.catalog.propose(*await read_file(files), sparte=sparte)
