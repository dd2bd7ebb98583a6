"""Signing in with an Azure identity, and refusing an account that is set up wrongly."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from azure.core.exceptions import ClientAuthenticationError

from memory.stores.cosmos import Account, CosmosStore
from memory.stores.records import Put, StoreError
from tests.cosmos import StandIn
from tests.cosmos.tls import self_signed
from tests.memory.test_store_contract import note
from tests.nordlicht.azure.fake_identity import TOKEN, AsyncFakeCredential

SOUND = {
    "id": "teamzustand",
    "partitionKey": {"paths": ["/mandantId"], "kind": "Hash", "version": 2},
    "defaultTtl": -1,
}


@pytest.fixture
async def cosmos(clock, tmp_path):
    with StandIn(clock, self_signed(tmp_path)) as stand_in:
        stand_in.service.tokens.add(TOKEN)
        stand_in.service.create("nordlicht", SOUND)
        yield stand_in
        # aiohttp does not wait for the TLS farewell of a request that the SDK has cancelled.
        async with asyncio.timeout(40):
            while hanging_up():
                await asyncio.sleep(0.01)


def hanging_up():
    transports = asyncio.get_running_loop()._transports.values()
    return any(one.get_extra_info("socket").fileno() >= 0 for one in transports)


@asynccontextmanager
async def opened(cosmos, credential, database="nordlicht"):
    store = CosmosStore(Account(cosmos.url, database, credential))
    try:
        yield store
    finally:
        await store.close()


async def refusal(cosmos, credential=None, database="nordlicht"):
    async with opened(cosmos, credential or AsyncFakeCredential(), database) as store:
        with pytest.raises(StoreError) as raised:
            await store.get("tsv", "notiz", "a")
    return str(raised.value)


async def test_an_identity_needs_no_key_and_is_closed_with_the_store(cosmos):
    credential, record = AsyncFakeCredential(), note("a")
    async with opened(cosmos, credential) as store:
        await store.commit("tsv-köln", [Put(record)])
        assert await store.select("tsv-köln") == [record]
    assert credential.closed


@pytest.mark.parametrize(
    ("changed", "remedy"),
    [
        ({"partitionKey": {"paths": ["/id"], "kind": "Hash", "version": 2}}, "/mandantId"),
        ({"partitionKey": {"paths": ["/mandantId"], "kind": "Hash"}}, "large key"),
        ({"defaultTtl": None}, "time to live"),
        ({"defaultTtl": 86_400}, "time to live"),
    ],
)
async def test_a_container_that_would_mix_or_lose_records_is_refused(cosmos, changed, remedy):
    cosmos.service.create("nordlicht", SOUND | changed)
    assert remedy in await refusal(cosmos)


async def test_an_account_on_which_replicas_could_read_stale_records_is_refused(cosmos):
    cosmos.service.consistency = "Session"
    assert "Strong" in await refusal(cosmos)


async def test_a_missing_database_is_not_taken_for_an_empty_one(cosmos):
    assert "cosmos.database" in await refusal(cosmos, database="nordlihct")


async def test_each_failed_sign_in_names_its_remedy(cosmos):
    class Nobody(AsyncFakeCredential):
        async def get_token(self, *scopes, **options):
            raise ClientAuthenticationError("no identity")

    assert "azure.client_id" in await refusal(cosmos, Nobody())
    assert "cosmos.key" in await refusal(cosmos, "d3Jvbmc=")
    assert "cosmos.key" in await refusal(cosmos, "not base64")
    cosmos.service.tokens.clear()
    assert "data role" in await refusal(cosmos)
