"""What the store asks of an account. infra/ makes one like it, and a test compares the two."""

from dataclasses import dataclass, field
from typing import Any

from azure.core.credentials_async import AsyncTokenCredential
from azure.cosmos import PartitionKey
from azure.cosmos.aio import ContainerProxy, CosmosClient
from azure.cosmos.exceptions import CosmosResourceNotFoundError

from memory.stores.records import StoreError

CONTAINER = "teamzustand"
PARTITION_KEY = "/mandantId"
PARTITION_KEY_VERSION = 2
"""Version 1 tells keys apart by their first 101 bytes only, and a mandantId can have 128."""
DEFAULT_TTL = -1
"""Lifetimes are on, and only an item that states one expires."""
INDEXED = ("/mandantId/?", "/kind/?", "/lauf/?", "/expires/?", "/fields/*")
CONSISTENCY = "Strong"
"""A session's guarantee ends with its process, and a run goes from one process to another."""

THROTTLE_RETRIES, THROTTLE_SECONDS = 12, 30


@dataclass(frozen=True)
class Account:
    url: str
    database: str
    credential: AsyncTokenCredential | str = field(repr=False)
    """A key stands for the emulator: one replica, in which the store makes its own container."""

    def client(self) -> CosmosClient:
        return CosmosClient(
            self.url,
            self.credential,
            enable_endpoint_discovery=not isinstance(self.credential, str),
            retry_throttle_total=THROTTLE_RETRIES,
            retry_throttle_backoff_max=THROTTLE_SECONDS,
        )

    async def container(self, client: CosmosClient) -> ContainerProxy:
        """Refuses an account on which the store's promises would silently not hold."""
        if not isinstance(self.credential, str):
            await _require_consistency(client)
        container = client.get_database_client(self.database).get_container_client(CONTAINER)
        try:
            found = await container.read()
        except CosmosResourceNotFoundError:
            if not isinstance(self.credential, str):
                raise
            return await self._create(client)
        key = found["partitionKey"]
        if (key["paths"], key.get("version")) != ([PARTITION_KEY], PARTITION_KEY_VERSION):
            raise StoreError(
                f"The container {CONTAINER} has another partition key. Create it anew with "
                f"{PARTITION_KEY} as a large key (version {PARTITION_KEY_VERSION}), as infra/ does."
            )
        if found.get("defaultTtl") != DEFAULT_TTL:
            raise StoreError(
                f"The container {CONTAINER} would keep or drop records at the wrong time. "
                f'Set its time to live to "On (no default)", which is {DEFAULT_TTL}.'
            )
        return container

    async def _create(self, client: CosmosClient) -> ContainerProxy:
        indexing: dict[str, Any] = {
            "includedPaths": [{"path": path} for path in INDEXED],
            "excludedPaths": [{"path": "/*"}],
        }
        database = await client.create_database_if_not_exists(self.database)
        return await database.create_container_if_not_exists(
            CONTAINER,
            PartitionKey(PARTITION_KEY, version=PARTITION_KEY_VERSION),
            default_ttl=DEFAULT_TTL,
            indexing_policy=indexing,
        )


async def _require_consistency(client: CosmosClient) -> None:
    # The async client has no public way to read the account.
    policy = (await client._get_database_account()).ConsistencyPolicy or {}
    if (level := policy.get("defaultConsistencyLevel")) != CONSISTENCY:
        raise StoreError(
            f"The Cosmos DB account's consistency is {level}, so one replica could miss what "
            f"another wrote. Set its default consistency to {CONSISTENCY}."
        )
