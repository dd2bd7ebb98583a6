"""The forms that make a run's next revision."""

from fastapi import APIRouter, Response

from nordlicht.typed.directives import directive
from nordlicht.web.pages import addresses
from nordlicht.web.pages.changing import Change
from nordlicht.web.pages.forms import blaming
from nordlicht.web.uploads import read_delivery
from travel.mail import Absender
from travel.messages import BadInput
from travel.messages.bad_fields import BadFields
from travel.messages.spelling import in_each
from travel.model.directives import DIRECTIVES, Zusatzposten
from workflows.commands.answer import Answer
from workflows.commands.clarify import Confirm, Waive
from workflows.commands.direct import Direct
from workflows.commands.lines import AddLine, RemoveLine
from workflows.commands.pick import Pick
from workflows.commands.replan import Replan
from workflows.commands.revise import Revise
from workflows.commands.set_fields import SetFields

router = APIRouter(prefix=addresses.RUN)


@router.post("/answer")
async def answer(change: Change) -> Response:
    form = change.form
    speaker: Absender = "reiseplanerin" if form.ticked("own") else "kundenmail"
    return await change.do(
        Answer(delivery=await read_delivery(form.text("text"), form.files, speaker))
    )


@router.post("/correct")
async def correct(change: Change) -> Response:
    form, field = change.form, change.form.text("field")
    try:
        return await change.do(
            SetFields(felder={field: form.text("value")}, assumed=form.ticked("assumed"))
        )
    except BadInput as error:
        why = error.text
        raise BadFields({"value": in_each(lambda s: why(s).removeprefix(f"{field}: "))}) from None


@router.post("/revise")
async def revise(change: Change) -> Response:
    form = change.form
    return await change.do(Revise(text=form.text("text"), agent=form.text("agent") or None))


@router.post("/pick")
async def pick(change: Change) -> Response:
    return await change.do(Pick(nummer=change.form.number("number")))


@router.post("/confirm")
async def confirm(change: Change) -> Response:
    form = change.form
    word = {
        "antwort": form.text("antwort"),
        "preis": form.amount("preis"),
        "je": form.text("je") or "gruppe",
    }
    return await change.do(Confirm.model_validate({"kennung": form.text("must"), **word}))


@router.post("/waive")
async def waive(change: Change) -> Response:
    return await change.do(Waive(kennung=change.form.text("must")))


@router.post("/direct")
async def direct(change: Change) -> Response:
    """Sets only what the person edited."""
    vorgaben = {}
    for name in sorted(change.form.edited & DIRECTIVES.keys()):
        with blaming(name):
            vorgaben[name] = directive(name, change.form.text(name))
    return await change.do(Direct(vorgaben=vorgaben))


@router.post("/add-line")
async def add_line(change: Change) -> Response:
    form = change.form
    line = {"text": form.text("text"), "preis": form.amount("preis"), "je": form.text("je")}
    return await change.do(AddLine(posten=Zusatzposten.model_validate(line)))


@router.post("/remove-line")
async def remove_line(change: Change) -> Response:
    form = change.form
    return await change.do(
        RemoveLine(posten=form.text("line"), variante=form.text("variante") or None)
    )


@router.post("/restore-lines")
async def restore_lines(change: Change) -> Response:
    return await change.do(Direct(vorgaben={"ohne_posten": None}))


@router.post("/replan")
async def replan(change: Change) -> Response:
    return await change.do(Replan())
