"""What the store does when the service throttles, pages oddly, or loses an answer."""

from datetime import timedelta

import pytest

from memory.erasure import erase
from memory.mandant import Mandant
from memory.stores.cosmos.account import THROTTLE_RETRIES
from memory.stores.records import (
    FORMAT,
    Check,
    Conflict,
    Delete,
    Expect,
    Put,
    Record,
    Search,
    StoreError,
)
from tests.cosmos.protocol import Answer
from tests.cosmos.server import THROTTLED
from tests.memory.cosmos.meddling import after, answering, at, failing, mend
from tests.memory.test_store_contract import fill, note


@pytest.mark.parametrize("operation", ["batch", "read", "query"])
async def test_throttling_is_waited_out(store, cosmos, operation):
    at(cosmos, operation, range(3), answering(THROTTLED))
    record = note("a")
    await store.commit("tsv", [Put(record)])
    assert [await store.get("tsv", "notiz", "a")] == await store.select("tsv") == [record]
    assert [exchange.status for exchange in cosmos.log].count(429) == 3


@pytest.mark.parametrize(
    "throttled", [THROTTLED, Answer(207, [{"statusCode": 429, "retryAfterMilliseconds": 1}])]
)
async def test_throttling_that_does_not_end_is_given_up_with_a_remedy(store, cosmos, throttled):
    at(cosmos, "batch", range(999), answering(throttled))
    with pytest.raises(StoreError, match="throughput"):
        await store.commit("tsv", [Put(note("a"))])
    assert [exchange.status for exchange in cosmos.log].count(
        throttled.status
    ) == 1 + THROTTLE_RETRIES
    assert await store.census("tsv") == {}


async def test_an_empty_page_is_not_the_end(store, cosmos):
    await fill(store, "tsv", 120)
    await store.commit("chor", [Put(Record("lauf", "a", {"wann": "1"}))])
    cosmos.service.empty_pages = True
    assert len(await store.select("tsv")) == await store.tally(Search("notiz", "wann")) == 120
    assert len(await store.search(Search("lauf", "wann"))) == 1
    assert await store.partitions() == ["chor", "tsv"]
    assert (await erase(store, "tsv")).erased == {"notiz": 120}
    assert list(cosmos.container.items("tsv")) == []


async def test_a_write_whose_answer_is_lost_counts_as_done(store, cosmos):
    def lost(request, serve):
        serve(request)
        return failing(408)(request, serve)

    def sent_twice(request, serve):
        serve(request)
        return serve(request)

    for key, mishap in (("a", lost), ("b", sent_twice)):
        at(cosmos, "batch", [0], mishap)
        await store.commit("tsv", [Put(note(key), Expect.NOTHING)])
    assert await store.census("tsv") == {"notiz": 2}


async def test_a_write_that_meets_another_in_progress_is_repeated(store, cosmos):
    at(cosmos, "batch", [0], failing(449))
    await store.commit("tsv", [Put(note("a"))])
    assert await store.census("tsv") == {"notiz": 1}


@pytest.mark.parametrize("status", [400, 401, 403, 413, 500])
async def test_an_error_quotes_nothing_that_the_service_said(store, cosmos, status):
    at(cosmos, "batch", range(999), failing(status))
    with pytest.raises(StoreError, match="Cosmos DB at") as raised:
        await store.commit("tsv", [Put(note("a"))])
    assert "Petra" not in str(raised.value)
    assert raised.value.__cause__ is None
    assert raised.value.__suppress_context__


async def test_what_a_replica_last_saw_never_decides_a_write(store, replica):
    first, second, other = note("a"), note("a"), replica()
    await store.commit("tsv", [Put(first)])
    await other.commit("tsv", [Put(second, first.version), Put(note("b"))])
    for stale in (Put(note("a"), first.version), Check("notiz", "a", first.version)):
        await store.commit("tsv", [Put(first)])
        await other.commit("tsv", [Put(second)])
        with pytest.raises(Conflict):
            await store.commit("tsv", [stale])
    await other.commit("tsv", [Delete("notiz", "a")])
    await store.commit("tsv", [Put(first, Expect.NOTHING), Delete("notiz", "b")])
    assert await other.select("tsv") == [first]


async def test_a_customer_who_never_stops_writing_can_be_erased(store, replica, cosmos, clock):
    busy = await Mandant.find_or_create(replica(), clock, "tsv")
    interrupt = after(lambda: busy.commit([Put(note("a"))]))

    def meddle(request, serve):
        closing = b'geschlossen\\":true' in request.body
        return interrupt(request, serve) if closing else serve(request)

    cosmos.meddle = meddle
    assert (await erase(store, "tsv")).remaining == 0


async def test_an_interrupted_wipe_leaves_the_customers_own_record(store, cosmos, clock):
    await Mandant.find_or_create(store, clock, "tsv")
    await fill(store, "tsv", 60)
    at(cosmos, "batch", [1], failing(403))
    with pytest.raises(StoreError):
        await store.wipe("tsv", last="mandant")
    mend(cosmos)
    assert await store.census("tsv") == {"mandant": 1, "notiz": 10}


async def test_the_service_removes_a_record_on_time_however_often_it_was_checked(
    store, cosmos, clock
):
    record = note("a", expires=clock() + timedelta(days=30))
    await store.commit("tsv", [Put(record)])
    clock.advance(days=29)
    await store.commit("tsv", [Check("notiz", "a", record.version)])
    clock.advance(days=1, seconds=-1)
    assert await store.get("tsv", "notiz", "a") == record
    clock.advance(seconds=2)
    assert list(cosmos.container.items()) == []


async def test_a_lifetime_beyond_the_services_limit_is_kept_by_the_store(store, clock):
    record = note("a", expires=clock() + timedelta(days=36_500))
    await store.commit("tsv", [Put(record)])
    clock.advance(days=36_499)
    assert await store.select("tsv") == [record]
    clock.advance(days=1)
    await store.purge()
    assert await store.census("tsv") == {}


async def test_a_newer_format_is_refused(store, cosmos):
    await store.commit("tsv", [Put(note("a"))])
    (item,) = cosmos.container.items()
    assert item["id"] == "df114885e8ab0a4dee330c57887113a98139bbaf"
    item["format"] = FORMAT + 1
    with pytest.raises(StoreError, match="Upgrade"):
        await store.get("tsv", "notiz", "a")
