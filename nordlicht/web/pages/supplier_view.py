"""What the page of a supplier, of a town or of a new supplier shows."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Literal, cast, get_args
from urllib.parse import quote, urlencode

from fastapi import Depends, Request, Response
from pydantic import ValidationError

from nordlicht.application.app import Nordlicht
from nordlicht.catalog import Booking, SupplierRecord, UnknownSupplier
from nordlicht.typed.bookings import BOOKING, booking
from nordlicht.web import limits
from nordlicht.web.guard import App
from nordlicht.web.pages.catalog_labels import SPARTEN, column_label, value_label
from nordlicht.web.pages.rendering import render, see
from nordlicht.web.problems import problem_of
from travel.catalog.merging import OF_THE_HOUSE, lapsing
from travel.catalog.profiles import MOST_PHOTOS
from travel.catalog.proposal import Proposal
from travel.catalog.rates import Einheit, Sparte, Wirkung
from travel.catalog.sheets.columns import SHEETS
from travel.catalog.sheets.hints import hint
from travel.messages import BadInput, say
from travel.model.labels import CHOICES
from workflows.errors import NotFound

Kind = Literal["suppliers", "towns", "new"]
TERMS = "konditionen"
OF_ALL_ROWS = ("name", "ort", "standort")
BY_KEY = {str(sheet.key): sheet for sheet in SHEETS}
_KEPT_IN_ADDRESS = (*BOOKING, "list")
_TRIAL_IN = timedelta(days=90)


def shared_columns(sheet: str) -> list[str]:
    """Those that describe the supplier, and not one of its rows."""
    shared = (*OF_ALL_ROWS, *OF_THE_HOUSE) if sheet == "unterkunft" else OF_ALL_ROWS
    return [column.name for column in BY_KEY[sheet].columns if column.name in shared]


def own_columns(sheet: str) -> list[str]:
    shared = [*shared_columns(sheet), "sparte"]
    return [column.name for column in BY_KEY[sheet].columns if column.name not in shared]


@dataclass
class SupplierView:
    """The address carries the trial booking and the price list, so that both outlast a save."""

    request: Request
    app: App
    kind: Kind
    key: str

    @property
    def name(self) -> str:
        return self.key if self.kind == "suppliers" else ""

    @property
    def ort(self) -> str | None:
        return self.key if self.kind == "towns" else None

    async def record(self) -> SupplierRecord:
        try:
            return await self.app.catalog.supplier(self.name, self.ort)
        except UnknownSupplier as unknown:
            raise NotFound(unknown.text) from None

    async def sparte(self) -> Sparte:
        if self.kind == "new" and self.key in SPARTEN:
            return cast(Sparte, self.key)
        if self.kind != "suppliers" or not (one := (await self.record()).lieferant):
            raise NotFound(say("There is no such page."))
        return one.sparte

    async def price_list(self) -> Proposal | None:
        key = self.request.query_params.get("list")
        return await self.app.catalog.staging.held(key[:40]) if key else None

    def query(self, **changes: str) -> str:
        kept = {k: v for k, v in self.request.query_params.items() if k in _KEPT_IN_ADDRESS}
        stated = {name: value for name, value in (kept | changes).items() if value}
        return f"?{urlencode(stated)}" if stated else ""

    def path(self) -> str:
        return f"/catalog/{self.kind}/{quote(self.key, safe='')}"

    def saved(self, record: SupplierRecord, **changes: str) -> Response:
        path = f"/catalog/suppliers/{record.lieferant.id}" if record.lieferant else self.path()
        return see(path + self.query(saved="last", **changes))

    async def page(self) -> Response:
        record = None if self.kind == "new" else await self.record()
        values = {
            "view": self,
            "record": record,
            "warning": lapsing(record.lieferant) if record and record.lieferant else None,
            "sparte": None if self.kind == "towns" else await self.sparte(),
            "summary": await self.app.catalog.summary(),
            "price_list": await self.price_list(),
            "saved": self.request.query_params.get("saved"),
            "whose": urlencode({"name": self.name, "ort": self.ort or ""}),
            **(await self._trial(self.app) if self.kind == "suppliers" else {}),
            "sparten": SPARTEN,
            "TERMS": TERMS,
            "GROUPS": CHOICES["gruppenart"],
            "EFFECTS": get_args(Wirkung),
            "UNITS": get_args(Einheit),
            "PHOTOS": limits.PHOTOS,
            "MOST_PHOTOS": MOST_PHOTOS,
            "shared_columns": shared_columns,
            "own_columns": own_columns,
            "required": lambda sheet: [column.name for column in BY_KEY[sheet].required],
            "column_label": column_label,
            "value_label": value_label,
            "hint": hint,
        }
        return render(self.request, "catalog/supplier.html", values)

    async def _trial(self, app: Nordlicht) -> dict[str, object]:
        asked = {k: v[:200] for k, v in self.request.query_params.items() if k in BOOKING}
        day = (app.clock().date() + _TRIAL_IN).isoformat()
        asked = asked or {"tag": day, "naechte": "2", "erwachsene": "25", "km": "300"}
        try:
            tried = await app.catalog.trial(self.key, Booking.model_validate(booking(asked)))
        except (BadInput, ValidationError) as error:
            return {"asked": asked, "trial": None, "trial_fault": problem_of(error).text}
        return {"asked": asked, "trial": tried, "trial_fault": None}


View = Annotated[SupplierView, Depends()]
