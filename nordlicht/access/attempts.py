"""Limits the guessing of passwords, across all replicas."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from memory.clock import Clock
from memory.stores.records import Conflict, Expect, Put, Record, Step, Store
from nordlicht.access.keys import PARTITION, digest
from travel.messages import Refused, say

KIND = "attempts"
WINDOW = timedelta(minutes=15)

BY_NAME_AND_ADDRESS, BY_ADDRESS, BY_NAME = 5, 30, 50
"""One address alone cannot lock an account for everybody else."""


class Throttled(Refused):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = ceil(wait.total_seconds())
        minutes = ceil(self.seconds / 60)
        super().__init__(
            say("Too many attempts to sign in. Try again in {minutes} min.", minutes=minutes)
        )


@dataclass(frozen=True)
class Attempts:
    _store: Store
    _clock: Clock

    async def begin(self, name: str, address: str) -> None:
        """Counts before the password is checked, so that parallel guesses count too."""
        await self._count(_limits(name, address), +1)

    async def succeeded(self, name: str, address: str) -> None:
        await self._count(_limits(name, address), -1)

    async def _count(self, limits: Mapping[str, int], by: int) -> None:
        while True:
            steps = [await self._step(key, most, by) for key, most in limits.items()]
            try:
                return await self._store.commit(PARTITION, steps)
            except Conflict:
                continue

    async def _step(self, key: str, most: int, by: int) -> Step:
        now, before = self._clock(), await self._store.get(PARTITION, KIND, key)
        count = max((before.body["count"] if before else 0) + by, 0)
        until = before.expires if before and before.expires else now + WINDOW
        if count > most:
            raise Throttled(until - now)
        record = Record(KIND, key, {"count": count}, expires=until)
        return Put(record, before.version if before else Expect.NOTHING)


def _limits(name: str, address: str) -> dict[str, int]:
    """Hashed, since people do type their password into the field for the name."""
    return {
        digest(repr((name, address))): BY_NAME_AND_ADDRESS,
        digest(repr((None, address))): BY_ADDRESS,
        digest(repr((name, None))): BY_NAME,
    }
