"""The operator's rates and timetables, shared by every process that uses one store."""

import asyncio
from base64 import b64decode
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from memory.clock import Clock, system_clock
from memory.stores.records import Conflict, Store, StoreError
from nordlicht.boundary import public
from nordlicht.catalog.directory import (
    UnknownSupplier,
    in_order,
    item_names,
    listing_of,
    matching,
    named,
    rows_of,
)
from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import Listing, StoredFeed, address
from nordlicht.catalog.next_edition import NextEdition
from nordlicht.catalog.reports import Imported, Removed, Summary, SupplierPage
from nordlicht.catalog.shards import Shards, Superseded
from nordlicht.catalog.upload import read_upload
from travel.catalog import SampleRates, sample_catalog
from travel.catalog.item_names import ItemNames
from travel.catalog.rates import Katalog, Programmpunkt, Sparte
from travel.catalog.sample import sample_items, sample_names
from travel.catalog.suppliers import Lieferant, name_key, suppliers_of
from travel.catalog.template import template
from travel.model.journey import Fahrt, Ueberfahrt
from travel.places import Ort
from travel.timetable import Fahrplan

ATTEMPTS = 25

T = TypeVar("T")


class Catalog:
    """Is `Rates` and `Trains`. Until the first rate sheet, its rates are the sample's."""

    def __init__(self, store: Store, clock: Clock = system_clock) -> None:
        self._shards, self._clock = Shards(store, clock), clock
        self._timetables: dict[str, Fahrplan] = {}
        self._named: tuple[str | None, ItemNames[Listing]] | None = None

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        async def read(edition: Edition) -> Katalog:
            own = edition.pointer.directory is not None
            return await (edition if own else SampleRates()).extract(start, ziel)

        return await self._reading(read)

    async def items_named(self, names: Sequence[str], near: Sequence[Ort] = ()) -> Katalog:
        return await self._items(lambda index: index.named(names, near))

    async def nearest_names(self, name: str, near: Sequence[Ort]) -> tuple[str, ...]:
        async def read(edition: Edition) -> tuple[str, ...]:
            own = edition.pointer.directory is not None
            return (await self._names(edition) if own else sample_names()).nearest(name, near)

        return await self._reading(read)

    async def ferries(self, crossing: Ueberfahrt) -> tuple[Programmpunkt, ...]:
        return (await self._items(lambda index: index.ferries(crossing))).programm

    @public
    async def find_items(
        self, words: str, near: Sequence[Ort] = (), limit: int = 10
    ) -> tuple[Programmpunkt, ...]:
        """Programme items whose name or town contains every word, the nearest first."""
        return (await self._items(lambda index: index.search(words, near, limit))).programm[:limit]

    async def connection(self, von: Ort, nach: Ort, ab: datetime) -> Fahrt | None:
        """From the most recently imported feed that has one."""

        async def read(edition: Edition) -> Fahrt | None:
            feeds = edition.pointer.feeds
            for gone in self._timetables.keys() - {feed.shard for feed in feeds}:
                del self._timetables[gone]
            for feed in feeds:
                if feed.umfang.von <= ab.date() <= feed.umfang.bis:
                    timetable = await self._timetable(feed.shard)
                    if fahrt := await timetable.connection(von, nach, ab):
                        return fahrt
            return None

        return await self._reading(read)

    @public
    async def import_files(self, files: Sequence[tuple[str, bytes]]) -> Imported:
        """Takes each file's name and content. Imports all of them, or raises `BadSheets`."""
        upload = await asyncio.to_thread(read_upload, files)

        async def change(edition: Edition, revision: NextEdition) -> Imported:
            known = await revision.change_suppliers(upload.suppliers) if upload.suppliers else 0
            for fahrplan in upload.feeds:
                revision.put_feed(fahrplan)
            return Imported(
                zeilen=rows_of((one.sparte, one.zeilen) for one in upload.suppliers),
                neu=len(upload.suppliers) - known,
                aktualisiert=known,
                fahrplaene=tuple(fahrplan.summary for fahrplan in upload.feeds),
                muster_beendet=bool(upload.suppliers) and edition.pointer.directory is None,
                uebergangen=upload.notes,
            )

        return await self._changing(change)

    @public
    async def remove(self, name: str, ort: str | None = None) -> Removed:
        """Takes a supplier's name or id, or a timetable's file name. `ort` parts namesakes."""

        async def change(edition: Edition, revision: NextEdition) -> Removed:
            for feed in edition.pointer.feeds:
                if name_key(feed.umfang.name) == name_key(name):
                    revision.drop_feed(feed.umfang.name)
                    return Removed(fahrplaene=(feed.umfang,))
            if not (listings := named(await edition.listings(), name, ort)):
                raise UnknownSupplier(name if ort is None else f"{name}, {ort}")
            await revision.change_suppliers(drop=listings)
            return Removed(lieferanten=await edition.suppliers(listings))

        return await self._changing(change)

    @public
    async def suppliers(
        self,
        search: str = "",
        *,
        sparte: Sparte | None = None,
        offset: int = 0,
        limit: int | None = None,
    ) -> SupplierPage:
        """Those whose name or town contains every word of `search`, ordered by name."""

        async def read(edition: Edition) -> SupplierPage:
            muster = edition.pointer.directory is None
            found = matching(_sample()[0] if muster else await edition.listings(), search, sparte)
            page = found[max(offset, 0) :][:limit]
            shown = [_sample()[1][o.id] for o in page] if muster else await edition.suppliers(page)
            return SupplierPage(lieferanten=tuple(shown), gesamt=len(found), muster=muster)

        return await self._reading(read)

    @public
    async def summary(self) -> Summary:
        pointer, _ = await self._shards.pointer()
        muster = pointer.directory is None
        return Summary(
            muster=muster,
            lieferanten=len(_sample()[0]) if muster else pointer.suppliers,
            zeilen=rows_of((o.sparte, o.rows) for o in _sample()[0]) if muster else pointer.rows,
            fahrplaene=tuple(feed.umfang for feed in pointer.feeds),
            geaendert=pointer.changed,
        )

    @staticmethod
    @public
    def template() -> bytes:
        return template()

    async def _items(self, find: Callable[[ItemNames[Any]], list[Any]]) -> Katalog:
        async def read(edition: Edition) -> Katalog:
            if edition.pointer.directory is None:
                return sample_items(find(sample_names()))
            return Katalog(programm=await edition.items(find(await self._names(edition))))

        return await self._reading(read)

    async def _names(self, edition: Edition) -> ItemNames[Listing]:
        if self._named is None or self._named[0] != edition.pointer.directory:
            self._named = (edition.pointer.directory, item_names(await edition.listings()))
        return self._named[1]

    async def _timetable(self, shard: str) -> Fahrplan:
        if shard not in self._timetables:
            stored = await self._shards.read(shard, StoredFeed, keep=False)
            self._timetables[shard] = Fahrplan.from_bytes(b64decode(stored.base64))
        return self._timetables[shard]

    async def _reading(self, read: Callable[[Edition], Awaitable[T]]) -> T:
        """Starts again if an import overtakes it, so that a result never mixes two versions."""
        for _ in range(ATTEMPTS):
            try:
                return await read(Edition(self._shards, *await self._shards.pointer()))
            except (Superseded, Conflict):
                continue
        raise StoreError("The catalogue keeps changing, or a part of it is lost. Try again.")

    async def _changing(self, change: Callable[[Edition, NextEdition], Awaitable[T]]) -> T:
        async def attempt(edition: Edition) -> T:
            revision = NextEdition(edition)
            outcome = await change(edition, revision)
            pointer = revision.pointer(self._clock())
            await self._shards.publish(pointer, edition.version, revision.new, revision.old)
            return outcome

        return await self._reading(attempt)


@cache
def _sample() -> tuple[tuple[Listing, ...], dict[str, Lieferant]]:
    suppliers = suppliers_of(sample_catalog())
    listings = in_order(listing_of(one, address(one.sparte, one.ort)) for one in suppliers)
    return listings, {one.id: one for one in suppliers}
