"""Erases a customer, and then looks again."""

from collections.abc import Iterable

from pydantic import BaseModel

from memory.mandant import KIND, generation, mandant_id
from memory.stores.records import Put, Store


class ErasureReport(BaseModel):
    mandantId: str
    remaining: int
    places: dict[str, int]
    """What a fresh look finds in each place, expired records included."""
    erased: dict[str, int]


async def erase(store: Store, given: str, places: Iterable[str] = ()) -> ErasureReport:
    """Can be repeated after an interruption. `places` are reported even where they are empty."""
    name = mandant_id(given)
    before = await store.census(name)
    if before:
        # From here on, no run in flight can write.
        await store.commit(name, [Put(generation(name, closed=True))])
        await store.wipe(name, last=KIND)
    return (await inspect(store, name, places)).model_copy(update={"erased": before})


async def inspect(store: Store, given: str, places: Iterable[str] = ()) -> ErasureReport:
    name = mandant_id(given)
    found = dict.fromkeys(places, 0) | await store.census(name)
    return ErasureReport(mandantId=name, remaining=sum(found.values()), places=found, erased={})
