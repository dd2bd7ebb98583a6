"""What a writer must know of an item in order to replace it safely."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime

from memory.stores.cosmos.container import Item, Operation
from memory.stores.cosmos.items import stamp, ttl

HEAD_FIELDS = "c.id, c._etag, c.write, c.version, c.expires, c.pieces"
_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class Head:
    id: str
    etag: str
    write: str
    """Changes with the content. The ETag also changes when the item is only held."""
    version: str
    expires: str
    pieces: int

    @classmethod
    def of(cls, item: Item) -> "Head":
        return cls(*(item[n] for n in ("id", "_etag", "write", "version", "expires", "pieces")))

    def living_version(self, now: datetime) -> str | None:
        return self.version if stamp(now) < self.expires else None

    def hold(self, now: datetime) -> Operation:
        """Fails its batch if the content has changed.

        It is a write, because a batch ignores the conditions of its reads. Every write restarts
        the time to live, so this one sets what is left of it.
        """
        left = [{"op": "set", "path": "/ttl", "value": ttl(self.expires, now)}]
        condition = f'FROM c WHERE c.write = "{self.write}"'
        return "patch", (self.id, left), {"filter_predicate": condition}


class RecentHeads:
    """Guesses that spare a write its read. The service checks each, so a stale one is harmless."""

    def __init__(self) -> None:
        self._heads: OrderedDict[tuple[str, str], Head] = OrderedDict()

    def guess(self, partition: str, name: str) -> Head | None:
        return self._heads.get((partition, name))

    def note(self, partition: str, name: str, head: Head | None) -> None:
        self._heads.pop((partition, name), None)
        if head:
            self._heads[partition, name] = head
        if len(self._heads) > _REMEMBERED:
            self._heads.popitem(last=False)
