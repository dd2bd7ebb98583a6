"""The Azure identity with which every service is called. No service takes a key.

Call these as `identity.credential(...)`, so that a test can put a fake in their place.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from nordlicht.settings.sections import Settings
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from azure.core.credentials import TokenCredential
    from azure.core.credentials_async import AsyncTokenCredential


def credential(settings: Settings) -> "TokenCredential":
    """Asks for no token yet. The caller closes it."""
    with azure_extra():
        from azure.identity import DefaultAzureCredential, ManagedIdentityCredential

    client = settings.azure.client_id
    return ManagedIdentityCredential(client_id=client) if client else DefaultAzureCredential()


def async_credential(settings: Settings) -> "AsyncTokenCredential":
    """Asks for no token yet. The caller closes it."""
    with azure_extra():
        from azure.identity.aio import DefaultAzureCredential, ManagedIdentityCredential

    client = settings.azure.client_id
    return ManagedIdentityCredential(client_id=client) if client else DefaultAzureCredential()


@contextmanager
def azure_extra() -> Iterator[None]:
    """Surrounds an import of what only the extra `azure` installs."""
    try:
        yield
    except ImportError as error:
        remedy = 'pip install ".[azure]"'
        raise BadInput(
            say(
                "The settings name Azure, but {name} is not installed. Run: {remedy}",
                name=str(error.name),
                remedy=remedy,
            )
        ) from None
