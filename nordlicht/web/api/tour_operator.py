"""The operator's set-up."""

from typing import Any

from fastapi import APIRouter, HTTPException, Response, UploadFile

from nordlicht.application.tour_operator import Einrichtung
from nordlicht.web.api.bodies import Body
from nordlicht.web.guard import App, CurrentUser, OperatorAdministrator
from nordlicht.web.uploads import DOCUMENTS, download, read_files
from travel.messages import Sprache
from travel.model.tour_operator import Datei

router = APIRouter(prefix="/operator", tags=["operator"])


class OperatorChange(Body):
    veranstalter: dict[str, Any]
    """Only the fields to change. null lets one follow the settings again."""
    version: str | None = None


@router.get("")
async def show_operator(app: App, user: CurrentUser) -> Einrichtung:
    """The letterhead, terms and standard texts that the next draft gets."""
    return await app.operator.show()


@router.patch("")
async def change_operator(
    app: App, user: OperatorAdministrator, body: OperatorChange
) -> Einrichtung:
    """What is saved goes before the settings file."""
    return await app.operator.change(body.veranstalter, user.name, version=body.version)


@router.get("/preview", response_class=Response)
async def preview_operator(app: App, user: CurrentUser, sprache: Sprache = "de") -> Response:
    """A sample trip's offer as a PDF."""
    return download(await app.operator.preview(sprache), "muster.pdf", DOCUMENTS["pdf"])


@router.get("/files/{datei}", response_class=Response)
async def download_operator_file(app: App, user: CurrentUser, datei: Datei) -> Response:
    """As it was uploaded."""
    if (data := await app.operator.file(datei)) is None:
        raise HTTPException(404)
    return download(data, datei if datei == "logo" else f"{datei}.pdf")


@router.put("/files/{datei}")
async def upload_operator_file(
    app: App, user: OperatorAdministrator, datei: Datei, file: UploadFile
) -> Einrichtung:
    """The logo, the standard form of Anlage 11, or the terms and conditions."""
    data = b"".join(data for _, data in await read_files([file]))
    return await app.operator.change({}, user.name, files={datei: data})


@router.delete("/files/{datei}")
async def remove_operator_file(app: App, user: OperatorAdministrator, datei: Datei) -> Einrichtung:
    """A file that the settings name holds again."""
    return await app.operator.change({}, user.name, files={datei: None})
