"""Secrets that stand for an account: sessions, API tokens and one-time links."""

import hashlib
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from memory.clock import Clock
from memory.stores.records import Conflict, Delete, Put, Record, Search, Store
from travel.model.values import Value

PARTITION = "~zugang"
"""No mandantId has a tilde."""

Kind = Literal["session", "token", "link"]


class Key(Value):
    id: str
    """The secret's hash. It names the key, and opens nothing."""
    user: str
    account: str
    """So that a key does not open a later account of the same name."""
    label: str
    created: datetime
    expires: datetime

    @property
    def short_id(self) -> str:
        return self.id[:12]


@dataclass(frozen=True)
class Issued:
    key: Key
    secret: str = field(repr=False)


def digest(secret: str) -> str:
    """A secret has 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Keys:
    _store: Store
    _clock: Clock
    _kind: Kind

    async def issue(self, user: str, account: str, life: timedelta, label: str = "") -> Issued:
        secret, now = f"nl_{secrets.token_urlsafe(32)}", self._clock()
        key = Key(
            id=digest(secret),
            user=user,
            account=account,
            label=label,
            created=now,
            expires=now + life,
        )
        record = Record(self._kind, key.id, key.model_dump(mode="json"), expires=key.expires)
        await self._store.commit(PARTITION, [Put(record)])
        return Issued(key, secret)

    async def find(self, secret: str) -> Key | None:
        record = await self._store.get(PARTITION, self._kind, digest(secret))
        return Key.model_validate(record.body) if record else None

    async def spend(self, secret: str) -> Key | None:
        """Finds the key and ends it. Of several who try at once, one gets it."""
        if (record := await self._store.get(PARTITION, self._kind, digest(secret))) is None:
            return None
        try:
            await self._store.commit(PARTITION, [Delete(self._kind, record.id, record.version)])
        except Conflict:
            return None
        return Key.model_validate(record.body)

    async def of(self, account: str) -> list[Key]:
        """The newest first."""
        search = Search(self._kind, "created", [PARTITION], where={"account": [account]})
        return [Key.model_validate(record.body) for _, record in await self._store.search(search)]

    async def revoke(self, key: Key) -> None:
        await self._store.commit(PARTITION, [Delete(self._kind, key.id)])

    async def revoke_all(self, account: str) -> None:
        for key in await self.of(account):
            await self.revoke(key)
