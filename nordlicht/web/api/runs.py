"""Submitting a request, and finding runs."""

import asyncio
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, File, Form, Header, Query, Response, UploadFile
from pydantic import Field

from memory.mandant import mandant_id
from memory.team.history import Ereignis
from nordlicht.web.api.bodies import CUSTOMER, RUN, Body, Limit, Offset, Sought
from nordlicht.web.guard import App, CurrentUser, ReadDesk, SubmitDesk
from nordlicht.web.uploads import read_delivery
from nordlicht.web.watching import states
from travel.model.values import Money, Value
from workflows.queries.run_view import RunView
from workflows.run.state import Freigabe, Status

router = APIRouter(tags=["runs"])

Received = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2999, 12, 31))]
Key = Annotated[
    str | None,
    Header(min_length=1, max_length=200, description="The same key again gives the same run."),
]


class Submission(Body):
    text: str
    received: Received | None = None
    """The day from which dates without a year count. Default: the mail's date, else today."""


class Copying(Body):
    anreise: date | None = None
    """Default: the same weekday a year later."""


class RunSummary(Value):
    lauf: str
    mandantId: str
    status: Status
    revision: int
    version: int
    titel: str
    ziel: str | None
    anreise: date | None
    personen: int | None
    preis_pro_person: Money | None
    frist: date | None
    freigaben: tuple[Freigabe, ...]
    eingereicht_von: str
    erstellt: datetime
    geaendert: datetime


class RunPage(Value):
    laeufe: list[RunSummary]
    gesamt: int
    """How many match, on all pages together."""


@router.get("/runs")
async def list_runs(
    app: App,
    user: CurrentUser,
    status: Annotated[list[Status], Query(default_factory=list, max_length=20)],
    mandant: str | None = None,
    search: Sought = "",
    offset: Offset = 0,
    limit: Limit = 50,
) -> RunPage:
    """The inbox, the last changed first. `search` looks in id, customer, title and destination."""
    among = user.visible
    if mandant is not None:
        among = [mandant] if user.sees(mandant_id(mandant)) else []
    inbox = app.inbox(among)
    runs = await inbox.runs(status, search, offset=offset, limit=limit)
    return RunPage(
        laeufe=[RunSummary.model_validate(run, from_attributes=True) for run in runs],
        gesamt=await inbox.count(status, search),
    )


@router.post(CUSTOMER + "/runs", status_code=202)
async def submit(
    desk: SubmitDesk, body: Submission, response: Response, idempotency_key: Key = None
) -> RunView:
    """Accepts a request, and creates the customer if need be. `Location` is the run's address."""
    delivery = await read_delivery(body.text)
    run = await desk.plan(delivery, received=body.received, key=idempotency_key)
    return _located(run, response)


@router.post(RUN + "/copy", status_code=202)
async def copy_run(desk: SubmitDesk, lauf: str, body: Copying, response: Response) -> RunView:
    """Makes a new run of the same trip on other dates. `Location` is its address."""
    return _located(await desk.copy(lauf, anreise=body.anreise), response)


@router.post(CUSTOMER + "/runs/from-files", status_code=202)
async def submit_files(
    desk: SubmitDesk,
    response: Response,
    files: Annotated[list[UploadFile], File()],
    text: Annotated[str, Form()] = "",
    received: Annotated[Received | None, Form()] = None,
    idempotency_key: Key = None,
) -> RunView:
    """The text, or without one the first file, is the request. The rest is attached to it."""
    delivery = await read_delivery(text, files)
    return _located(await desk.plan(delivery, received=received, key=idempotency_key), response)


@router.get(RUN)
async def show_run(
    desk: ReadDesk,
    lauf: str,
    wait: Annotated[
        float, Query(ge=0, le=60, description="The most seconds to wait while agents work.")
    ] = 0,
) -> RunView:
    """The run as `nordlicht show --json` prints it."""
    if wait:
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                async for _ in states(desk, lauf):
                    pass
    return await desk.show(lauf)


@router.get(RUN + "/history")
async def show_history(desk: ReadDesk, lauf: str) -> list[Ereignis]:
    """Who did what, and why the router chose whom."""
    return await desk.history(lauf)


def _located(run: RunView, response: Response) -> RunView:
    response.headers["location"] = quote("/api" + RUN.format(mandant=run.mandantId, lauf=run.lauf))
    return run
