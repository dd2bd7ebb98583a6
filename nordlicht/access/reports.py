"""What commands and the API tell of accounts and tokens. No hash is part of it."""

from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from nordlicht.access.accounts import Account
from nordlicht.access.keys import Issued, Key
from nordlicht.access.user import ROLES, Role
from travel.model.values import Value


class AccountReport(Value):
    name: str
    roles: list[Role]
    mandants: list[str] | None
    """Null is every customer."""
    sign_in: Literal["provider", "password", "link"]

    @classmethod
    def of(cls, account: Account) -> Self:
        user = account.user
        return cls(
            name=user.name,
            roles=[role for role in ROLES if role in user.roles],
            mandants=user.visible,
            sign_in="provider" if account.subject else "password" if account.password else "link",
        )


class TokenReport(Value):
    id: str
    label: str
    created: datetime
    expires: datetime

    @classmethod
    def of(cls, key: Key) -> "TokenReport":
        return TokenReport(
            id=key.short_id, label=key.label, created=key.created, expires=key.expires
        )


class NewToken(TokenReport):
    token: str = Field(repr=False)
    """Shown this once."""

    @classmethod
    def issued(cls, issued: Issued) -> Self:
        return cls(**dict(TokenReport.of(issued.key)), token=issued.secret)


class NewLink(Value):
    url: str = Field(repr=False)
    expires: datetime

    @classmethod
    def issued(cls, issued: Issued, origin: str) -> Self:
        return cls(url=f"{origin}/sign-in/link?code={issued.secret}", expires=issued.key.expires)
