"""Copies one store into another, and compares the two. Nobody should write to either meanwhile."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from pydantic import BaseModel

from memory.mandant import KIND
from memory.stores.records import MOST_STEPS, Delete, Put, Record, Step, Store


class Difference(BaseModel):
    partition: str
    kind: str
    missing: int
    changed: int
    extra: int
    """Only the target has them."""


class Comparison(BaseModel):
    equal: int
    differences: list[Difference]

    @property
    def target_has_its_own(self) -> bool:
        """False for an empty target, and for one that an interrupted copy has left."""
        return any(difference.changed or difference.extra for difference in self.differences)


@dataclass(frozen=True)
class _Shelf:
    """One kind in one partition, which is as much as is held in memory at a time."""

    partition: str
    kind: str
    source: dict[str, Record]
    target: dict[str, Record]

    def unequal(self) -> list[Record]:
        return [record for key, record in self.source.items() if self.target.get(key) != record]

    def extra(self) -> list[str]:
        return [key for key in self.target if key not in self.source]


async def compare(source: Store, target: Store) -> Comparison:
    """Reads both in full, and compares body, run, expiry and version of each record."""
    equal, differences = 0, []
    async for shelf in _shelves(source, target):
        unequal, extra = shelf.unequal(), len(shelf.extra())
        equal += len(shelf.source) - len(unequal)
        if unequal or extra:
            changed = sum(record.id in shelf.target for record in unequal)
            differences.append(
                Difference(
                    partition=shelf.partition,
                    kind=shelf.kind,
                    missing=len(unequal) - changed,
                    changed=changed,
                    extra=extra,
                )
            )
    return Comparison(equal=equal, differences=differences)


async def copy(source: Store, target: Store) -> int:
    """Makes the target equal to the source, and returns how many records it wrote."""
    written = 0
    async for shelf in _shelves(source, target):
        steps: list[Step] = [Put(record) for record in shelf.unequal()]
        written += len(steps)
        steps += [Delete(shelf.kind, key) for key in shelf.extra()]
        for at in range(0, len(steps), MOST_STEPS):
            await target.commit(shelf.partition, steps[at : at + MOST_STEPS])
    return written


async def _shelves(source: Store, target: Store) -> AsyncIterator[_Shelf]:
    for partition in sorted({*await source.partitions(), *await target.partitions()}):
        kinds = {*await source.census(partition), *await target.census(partition)}
        # A customer's own record comes last, so that no half-copied customer can be opened.
        for kind in sorted(kinds, key=lambda kind: (kind == KIND, kind)):
            ours, theirs = [
                {record.id: record for record in await store.select(partition, kind)}
                for store in (source, target)
            ]
            yield _Shelf(partition, kind, ours, theirs)
