"""The forms that decide about a run."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from nordlicht.web.guard import App, ApproveDesk
from nordlicht.web.pages import addresses
from nordlicht.web.pages.changing import Change
from nordlicht.web.pages.forms import Filled
from nordlicht.web.pages.rendering import render
from nordlicht.web.pages.review import review
from travel.statements import derive
from workflows.run.state import Versand

router = APIRouter(prefix=addresses.RUN)


@router.post("/approve")
async def approve(request: Request, app: App, desk: ApproveDesk, change: Change) -> Response:
    # The page with the preview would name the newest revision, which nobody has looked at.
    current = (await desk.state(change.lauf)).revision == change.seen
    if current and _unseen(change.form):
        return await review(request, app, desk, change.lauf, _preview(change.form))
    said = change.form.text("statement")
    await desk.approve(change.lauf, revision=change.seen, statement=said)
    return await change.done()


@router.post("/remember")
async def remember(request: Request, app: App, desk: ApproveDesk, change: Change) -> Response:
    if _unseen(change.form):
        return await review(request, app, desk, change.lauf, _preview(change.form))
    await desk.add_statement(change.lauf, change.form.text("statement"))
    return await change.done()


@router.post("/preview")
async def preview(request: Request, _: ApproveDesk, change: Change) -> Response:
    """For the page's script, while the approver types."""
    return render(request, "run/preview.html", _preview(change.form))


@router.post("/reject")
async def reject(change: Change) -> Response:
    await change.desk.reject(change.lauf, reason=change.form.text("text"), revision=change.seen)
    return await change.done()


@router.post("/mark")
async def mark(change: Change) -> Response:
    versand: Versand = TypeAdapter(Versand).validate_python(change.form.text("versand"))
    await change.desk.mark(change.lauf, versand, revision=change.seen)
    return await change.done()


def _unseen(form: Filled) -> bool:
    """Whether there is a statement whose effect has not been shown."""
    said = form.text("statement")
    return bool(said) and said != form.text("previewed")


def _preview(form: Filled) -> dict[str, object]:
    said = form.text("statement")
    return {"preview": derive(said) if said else None, "previewed": said}
