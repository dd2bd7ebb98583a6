"""A commit as one transactional batch.

The batch is built on a guess of how its items stand, and fails unless the guess is right. Only
then are they read: either an expectation has failed, or the batch is built again.
"""

import asyncio
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from memory.clock import Clock
from memory.stores.cosmos import pieces
from memory.stores.cosmos.container import Container, Item, Operation, Rejected
from memory.stores.cosmos.heads import HEAD_FIELDS, Head, RecentHeads
from memory.stores.cosmos.items import Packed, item_id
from memory.stores.records import Check, Conflict, Delete, Step, StoreError, target, verify

ATTEMPTS = 20
Heads = Mapping[str, Head | None]


@dataclass(frozen=True)
class Transaction:
    container: Container
    recent: RecentHeads
    clock: Clock
    partition: str
    steps: Mapping[str, Step]
    """By the id of the item, as is `packed`."""
    packed: Mapping[str, Packed]

    async def commit(self) -> None:
        heads: Heads = {name: self.recent.guess(self.partition, name) for name in self.steps}
        if any(one.pieces for one in self.packed.values()) or not self._plausible(heads):
            heads = await self._look()
        for attempt in range(ATTEMPTS):
            self._verify(heads)
            try:
                return await self._send(heads, contested=attempt > 1)
            except Rejected:
                await asyncio.sleep(random.uniform(0, 0.01 * attempt))
                heads = await self._look()
            except StoreError:
                if not self._landed(heads := await self._look()):
                    raise
            # The SDK sends a batch again when the answer to it was lost.
            if self._landed(heads):
                return None
        raise StoreError("Too many others are writing the same records. Try again.")

    async def _send(self, heads: Heads, *, contested: bool) -> None:
        now = self.clock()
        own = {name: self._operations(name, heads[name], contested) for name in self.steps}
        holds = [own[name][0] for name, step in self.steps.items() if isinstance(step, Check)]
        dropped = pieces.litter(self.partition, self._dropped_pieces(heads), now)
        listing: list[Operation] = [("create", (dropped,), {})] if dropped["names"] else []
        async with pieces.staged(self.container, [*self.packed.values()], holds, now) as taking:
            batch = [operation for operations in own.values() for operation in operations]
            results = await self.container.batch(self.partition, [*batch, *taking, *listing])
        last = -1
        for name, operations in own.items():
            last += len(operations)
            self.recent.note(self.partition, name, self._after(name, heads[name], results[last]))
        if listing:
            await pieces.clear(self.container, dropped)

    def _operations(self, name: str, head: Head | None, contested: bool) -> list[Operation]:
        step = self.steps[name]
        if head is None:
            if isinstance(step, Delete):  # a batch has no other way to insist on absence
                nothing = {"id": name, "mandantId": self.partition}
                return [("create", (nothing,), {}), ("delete", (name,), {})]
            return [("create", (self.packed[name].item,), {})]
        hold = head.hold(self.clock())
        if isinstance(step, Check):
            return [hold]
        # Others' holds keep changing a busy item's ETag, and must not starve an erasure.
        first, condition = ([hold], {}) if contested else ([], {"if_match_etag": head.etag})
        if isinstance(step, Delete):
            return [*first, ("delete", (name,), condition)]
        return [*first, ("replace", (name, self.packed[name].item), condition)]

    def _dropped_pieces(self, heads: Heads) -> list[str]:
        return [
            piece
            for name, head in heads.items()
            if head and not isinstance(self.steps[name], Check)
            for piece in pieces.piece_ids(head.write, head.pieces)
        ]

    def _after(self, name: str, before: Head | None, result: Item) -> Head | None:
        if name in self.packed:
            return Head.of(self.packed[name].item | {"_etag": result["eTag"]})
        held = before and isinstance(self.steps[name], Check)
        return replace(before, etag=result["eTag"]) if before and held else None

    async def _look(self) -> Heads:
        sql = f"SELECT {HEAD_FIELDS} FROM c WHERE ARRAY_CONTAINS(@ids, c.id)"
        rows = await self.container.query(self.partition, sql, {"ids": [*self.steps]})
        heads = dict.fromkeys(self.steps) | {row["id"]: Head.of(row) for row in rows}
        for name, head in heads.items():
            self.recent.note(self.partition, name, head)
        return heads

    def _verify(self, heads: Heads) -> None:
        now = self.clock()
        for name, step in self.steps.items():
            head = heads[name]
            verify(step, head.living_version(now) if head else None)

    def _plausible(self, heads: Heads) -> bool:
        try:
            self._verify(heads)
        except Conflict:
            return False
        return True

    def _landed(self, heads: Heads) -> bool:
        writes = {one.item["write"] for one in self.packed.values()}
        return any(head and head.write in writes for head in heads.values())


def by_item(steps: Sequence[Step]) -> dict[str, Step]:
    return {item_id(*target(step)): step for step in steps}
