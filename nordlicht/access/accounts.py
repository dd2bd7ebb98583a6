"""Accounts, in the store that every replica shares."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from pydantic import Field

from memory.stores.records import Conflict, Delete, Expect, Put, Record, Store
from nordlicht.access.keys import PARTITION, digest
from nordlicht.access.user import Grant, User, user_name
from travel.messages import Refused, say
from travel.model.values import Value
from workflows.errors import NotFound

KIND = "account"


class Account(Value):
    id: str
    user: User
    password: str | None = Field(default=None, repr=False)
    """Its hash."""
    subject: str | None = None
    """Issuer and subject, if the account is the identity provider's."""


@dataclass(frozen=True)
class Accounts:
    _store: Store

    async def add(
        self, name: str, grant: Grant, *, password: str | None = None, subject: str | None = None
    ) -> Account:
        user = User(name=user_name(name), roles=grant.roles, mandants=grant.mandants)
        account = Account(id=uuid4().hex, user=user, password=password, subject=subject)
        try:
            await self._put(account, Expect.NOTHING)
        except Conflict:
            raise Refused(
                say("The account {name} exists already. Choose another name.", name=user.name)
            ) from None
        return account

    async def find(self, name: str) -> Account | None:
        record = await self._store.get(PARTITION, KIND, digest(user_name(name)))
        return Account.model_validate(record.body) if record else None

    async def get(self, name: str) -> Account:
        return Account.model_validate((await self._record(name)).body)

    async def all(self) -> list[Account]:
        found = (Account.model_validate(r.body) for r in await self._store.select(PARTITION, KIND))
        return sorted(found, key=lambda account: account.user.name)

    async def regrant(self, name: str, grant: Grant) -> Account:
        user = User(name=user_name(name), roles=grant.roles, mandants=grant.mandants)
        return await self._change(name, lambda _: {"user": user})

    async def withdraw(self, mandant: str) -> None:
        """Takes the customer out of every account that names it."""

        def without(account: Account) -> dict[str, Any]:
            left = account.user.mandants and account.user.mandants - {mandant}
            return {"user": account.user.model_copy(update={"mandants": left})}

        for account in await self.all():
            if mandant in (account.user.mandants or ()):
                with suppress(NotFound):
                    await self._change(account.user.name, without)

    async def set_password(self, name: str, hashed: str) -> Account:
        return await self._change(name, lambda _: {"password": hashed})

    async def remove(self, name: str) -> Account:
        record = await self._record(name)
        await self._store.commit(PARTITION, [Delete(KIND, record.id)])
        return Account.model_validate(record.body)

    async def _change(self, name: str, changes: Callable[[Account], dict[str, Any]]) -> Account:
        while True:
            record = await self._record(name)
            account = Account.model_validate(record.body)
            account = account.model_copy(update=changes(account))
            try:
                await self._put(account, record.version)
            except Conflict:
                continue
            return account

    async def _record(self, name: str) -> Record:
        name = user_name(name)
        if record := await self._store.get(PARTITION, KIND, digest(name)):
            return record
        raise NotFound(say("There is no account {name}. Check the list of users.", name=name))

    async def _put(self, account: Account, expect: str | Expect) -> None:
        # Cosmos DB forbids some characters of a mail address in an id.
        record = Record(KIND, digest(account.user.name), account.model_dump(mode="json"))
        await self._store.commit(PARTITION, [Put(record, expect)])
