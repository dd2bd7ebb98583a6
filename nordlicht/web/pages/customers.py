"""Customers: their runs, what is remembered of them, their policy, and their erasure."""

from fastapi import APIRouter, Request, Response
from pydantic import JsonValue

from nordlicht.typed.values import json_or_text
from nordlicht.web.guard import (
    AdministerCustomer,
    AdministeredMandant,
    App,
    CurrentUser,
    EditCustomer,
    ReadCustomer,
)
from nordlicht.web.pages import addresses
from nordlicht.web.pages.forms import Filled, Form
from nordlicht.web.pages.paging import SIZE, PageNumber, Paging, Sought
from nordlicht.web.pages.record_labels import RECORDS
from nordlicht.web.pages.rendering import render, see
from routing.constraints import KINDS, UnsupportedConstraint, parse_constraint
from travel.messages import BadInput, say
from travel.messages.bad_fields import BadFields

_HINTS = {
    "data_location": say("Such as EU, or DE, CH."),
    "language": say("A code such as de or en."),
    "max_cost": say("A number such as 0.05."),
    "max_latency_ms": say("A whole number such as 2000."),
}

router = APIRouter()


@router.get("/customers")
async def customers_page(
    request: Request, app: App, user: CurrentUser, q: Sought = "", page: PageNumber = 1
) -> Response:
    names = [name for name in await app.customers(user.visible) if q.strip().lower() in name]
    paging = Paging(page, len(names))
    inboxes = {name: app.inbox([name]) for name in names[paging.offset : paging.last]}
    rows = [(name, await one.count(), await one.runs(limit=1)) for name, one in inboxes.items()]
    return render(request, "customers.html", {"q": q, "paging": paging, "rows": rows})


@router.get(addresses.CUSTOMER)
async def customer_page(
    request: Request, app: App, customer: ReadCustomer, page: PageNumber = 1
) -> Response:
    inbox = app.inbox([customer.id])
    paging = Paging(page, await inbox.count())
    policy, version = await customer.versioned_policy()
    values = {
        "mandant": customer.id,
        "hints": _HINTS,
        "version": version,
        "saved": "saved" in request.query_params,
        "paging": paging,
        "runs": await inbox.runs(offset=paging.offset, limit=SIZE),
        "preferences": await customer.entries("vorlieben"),
        "policy": {name: _as_typed(policy.get(name, "")) for name in KINDS},
    }
    return render(request, "customer.html", values)


@router.post(addresses.CUSTOMER + "/forget")
async def forget(customer: EditCustomer, form: Form) -> Response:
    await customer.forget(form.text("entry"))
    return see(addresses.customer(customer.id))


@router.post(addresses.CUSTOMER + "/policy")
async def set_policy(
    request: Request, app: App, user: CurrentUser, customer: AdministerCustomer, form: Form
) -> Response:
    form.page = lambda: customer_page(request, app, customer)
    policy = {name: _as_meant(name, form) for name in KINDS if form.text(name)}
    await customer.set_policy(policy, user.name, version=form.text("version") or "unknown")
    return see(addresses.customer(customer.id) + "?saved=policy")


@router.post(addresses.CUSTOMER + "/erase")
async def erase(request: Request, app: App, name: AdministeredMandant, form: Form) -> Response:
    async def again() -> Response:
        return await customer_page(request, app, await app.customer(name))

    form.page = again
    if form.text("confirm").lower() != name:
        raise BadInput(say("Nothing was erased. To confirm, type exactly {name}.", name=name))
    return render(request, "erasure.html", {"report": await app.erase(name), "records": RECORDS})


def _as_typed(value: JsonValue) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _as_meant(name: str, form: Filled) -> JsonValue:
    typed = form.text(name)
    value: JsonValue = [part.strip() for part in typed.split(",")] if "," in typed else typed
    if name == "max_latency_ms":
        value = form.number(name)
    elif name == "max_cost":
        value = json_or_text(typed.replace(",", "."))
    try:
        parse_constraint(name, value, "policy")
    except UnsupportedConstraint:
        why = say("This cannot be evaluated.")
        raise BadFields({name: why}) from None
    return value
