"""A body that is too large for an item lies in pieces beside it, in the same partition.

Pieces are written before the transaction that names them, and removed after the one that drops
them. A litter item lists them for as long as no record does, so a crash leaves nothing unfound.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from uuid import uuid4

from memory.stores.cosmos.container import Container, Item, Operation, Rejected
from memory.stores.cosmos.items import Packed, stamp

PIECE, LITTER = "~piece", "~litter"
ABANDONED_AFTER = timedelta(hours=1)


def piece_ids(write: str, count: int) -> list[str]:
    return [f"{write}n{number}" for number in range(count)]


def litter(partition: str, names: Sequence[str], now: datetime) -> Item:
    """It has no time to live: once it has expired, `purge` clears it with what it lists."""
    return {
        "id": uuid4().hex,
        "mandantId": partition,
        "kind": LITTER,
        "expires": stamp(now + ABANDONED_AFTER),
        "names": list(names),
        "taken": False,
    }


async def gather(container: Container, item: Item) -> list[str] | None:
    """None if one is gone, as happens when the record has just been replaced."""
    pieces = []
    for name in piece_ids(item["write"], item["pieces"]):
        if (piece := await container.read(item["mandantId"], name)) is None:
            return None
        pieces.append(piece["data"])
    return pieces


@asynccontextmanager
async def staged(
    container: Container, packed: Sequence[Packed], holds: Sequence[Operation], now: datetime
) -> AsyncIterator[list[Operation]]:
    """Yields the operations with which the transaction takes the pieces over.

    Each piece is written under the transaction's `holds`, so none arrives after an erasure.
    """
    pieces = [piece for one in packed for piece in _pieces(one)]
    if not pieces:
        yield []
        return
    partition = pieces[0]["mandantId"]
    listed = litter(partition, [piece["id"] for piece in pieces], now)
    still_ours: Operation = (
        "patch",
        (listed["id"], _taken(False)),
        {"filter_predicate": "FROM c WHERE c.taken = false"},
    )
    await container.batch(partition, [*holds, ("create", (listed,), {})])
    try:
        for piece in pieces:
            await container.batch(partition, [*holds, still_ours, ("upsert", (piece,), {})])
        yield [still_ours, ("delete", (listed["id"],), {})]
    except Exception:
        await clear(container, listed)
        raise


async def clear(container: Container, listed: Item) -> None:
    """Taking the litter first stops its writer, should that only be slow."""
    partition = listed["mandantId"]
    try:
        await container.batch(partition, [("patch", (listed["id"], _taken(True)), {})])
    except Rejected:
        return  # the transaction went through after all, or someone else is clearing up
    for name in (*listed["names"], listed["id"]):
        await container.delete(partition, name)


def _pieces(packed: Packed) -> list[Item]:
    shared = {name: packed.item[name] for name in ("mandantId", "expires", "ttl")}
    names = piece_ids(packed.item["write"], len(packed.pieces))
    return [
        {"id": name, "kind": PIECE, **shared, "data": data}
        for name, data in zip(names, packed.pieces, strict=True)
    ]


def _taken(value: bool) -> list[Item]:
    return [{"op": "set", "path": "/taken", "value": value}]
