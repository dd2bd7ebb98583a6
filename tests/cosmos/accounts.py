"""The account on which the contract suite runs: the stand-in, or the one that a setting names."""

import os

from tests.cosmos.server import KEY

DATABASE = "nordlicht-test"
"""Fixed, so that no setting can point the suite at a database that is in use."""


async def empty_store(stand_in, clock):
    from memory.stores.cosmos import Account, CosmosStore

    url = os.environ.get("NORDLICHT_TEST_COSMOS_URL")
    if not url:
        return CosmosStore(Account(stand_in.url, DATABASE, KEY), clock)

    from azure.identity.aio import AzureCliCredential

    credential = os.environ.get("NORDLICHT_TEST_COSMOS_KEY") or AzureCliCredential()
    store = CosmosStore(Account(url, DATABASE, credential), clock)
    for partition in await store.partitions():
        await store.wipe(partition, last="")
    return store
