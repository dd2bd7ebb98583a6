"""The forms that make a run's next revision."""

from fastapi import APIRouter, Response
from pydantic import ValidationError

from nordlicht.web.pages import addresses
from nordlicht.web.pages.changing import Change
from nordlicht.web.uploads import read_delivery
from travel.mail import Absender
from travel.messages import BadInput, Text
from travel.messages.bad_fields import BadFields
from travel.model.directives import Zusatzposten
from travel.model.quotes import Lieferantenangebot

_PRICE_RULES = ("aufschlag", "marge", "zielpreis")

router = APIRouter(prefix=addresses.RUN)


@router.post("/answer")
async def answer(change: Change) -> Response:
    form = change.form
    speaker: Absender = "reiseplanerin" if form.ticked("own") else "kundenmail"
    reply = await read_delivery(form.text("text"), form.files, speaker)
    await change.desk.answer(change.lauf, reply, revision=change.seen)
    return await change.done()


@router.post("/correct")
async def correct(change: Change) -> Response:
    form = change.form
    field, assumed = form.text("field"), form.ticked("assumed")
    felder = {field: form.text("value")}
    try:
        await change.desk.set_fields(change.lauf, felder, assumed=assumed, revision=change.seen)
    except BadInput as error:
        de, en = (why.removeprefix(f"{field}: ") for why in (error.text.de, error.text.en))
        raise BadFields({"value": Text(de=de, en=en)}) from None
    return await change.done()


@router.post("/revise")
async def revise(change: Change) -> Response:
    text, agent = change.form.text("text"), change.form.text("agent") or None
    await change.desk.revise(change.lauf, text, agent=agent, revision=change.seen)
    return await change.done()


@router.post("/pick")
async def pick(change: Change) -> Response:
    await change.desk.pick(change.lauf, change.form.number("number"), revision=change.seen)
    return await change.done()


@router.post("/confirm")
async def confirm(change: Change) -> Response:
    await change.desk.confirm(change.lauf, change.form.text("must"), revision=change.seen)
    return await change.done()


@router.post("/waive")
async def waive(change: Change) -> Response:
    await change.desk.waive(change.lauf, change.form.text("must"), revision=change.seen)
    return await change.done()


@router.post("/price")
async def price(change: Change) -> Response:
    form = change.form
    counts = ("freiplaetze", "rundung", "restzahlung_tage")
    vorgaben = {
        **{r: form.amount("figure") if r == form.text("rule") else None for r in _PRICE_RULES},
        **{name: form.amount(name) for name in ("puffer", "anzahlung")},
        **{name: form.number(name) if form.text(name) else None for name in counts},
    }
    try:
        return await change.direct(vorgaben)
    except ValidationError as error:
        found = BadFields.of(error.errors()).fields.items()
        raise BadFields({"figure" if n in _PRICE_RULES else n: why for n, why in found}) from None


@router.post("/letter")
async def letter(change: Change) -> Response:
    form = change.form
    vorgaben = {
        **{
            name: form.text(name) or None for name in ("sprache", "anrede", "einleitung", "schluss")
        },
        "kurz": form.ticked("kurz"),
        "zusatzsaetze": form.lines("zusatzsaetze"),
    }
    return await change.direct(vorgaben)


@router.post("/journey")
async def journey(change: Change) -> Response:
    form = change.form
    single = ("haus", "befoerderer", "abholung", "abfahrt_ab", "rueckfahrt_ab")
    vorgaben = {
        **{name: form.text(name) or None for name in single},
        **{name: form.lines(name) for name in ("ohne_haeuser", "ohne_befoerderer", "zustiege")},
        "zweiter_fahrer": form.ticked("zweiter_fahrer"),
    }
    return await change.direct(vorgaben)


@router.post("/add-line")
async def add_line(change: Change) -> Response:
    form = change.form
    line = {"text": form.text("text"), "preis": form.amount("preis"), "je": form.text("je")}
    await change.desk.add_line(change.lauf, Zusatzposten.model_validate(line), revision=change.seen)
    return await change.done()


@router.post("/remove-line")
async def remove_line(change: Change) -> Response:
    await change.desk.remove_line(change.lauf, change.form.text("line"), revision=change.seen)
    return await change.done()


@router.post("/restore-lines")
async def restore_lines(change: Change) -> Response:
    return await change.direct({"ohne_posten": None})


@router.post("/quote")
async def quote(change: Change) -> Response:
    form = change.form
    words = ("art", "anbieter", "je", "beschreibung", "verkehrsmittel", "verpflegung", "kategorie")
    given = Lieferantenangebot.model_validate(
        {
            **{name: form.text(name) for name in words if form.text(name)},
            **{name: form.amount(name) for name in ("preis", "ez_zuschlag", "ausserhalb_eu")},
            "option_bis": form.day("option_bis"),
        }
    )
    await change.desk.quote(change.lauf, given, revision=change.seen)
    return await change.done()


@router.post("/replan")
async def replan(change: Change) -> Response:
    await change.desk.replan(change.lauf, revision=change.seen)
    return await change.done()
