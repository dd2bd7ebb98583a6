"""Reads one version of the catalogue."""

from collections.abc import Sequence

from memory.stores.records import Expect
from nordlicht.catalog.layout import DEPOTS, RAIL, Directory, Index, Listing, Pointer, squares
from nordlicht.catalog.shards import Shards
from travel.catalog.depots import serving
from travel.catalog.neighbours import neighbours
from travel.catalog.rates import Katalog, Programmpunkt
from travel.catalog.suppliers import Lieferant, joined, name_key, suppliers_of
from travel.places import Ort, covers


class Edition:
    def __init__(self, shards: Shards, pointer: Pointer, version: str | Expect) -> None:
        self.shards, self.pointer, self.version = shards, pointer, version

    async def index(self, square: str) -> Index:
        key = self.pointer.indexes.get(square)
        return await self.shards.read(key, Index) if key else Index()

    async def listings(self) -> tuple[Listing, ...]:
        key = self.pointer.directory
        return (await self.shards.read(key, Directory)).listings if key else ()

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        towns = [
            (slot.ort, slot.shard)
            for square in squares(ziel)
            for slot in (await self.index(square)).slots.values()
            if slot.ort
        ]
        keys = [shard for town, shard in towns if covers(ziel, town)]
        depots = {s.ort: s.shard for s in (await self.index(DEPOTS)).slots.values() if s.ort}
        keys += [depots[depot] for depot in serving(start, depots)]
        keys += [slot.shard for slot in (await self.index(RAIL)).slots.values()]
        rates = joined([await self.shards.read(key, Katalog) for key in keys])
        return rates.model_copy(update={"nachbarorte": neighbours(ziel, (t for t, _ in towns))})

    async def items(self, listings: Sequence[Listing]) -> tuple[Programmpunkt, ...]:
        found: list[Programmpunkt] = []
        for one in listings:
            key = (await self.index(one.address.square)).slots[one.address.slot].shard
            there, name = await self.shards.read(key, Katalog), name_key(one.name)
            found += (item for item in there.programm if name_key(item.name) == name)
        return tuple(found)

    async def suppliers(self, listings: Sequence[Listing]) -> tuple[Lieferant, ...]:
        found: dict[str, Lieferant] = {}
        for square, slot in {listing.address for listing in listings}:
            key = (await self.index(square)).slots[slot].shard
            found |= {one.id: one for one in suppliers_of(await self.shards.read(key, Katalog))}
        return tuple(found[listing.id] for listing in listings)
