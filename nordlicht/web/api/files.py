"""A run's documents, and what was sent for it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from nordlicht.web.api.bodies import RUN
from nordlicht.web.guard import ReadDesk
from nordlicht.web.uploads import DOCUMENTS, download
from travel.mail import Sendung
from travel.messages import say
from workflows.errors import NotFound

router = APIRouter(tags=["files"])

Ordinal = Annotated[int, Path(ge=1, le=1_000_000)]


@router.get(
    RUN + "/export/{form}",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in DOCUMENTS.values()}}},
)
async def export(
    desk: ReadDesk,
    lauf: str,
    form: Literal["pdf", "docx", "xlsx", "eml"],
    revision: Annotated[int | None, Query(ge=1, le=1_000_000)] = None,
) -> Response:
    """The offer, or as `xlsx` the internal costing."""
    revision = revision or (await desk.state(lauf)).revision
    data = await desk.export(lauf, f".{form}", revision=revision)
    return download(data, f"{lauf}-{revision}.{form}", DOCUMENTS[form])


@router.get(RUN + "/deliveries")
async def list_deliveries(desk: ReadDesk, lauf: str) -> list[Sendung]:
    """The text of the request and of all that followed, in the order in which it came."""
    return await desk.deliveries(lauf)


@router.get(
    RUN + "/deliveries/{delivery}/files/{number}",
    response_class=Response,
    responses={200: {"content": {"application/octet-stream": {}}}},
)
async def download_file(desk: ReadDesk, lauf: str, delivery: Ordinal, number: Ordinal) -> Response:
    """A file as it was uploaded. Both numbers count from 1."""
    files = await desk.uploads(lauf, delivery)
    if number > len(files):
        raise NotFound(
            say(
                "Delivery {delivery} of this run has no file {number}.",
                delivery=delivery,
                number=number,
            )
        )
    return download(files[number - 1].data, files[number - 1].name)
