"""The forms that decide about a run."""

from fastapi import APIRouter, Request, Response

from nordlicht.web.guard import App, ApproveDesk
from nordlicht.web.pages import addresses
from nordlicht.web.pages.changing import Change
from nordlicht.web.pages.forms import Filled
from nordlicht.web.pages.rendering import render
from nordlicht.web.pages.review import review
from workflows.commands.approve import Approve
from workflows.commands.discard import Discard
from workflows.commands.mark import Mark
from workflows.commands.reject import Reject
from workflows.commands.statement import AddStatement

router = APIRouter(prefix=addresses.RUN)


@router.post("/approve")
async def approve(request: Request, app: App, desk: ApproveDesk, change: Change) -> Response:
    if await _needs_preview(change):
        return await review(request, app, desk, change.lauf, await _preview(app, change.form))
    return await change.do(Approve(statement=change.form.text("statement")))


@router.post("/remember")
async def remember(request: Request, app: App, desk: ApproveDesk, change: Change) -> Response:
    if await _needs_preview(change):
        return await review(request, app, desk, change.lauf, await _preview(app, change.form))
    return await change.do(AddStatement(statement=change.form.text("statement")))


@router.post("/preview")
async def preview(request: Request, app: App, _: ApproveDesk, change: Change) -> Response:
    """For the page's script, while the approver types."""
    return render(request, "run/preview.html", await _preview(app, change.form))


@router.post("/reject")
async def reject(change: Change) -> Response:
    return await change.do(Reject(reason=change.form.text("text")))


@router.post("/discard")
async def discard(change: Change) -> Response:
    return await change.do(Discard())


@router.post("/mark")
async def mark(change: Change) -> Response:
    form = change.form
    chosen = form.number("accepted") if form.text("accepted") else None
    return await change.do(
        Mark.model_validate({"versand": form.text("versand"), "variante": chosen})
    )


async def _needs_preview(change: Change) -> bool:
    """A stale form gets its refusal instead: the preview's page would name the newest version."""
    said = change.form.text("statement")
    unseen = bool(said) and said != change.form.text("previewed")
    return unseen and (await change.desk.state(change.lauf)).version == change.seen


async def _preview(app: App, form: Filled) -> dict[str, object]:
    said = form.text("statement")
    return {"preview": await app.preview(said) if said else None, "previewed": said}
