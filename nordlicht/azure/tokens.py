"""Tokens for Foundry's models, fetched when needed and kept until shortly before they expire."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from nordlicht.azure import identity
from nordlicht.settings.sections import Settings

if TYPE_CHECKING:
    from azure.core.credentials import AccessToken

SCOPE = "https://ai.azure.com/.default"
_MARGIN_S = 300


class Tokens:
    """A credential that holds no connection, so nobody has to close it."""

    def __init__(self, settings: Settings, failure: Callable[[], Exception]) -> None:
        self._settings = settings
        self._failure = failure
        self._kept: dict[tuple[str, ...], AccessToken] = {}

    async def get_token(self, *scopes: str, **_: object) -> "AccessToken":
        kept = self._kept.get(scopes)
        if kept is None or kept.expires_on - time.time() < _MARGIN_S:
            kept = self._kept[scopes] = await self._fetch(scopes)
        return kept

    async def bearer(self) -> str:
        return (await self.get_token(SCOPE)).token

    async def _fetch(self, scopes: tuple[str, ...]) -> "AccessToken":
        credential = identity.async_credential(self._settings)
        from azure.core.exceptions import AzureError

        try:
            return await credential.get_token(*scopes)
        except AzureError:
            raise self._failure() from None
        finally:
            await credential.close()
