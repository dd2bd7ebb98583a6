"""Works out the shards of the catalogue's next version."""

from base64 import b64encode
from collections.abc import Sequence
from datetime import datetime
from uuid import uuid4

from nordlicht.catalog.directory import in_order, listing_of, rows_of
from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import (
    Address,
    Directory,
    Feed,
    Index,
    Listing,
    Pointer,
    Slot,
    StoredFeed,
    address,
)
from travel.catalog.rates import Katalog
from travel.catalog.suppliers import Lieferant, joined, suppliers_of, updated
from travel.model.values import Value
from travel.timetable import Fahrplan


class NextEdition:
    """Nothing is written here: `Shards.publish` takes `new`, `old` and the pointer."""

    def __init__(self, base: Edition) -> None:
        self._base, self._pointer = base, base.pointer
        self.new: dict[str, str] = {}
        self.old: list[str] = []

    def pointer(self, now: datetime) -> Pointer:
        return self._pointer.model_copy(update={"changed": now})

    async def change_suppliers(
        self, put: Sequence[Lieferant] = (), drop: Sequence[Listing] = ()
    ) -> int:
        """Returns how many of `put` were there already. Call it once."""
        listings = {listing.id: listing for listing in await self._base.listings()}
        known = sum(one.id in listings for one in put)
        work: dict[str, dict[str, dict[str, Lieferant | None]]] = {}
        for gone in drop:
            _changes_at(work, gone.address)[gone.id] = None
        for one in put:
            there = address(one.sparte, one.ort)
            if (before := listings.get(one.id)) and before.address != there:
                there = before.address  # the gazetteer has moved its town since
            _changes_at(work, there)[one.id] = one

        indexes = dict(self._pointer.indexes)
        for square, towns in work.items():
            slots = dict((await self._base.index(square)).slots)
            for town, changes in towns.items():
                kept = await self._changed(slots.pop(town, None), changes)
                for key in changes:
                    listings.pop(key, None)
                listings |= {one.id: listing_of(one, Address(square, town)) for one in kept}
                if kept:
                    shard = self._add(joined(one.tarife for one in kept))
                    slots[town] = Slot(ort=kept[0].ort, shard=shard)
            self._retire(indexes.pop(square, None))
            if slots:
                indexes[square] = self._add(Index(slots=slots))

        self._retire(self._pointer.directory)
        self._pointer = Pointer(
            indexes=indexes,
            directory=self._add(Directory(listings=in_order(listings.values()))),
            feeds=self._pointer.feeds,
            rows=rows_of((one.sparte, one.rows) for one in listings.values()),
            suppliers=len(listings),
        )
        return known

    def put_feed(self, fahrplan: Fahrplan) -> None:
        self.drop_feed(fahrplan.summary.name)
        shard = self._add(StoredFeed(base64=b64encode(fahrplan.to_bytes()).decode()))
        feeds = (Feed(umfang=fahrplan.summary, shard=shard), *self._pointer.feeds)
        self._pointer = self._pointer.model_copy(update={"feeds": feeds})

    def drop_feed(self, name: str) -> None:
        self.old += [feed.shard for feed in self._pointer.feeds if feed.umfang.name == name]
        feeds = tuple(feed for feed in self._pointer.feeds if feed.umfang.name != name)
        self._pointer = self._pointer.model_copy(update={"feeds": feeds})

    async def _changed(
        self, slot: Slot | None, changes: dict[str, Lieferant | None]
    ) -> list[Lieferant]:
        there: dict[str, Lieferant] = {}
        if slot:
            self._retire(slot.shard)
            katalog = await self._base.shards.read(slot.shard, Katalog, keep=False)
            there = {one.id: one for one in suppliers_of(katalog)}
        for key, one in changes.items():
            if one is None:
                del there[key]
            else:
                there[key] = updated(there[key], one) if key in there else one
        return list(there.values())

    def _add(self, value: Value) -> str:
        key = uuid4().hex
        self.new[key] = value.model_dump_json(exclude_defaults=True)
        return key

    def _retire(self, key: str | None) -> None:
        self.old += [key] if key else []


def _changes_at(
    work: dict[str, dict[str, dict[str, Lieferant | None]]], there: Address
) -> dict[str, Lieferant | None]:
    return work.setdefault(there.square, {}).setdefault(there.slot, {})
