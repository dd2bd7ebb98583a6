import pytest

from memory.stores.cosmos import Account, CosmosStore
from tests.cosmos import KEY


@pytest.fixture
async def replica(cosmos, clock):
    """Opens a further store on the stand-in, which knows nothing of what the others have seen."""
    opened = []

    def open_one():
        opened.append(CosmosStore(Account(cosmos.url, "nordlicht", KEY), clock))
        return opened[-1]

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
async def store(replica):
    """These tests meddle with the service, so they never run on a real account."""
    opened = replica()
    await opened.census("tsv")
    return opened
