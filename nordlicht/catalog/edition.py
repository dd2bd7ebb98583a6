"""Reads one version of the catalogue."""

from base64 import b64decode
from collections.abc import AsyncIterator, Sequence

from memory.stores.records import Expect
from nordlicht.catalog.layout import (
    DEPOTS,
    RAIL,
    Address,
    Card,
    Cards,
    Directory,
    Index,
    Listing,
    Pointer,
    StoredFile,
    shelf,
    squares,
)
from nordlicht.catalog.shards import Shards
from travel.catalog.depots import serving
from travel.catalog.neighbours import neighbours
from travel.catalog.rates import Katalog, Programmpunkt
from travel.catalog.suppliers import Lieferant, joined, name_key, only, suppliers_of
from travel.places import Ort, covers

_FEW = 200


class Edition:
    def __init__(self, shards: Shards, pointer: Pointer, version: str | Expect) -> None:
        self.shards, self.pointer, self.version = shards, pointer, version

    @property
    def is_sample(self) -> bool:
        return self.pointer.directory is None

    @property
    def stand(self) -> str:
        """Names this version to a caller."""
        return self.version if isinstance(self.version, str) else "0"

    async def index(self, square: str) -> Index:
        key = self.pointer.indexes.get(square)
        return await self.shards.read(key, Index) if key else Index()

    async def listings(self) -> tuple[Listing, ...]:
        key = self.pointer.directory
        return (await self.shards.read(key, Directory)).listings if key else ()

    async def cards(self, name: str) -> tuple[Card, ...]:
        """All that lie on the shelf of this name."""
        key = self.pointer.profiles.get(shelf(name))
        return (await self.shards.read(key, Cards)).cards if key else ()

    async def card(self, blank: Card) -> Card:
        """The stored one, if there is one."""
        return next((card for card in await self.cards(blank.name) if card.id == blank.id), blank)

    async def file(self, key: str) -> bytes:
        return b64decode((await self.shards.read(key, StoredFile, keep=False)).base64)

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        towns = {
            slot.ort: slot
            for square in squares(ziel)
            for slot in (await self.index(square)).slots.values()
            if slot.ort
        }
        slots = [slot for town, slot in towns.items() if covers(ziel, town)]
        depots = {s.ort: s for s in (await self.index(DEPOTS)).slots.values() if s.ort}
        slots += [depots[depot] for depot in serving(start, depots)]
        slots += (await self.index(RAIL)).slots.values()
        rates = joined([await self.shards.read(k, Katalog) for slot in slots for k in slot.shards])
        return rates.model_copy(update={"nachbarorte": neighbours(ziel, towns)})

    async def items(self, listings: Sequence[Listing]) -> tuple[Programmpunkt, ...]:
        return tuple(item for one in await self.suppliers(listings) for item in one.tarife.programm)

    async def suppliers(self, listings: Sequence[Listing]) -> tuple[Lieferant, ...]:
        found = {one.id: one async for one in self.walk(listings, keep=len(listings) <= _FEW)}
        return tuple(found[listing.id] for listing in listings)

    async def walk(self, listings: Sequence[Listing], *, keep: bool) -> AsyncIterator[Lieferant]:
        """Shard by shard, so that without `keep` only one of them is in memory."""
        parts: dict[tuple[Address, int], list[Listing]] = {}
        for listing in listings:
            parts.setdefault((listing.address, listing.part), []).append(listing)
        for ((square, slot), part), wanted in parts.items():
            key = (await self.index(square)).slots[slot].shards[part]
            there = await self.shards.read(key, Katalog, keep=keep)
            ids, names = {one.id for one in wanted}, {name_key(one.name) for one in wanted}
            for one in suppliers_of(only(there, names)):
                if one.id in ids:
                    yield one
