"""Changes and decisions. Each is stored before it is answered, and the agents then go on."""

from typing import Annotated

from fastapi import APIRouter, File, Form, UploadFile

from nordlicht.web.api import change_bodies as bodies
from nordlicht.web.api.bodies import RUN
from nordlicht.web.guard import App, ApproveDesk, EditDesk
from nordlicht.web.uploads import read_delivery
from travel.statements import Ableitung
from workflows.queries.run_view import RunView

router = APIRouter(tags=["changes"])


@router.post(RUN + "/answer", status_code=202)
async def answer(desk: EditDesk, lauf: str, body: bodies.Answer) -> RunView:
    """Answers a follow-up question."""
    reply = await read_delivery(body.text, quelle=body.quelle)
    return await desk.answer(lauf, reply, revision=body.revision, version=body.version)


@router.post(RUN + "/answer/from-files", status_code=202)
async def answer_with_files(
    desk: EditDesk,
    lauf: str,
    files: Annotated[list[UploadFile], File()],
    revision: Annotated[int | None, Form()] = None,
    version: Annotated[int | None, Form()] = None,
) -> RunView:
    """Takes in a customer's reply."""
    return await desk.answer(
        lauf, await read_delivery("", files), revision=revision, version=version
    )


@router.post(RUN + "/set", status_code=202)
async def set_fields(desk: EditDesk, lauf: str, body: bodies.Fields) -> RunView:
    """Corrects fields of the request."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/revise", status_code=202)
async def revise(desk: EditDesk, lauf: str, body: bodies.ChangeRequest) -> RunView:
    """Asks for a change in words."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/edit", status_code=202)
async def edit(desk: EditDesk, lauf: str, body: bodies.Directives) -> RunView:
    """Changes price or text directly."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/trip", status_code=202)
async def edit_trip(desk: EditDesk, lauf: str, body: bodies.TripEdits) -> RunView:
    """Edits items, stops, party, variants and quotes. The list makes one revision."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/add-line", status_code=202)
async def add_line(desk: EditDesk, lauf: str, body: bodies.NewLine) -> RunView:
    """Adds a line to the costing. A discount is negative."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/remove-line", status_code=202)
async def remove_line(desk: EditDesk, lauf: str, body: bodies.OldLine) -> RunView:
    """Removes a line from the costing."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/pick", status_code=202)
async def pick(desk: EditDesk, lauf: str, body: bodies.Choice) -> RunView:
    """Takes an alternative, or a way out of no offer."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/quote", status_code=202)
async def quote(desk: EditDesk, lauf: str, body: bodies.NewQuote) -> RunView:
    """Enters a supplier's quote."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/confirm", status_code=202)
async def confirm(desk: EditDesk, lauf: str, body: bodies.Confirmation) -> RunView:
    """Confirms a must that the data cannot."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/waive", status_code=202)
async def waive(desk: EditDesk, lauf: str, body: bodies.Waiver) -> RunView:
    """Does without a must."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/replan", status_code=202)
async def replan(desk: EditDesk, lauf: str, body: bodies.Seen) -> RunView:
    """Plans again with today's rates and preferences."""
    return await desk.replan(lauf, revision=body.revision, version=body.version)


@router.post(RUN + "/discard", status_code=202)
async def discard(desk: EditDesk, lauf: str, body: bodies.Seen) -> RunView:
    """Drops the revision in work, and returns to the one before."""
    return await desk.discard(lauf, revision=body.revision, version=body.version)


@router.post(RUN + "/approve", status_code=202)
async def approve(desk: ApproveDesk, lauf: str, body: bodies.Approval) -> RunView:
    """Approves a revision. Of two who decide at once, the second gets 409."""
    return await desk.approve(
        lauf, revision=body.revision, version=body.version, statement=body.statement
    )


@router.post(RUN + "/statements", status_code=202)
async def add_statement(desk: ApproveDesk, lauf: str, body: bodies.LaterStatement) -> RunView:
    """Adds a statement to a run that is approved."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post("/statements/preview")
async def preview_statement(app: App, body: bodies.Statement) -> Ableitung:
    """What a statement would store, and what it would pass over. Stores nothing."""
    return await app.preview(body.statement)


@router.post(RUN + "/reject")
async def reject(desk: EditDesk, lauf: str, body: bodies.Rejection) -> RunView:
    """Closes a run unapproved. Where an offer stands, the run returns to it."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)


@router.post(RUN + "/mark")
async def mark(desk: EditDesk, lauf: str, body: bodies.Outcome) -> RunView:
    """Records what became of the approved offer."""
    return await desk.do(lauf, body, revision=body.revision, version=body.version)
