"""The server's accounts, as an administrator manages them."""

from collections.abc import Sequence

from nordlicht.access.gate import TOKEN_DAYS, Gate
from nordlicht.access.reports import AccountReport, NewLink, NewToken, TokenReport
from nordlicht.access.user import Grant, Role
from nordlicht.boundary import all_public


@all_public
class Users:
    def __init__(self, gate: Gate, url: str | None) -> None:
        self._gate, self._url = gate, url

    async def add(
        self, name: str, *, roles: Sequence[Role], mandants: Sequence[str] | None
    ) -> AccountReport:
        """None for `mandants` is every customer, future ones too."""
        return AccountReport.of(await self._gate.add_user(name, _grant(roles, mandants)))

    async def set(
        self, name: str, *, roles: Sequence[Role], mandants: Sequence[str] | None
    ) -> AccountReport:
        return AccountReport.of(await self._gate.regrant(name, _grant(roles, mandants)))

    async def all(self) -> list[AccountReport]:
        return [AccountReport.of(account) for account in await self._gate.accounts.all()]

    async def remove(self, name: str) -> None:
        await self._gate.remove_user(name)

    async def set_password(self, name: str, password: str) -> AccountReport:
        await self._gate.set_password(name, password)
        return AccountReport.of(await self._gate.accounts.get(name))

    async def link(self, name: str, *, port: int = 8000) -> NewLink:
        """`port` is the server's, unless the setting `server.url` names its address."""
        issued = await self._gate.issue_link(name)
        return NewLink.issued(issued, self._url or f"http://127.0.0.1:{port}")

    async def token(self, name: str, *, label: str = "", days: int = TOKEN_DAYS) -> NewToken:
        return NewToken.issued(await self._gate.issue_token(name, label, days))

    async def tokens(self, name: str) -> list[TokenReport]:
        return [TokenReport.of(key) for key in await self._gate.tokens(name)]

    async def revoke(self, name: str, token: str) -> None:
        await self._gate.revoke_token(name, token)


def _grant(roles: Sequence[Role], mandants: Sequence[str] | None) -> Grant:
    return Grant.model_validate({"roles": roles, "mandants": mandants})
