"""The application layer, which the command line, the pages and the API share."""

from collections.abc import Sequence
from types import TracebackType
from typing import Self

from agents.contract.member import Member
from memory import erasure
from memory.clock import Clock, system_clock
from memory.mandant import KIND, Mandant, mandant_id
from memory.stores.records import Search, Store
from nordlicht import wiring
from nordlicht.application.customer import PLACES, Customer
from nordlicht.application.desk import Desk
from nordlicht.catalog import Catalog
from nordlicht.settings.sections import Settings, load
from routing import Caller, Embedder
from workflows.engines import recovery
from workflows.errors import no_such_customer
from workflows.policy import caller_of
from workflows.queries.inbox import Inbox
from workflows.queries.run_view import RunView, view
from workflows.runtime import Progress


class Nordlicht:
    """Use it as `async with Nordlicht() as app`. What is not given comes from the settings."""

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        store: Store | None = None,
        clock: Clock = system_clock,
        members: Sequence[Member] | None = None,
    ) -> None:
        self.settings = settings = settings or load()
        self.clock = clock
        self.store = store or wiring.make_store(settings, clock)
        traced = wiring.traced(settings, self.store)
        self.catalog = Catalog(traced, clock)
        self.encoder = wiring.make_encoder(settings)
        team = members or wiring.make_members(settings)
        self.runtime = wiring.make_runtime(
            settings, traced, clock, self.catalog, self.encoder, team
        )
        self.engine = wiring.make_engine(settings, self.runtime)

    async def __aenter__(self) -> Self:
        if not self.settings.cosmos.url:  # which removes what has expired by itself
            await self.store.purge()
        return self

    async def __aexit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        at: TracebackType | None,
    ) -> None:
        await self.engine.close()
        await self.store.close()

    def desk(
        self, mandant: str, person: str, *, wait: bool = True, progress: Progress | None = None
    ) -> Desk:
        """One customer's runs, in one person's hands. Without `wait`, agents work on their own."""
        return Desk(self.runtime, self.engine, mandant_id(mandant), person, wait, progress)

    async def customer(self, mandant: str, *, create: bool = False) -> Customer:
        find = Mandant.find_or_create if create else Mandant.find
        found = await find(self.store, self.clock, mandant)
        if found is None:
            raise no_such_customer(mandant)
        return Customer(found, Embedder(self.encoder))

    async def customers(self, among: Sequence[str] | None = None) -> list[str]:
        found = await self.store.search(Search(KIND, "mandantId", partitions=among))
        return sorted(name for name, _ in found)

    async def caller(self, mandant: str) -> Caller:
        """The customer as the router sees it. One that is not stored has no policy."""
        found = await Mandant.find(self.store, self.clock, mandant)
        return await caller_of(found) if found else Caller(id=mandant_id(mandant))

    def inbox(self, mandants: Sequence[str] | None = None) -> Inbox:
        return Inbox(self.store, None if mandants is None else [mandant_id(m) for m in mandants])

    async def resume(self, *, wait: bool = True) -> list[RunView]:
        """Also removes what has expired, so a server calls it now and then."""
        files = await recovery.resume(self.runtime, self.engine, wait=wait)
        return [await view(file, self.settings.operator) for file in files]

    async def erase(self, mandant: str) -> erasure.ErasureReport:
        return await erasure.erase(self.store, mandant, PLACES)

    async def check_erased(self, mandant: str) -> erasure.ErasureReport:
        return await erasure.inspect(self.store, mandant, PLACES)
