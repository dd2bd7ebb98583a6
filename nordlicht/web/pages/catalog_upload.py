"""An upload between its arrival and its import: progress, open questions and the preview."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from nordlicht.application.app import Nordlicht
from nordlicht.catalog.reports import Removing
from nordlicht.catalog.upload import Choices
from nordlicht.web.guard import App, CatalogKeeper
from nordlicht.web.pages.catalog_labels import column_label, value_label
from nordlicht.web.pages.forms import Form
from nordlicht.web.pages.rendering import render, see
from travel.catalog import BadSheets, Problem
from travel.catalog.comparing import FATES
from travel.messages import say
from workflows.errors import Stale

router = APIRouter(prefix="/catalog/uploads/{key}")

_IGNORE = "-"
_HIDDEN = {"yes": True, "no": False}


@router.get("")
async def upload_page(request: Request, app: App, _: CatalogKeeper, key: str) -> Response:
    return await _page(request, app, key)


@router.post("/choose")
async def choose(request: Request, app: App, _: CatalogKeeper, key: str, form: Form) -> Response:
    form.page = lambda: _page(request, app, key)
    staged = await app.catalog.staging.show(key)
    before = staged.choices
    asked = {
        heading: form.text("column." + name.removeprefix("heading."))
        for name, heading in form.typed.items()
        if name.startswith("heading.")
    }
    said = {
        heading: column
        for heading, column in (before.headings | asked).items()
        if column or heading not in asked
    }
    choices = Choices(
        remove=next((r for r in get_args(Removing) if r == form.text("remove")), before.remove),
        headings={heading: "" if to == _IGNORE else to for heading, to in said.items()},
        remember=form.text("remember") != "no" if "remember" in form.typed else before.remember,
        hidden_rows=_HIDDEN.get(form.text("hidden"), before.hidden_rows),
    )
    await app.catalog.staging.choose(staged, choices)
    return see(f"/catalog/uploads/{staged.id}")


@router.post("/confirm")
async def confirm(
    request: Request, app: App, user: CatalogKeeper, key: str, form: Form
) -> Response:
    form.page = lambda: _page(request, app, key)
    staged = await app.catalog.staging.show(key)
    if form.text("choices") != staged.choices.model_dump_json():
        raise Stale(say("The choices have changed since the preview. Check it again."))
    done = await app.catalog.staging.confirm(staged, form.text("stand"), user.name)
    sparte = next((name for name, rows in done.zeilen.items() if rows), "unterkunft")
    return see(f"/catalog?saved={'last' if done.aenderung else 'nothing'}&sparte={sparte}")


@router.post("/discard")
async def discard(app: App, _: CatalogKeeper, key: str) -> Response:
    await app.catalog.staging.discard(await app.catalog.staging.show(key))
    return see("/catalog")


async def _page(request: Request, app: Nordlicht, key: str) -> Response:
    staged = await app.catalog.staging.show(key)
    preview, more = None, False
    faults: tuple[Problem, ...] = ()
    if staged.state == "ready":
        try:
            preview = await app.catalog.staging.preview(staged)
        except BadSheets as refusal:
            faults, more = refusal.problems, refusal.more
    values = {
        "staged": staged,
        "preview": preview,
        "faults": [one for one in faults if not (one.wahl or one.verborgen)],
        "hidden": [one for one in faults if one.verborgen],
        "unknown": list({one.wahl.ueberschrift: one.wahl for one in faults if one.wahl}.values()),
        "more": more,
        "FATES": FATES,
        "IGNORE": _IGNORE,
        "column_label": column_label,
        "value_label": value_label,
    }
    return render(request, "catalog/upload.html", values)
