"""The editor's forms, and its search of the catalogue."""

from fastapi import APIRouter, Request, Response

from nordlicht.typed.edits import EDITS, edit, fields_of, typed
from nordlicht.web.guard import App, EditDesk, SubmitDesk
from nordlicht.web.pages import addresses
from nordlicht.web.pages.changing import Change
from nordlicht.web.pages.forms import Filled
from nordlicht.web.pages.paging import Sought
from nordlicht.web.pages.rendering import render
from nordlicht.web.pages.trip_view import chosen, matches, trips_of
from travel.editing import SetParty
from travel.editing.edits import AnyEdit
from travel.messages.bad_fields import BadFields
from travel.model.party import Klasse

router = APIRouter(prefix=addresses.RUN)

_OF_A_CLASS = ("name", "personen", "alter", "frei")


@router.post("/trip")
async def edit_trip(change: Change) -> Response:
    form = change.form
    given = _party(form) if form.text("edit") == "set-party" else _edit(form)
    run = await change.desk.edit_trip(change.lauf, given, version=change.seen)
    shown, day = form.text("variante"), form.text("tag")
    if given.edit == "add-variant":
        shown = run.anfrage.varianten[-1].name
    elif given.edit == "change-variant":
        shown = given.name or shown
    place = f"day-{day}" if day.isdecimal() else "quotes" if "quote" in given.edit else "trip"
    return await change.done(run, shown, place)


@router.get("/items")
async def find_items(
    request: Request,
    app: App,
    desk: EditDesk,
    lauf: str,
    q: Sought = "",
    variante: Sought = "",
    tag: int = 0,
) -> Response:
    """The list under a day's search field."""
    trip = chosen(trips_of(await desk.show(lauf)), variante)
    return render(request, "trip/matches.html", {"matches": await matches(app, trip, q, tag)})


@router.post("/copy")
async def copy(desk: SubmitDesk, change: Change) -> Response:
    return await change.done(await desk.copy(change.lauf, anreise=change.form.day("anreise")))


def _edit(form: Filled) -> AnyEdit:
    """An empty field clears its value only if the person emptied it."""
    name, edited = form.text("edit"), form.edited
    fields = fields_of(EDITS[name]) if name in EDITS else {}
    texts = {
        field: ("ja" if form.ticked(field) else "nein")
        if info.annotation is bool
        else form.text(field)
        for field, info in fields.items()
        if form.text(field) or field in edited
    }
    return edit(name, texts)


def _party(form: Filled) -> SetParty:
    """A row without people is no class. Rows that nobody touched leave the classes as they are."""
    classes = []
    for row in range(1, len(form.typed)):
        if form.text(f"personen-{row}") in ("", "0"):
            continue
        try:
            texts = {name: form.text(f"{name}-{row}") for name in _OF_A_CLASS}
            escorts = "ja" if form.ticked(f"begleitung-{row}") else "nein"
            known = form.text(f"shown.name-{row}") or escorts == "ja"
            classes.append(typed(Klasse, texts | ({"begleitung": escorts} if known else {})))
        except BadFields as error:
            raise BadFields({f"{name}-{row}": why for name, why in error.fields.items()}) from None
    touched = {name.rpartition("-")[0] for name in form.edited}
    fields: dict[str, object] = {}
    if touched & {*_OF_A_CLASS, "begleitung"}:
        fields = {"klassen": classes, "freiplaetze": sum(one.frei for one in classes) or None}
    if "einzelzimmer" in form.edited:
        fields["einzelzimmer"] = form.number("einzelzimmer") if form.text("einzelzimmer") else None
    lists: dict[str, str] = {
        name: form.text(name) for name in ("zimmer", "extras") if name in form.edited
    }
    return SetParty.model_validate(fields | typed(SetParty, lists).given(*lists))
