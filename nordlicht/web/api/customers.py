"""A customer: memory, policy, export and erasure."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from pydantic import JsonValue

from memory.erasure import ErasureReport
from memory.rights import Art
from memory.team.entries import Entry
from nordlicht.web.api.bodies import CUSTOMER
from nordlicht.web.guard import (
    AdministerCustomer,
    AdministeredMandant,
    App,
    CurrentUser,
    EditCustomer,
    ReadCustomer,
    permitted,
)
from travel.model.values import Value

router = APIRouter(tags=["customers"])


class Known(Value):
    mandantId: str


class Hit(Entry):
    score: float


class Hits(Value):
    treffer: list[Hit]
    notice: str | None
    """Why the search went by spelling although an encoder is set."""


class Indexed(Value):
    vorlieben: int


@router.get("/customers")
async def list_customers(app: App, user: CurrentUser) -> list[Known]:
    """Those that the user may see."""
    return [Known(mandantId=name) for name in await app.customers(user.visible)]


@router.put(CUSTOMER, responses={201: {"model": Known}})
async def create_customer(app: App, user: CurrentUser, mandant: str, response: Response) -> Known:
    """For a planner or an administrator. Answers 201 if the customer is new."""
    name = permitted(user, mandant, "administer" if user.may("administer") else "submit")
    response.status_code = 201 if (await app.customer(name, create=True)).new else 200
    return Known(mandantId=name)


@router.get(CUSTOMER + "/memory")
async def list_entries(customer: ReadCustomer, art: Art | None = None) -> list[Entry]:
    """The oldest first, each with its provenance."""
    return await customer.entries(art)


@router.get(CUSTOMER + "/memory/search")
async def search_memory(customer: ReadCustomer, text: str) -> Hits:
    """Searches the preferences by meaning, the closest first."""
    found = await customer.search(text)
    hits = [Hit(**dict(entry), score=score) for entry, score in found.hits]
    return Hits(treffer=hits, notice=found.notice)


@router.post(CUSTOMER + "/memory/rebuild")
async def rebuild_index(customer: AdministerCustomer) -> Indexed:
    """Builds the index anew from the preferences."""
    return Indexed(vorlieben=await customer.rebuild_index())


@router.delete(CUSTOMER + "/preferences/{entry}", status_code=204)
async def forget(customer: EditCustomer, entry: str) -> None:
    """Deletes a preference."""
    await customer.forget(entry)


@router.get(CUSTOMER + "/policy")
async def show_policy(customer: ReadCustomer, response: Response) -> dict[str, JsonValue]:
    """The constraints that bind every hand-over of this customer's text."""
    policy, version = await customer.versioned_policy()
    response.headers["etag"] = f'"{version}"'
    return policy


@router.put(CUSTOMER + "/policy")
async def set_policy(
    customer: AdministerCustomer,
    user: CurrentUser,
    policy: dict[str, JsonValue],
    if_match: Annotated[str | None, Header(description="The ETag that you saw.")] = None,
) -> dict[str, JsonValue]:
    """Replaces the policy, as with `{"data_location": "EU"}`."""
    await customer.set_policy(policy, user.name, version=if_match and if_match.strip('"'))
    return policy


@router.get(CUSTOMER + "/export")
async def export_customer(customer: AdministerCustomer) -> dict[str, Any]:
    """All that is stored about the customer."""
    return await customer.export()


@router.delete(CUSTOMER)
async def erase(app: App, name: AdministeredMandant) -> ErasureReport:
    """Erases the customer for good, and then checks."""
    return await app.erase(name)


@router.get(CUSTOMER + "/erasure")
async def check_erasure(app: App, name: AdministeredMandant) -> ErasureReport:
    """Only counts what is there."""
    return await app.check_erased(name)
