"""Bodies beyond an item's size: whole or not at all, and never left behind."""

import random
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta

import pytest

from memory.erasure import erase
from memory.mandant import Erased, Mandant
from memory.stores.cosmos.pieces import PIECE
from memory.stores.records import MOST_STEPS, Conflict, Expect, Put, Record, StoreError
from tests.memory.cosmos.meddling import after, at, failing, mend


def large(key="a", size=500_000, seed=0, expires=None):
    """It does not compress, and by default takes two pieces."""
    noise = b64encode(random.Random(seed).randbytes(size)).decode()
    return Record("datei", key, {"base64": noise}, "l1", expires)


async def test_a_transaction_may_be_larger_than_a_request(store):
    records = [large(f"{n:02}", 60_000, n) for n in range(MOST_STEPS)]
    await store.commit("tsv", [Put(record) for record in records])
    assert await store.select("tsv", lauf="l1") == records


async def test_replacing_leaves_no_piece_of_the_old_body(store, replica):
    await store.commit("tsv", [Put(large())])
    await replica().commit("tsv", [Put(large(seed=1))])
    assert await store.census("tsv") == {"datei": 1, PIECE: 2}
    await store.commit("tsv", [Put(large(size=1))])
    assert await store.census("tsv") == {"datei": 1}


async def test_pieces_expire_with_their_record(store, clock):
    await store.commit("tsv", [Put(large(expires=clock() + timedelta(days=1)))])
    clock.advance(days=1, seconds=1)
    assert await store.census("tsv") == {}


async def test_a_reader_gets_the_new_body_whole_if_the_old_one_goes_meanwhile(
    store, replica, cosmos
):
    new = large(seed=1)
    await store.commit("tsv", [Put(large())])
    at(cosmos, "read", [2], after(lambda: replica().commit("tsv", [Put(new)])))
    assert await store.get("tsv", "datei", "a") == new


async def test_a_missing_piece_is_an_error_and_not_a_shorter_body(store, cosmos):
    await store.commit("tsv", [Put(large())])
    piece = next(item for item in cosmos.container.items() if item["kind"] == PIECE)
    cosmos.container.single("tsv", {"operationType": "Delete", "id": piece["id"]})
    with pytest.raises(StoreError, match="missing"):
        await store.get("tsv", "datei", "a")


async def test_the_loser_of_a_race_takes_its_pieces_away(store, replica, cosmos):
    winner = large(size=1)
    at(cosmos, "batch", [3], after(lambda: replica().commit("tsv", [Put(winner)])))
    with pytest.raises(Conflict):
        await store.commit("tsv", [Put(large(), Expect.NOTHING)])
    assert await store.census("tsv") == {"datei": 1}


@pytest.mark.parametrize("batches", range(5))
async def test_a_writer_that_dies_at_any_point_leaves_one_body_and_litter_that_is_purged(
    store, cosmos, clock, batches
):
    old, new = large(), large(seed=1)
    await store.commit("tsv", [Put(old)])
    at(cosmos, "batch", range(batches, 999), failing(403))
    with suppress(StoreError):
        await store.commit("tsv", [Put(new)])
    mend(cosmos)
    clock.advance(seconds=3600)
    await store.purge()
    assert await store.select("tsv") == [new if batches == 4 else old]
    assert await store.census("tsv") == {"datei": 1, PIECE: 2}


async def test_a_writer_whose_pieces_were_purged_writes_them_again(store, replica, cosmos, clock):
    async def an_hour_later():
        clock.advance(seconds=3600)
        await replica().purge()

    record = large()
    at(cosmos, "batch", [3], after(an_hour_later))
    await store.commit("tsv", [Put(record)])
    assert await store.select("tsv") == [record]


@pytest.mark.parametrize("batches", range(4))
async def test_no_piece_arrives_after_an_erasure(store, replica, cosmos, clock, batches):
    async def erasure():
        await erase(replica(), "tsv")
        cosmos.container.written.clear()

    tsv = await Mandant.find_or_create(store, clock, "tsv")
    at(cosmos, "batch", [batches], after(erasure))
    with pytest.raises(Erased):
        await tsv.commit([Put(large())])
    assert cosmos.container.written == list(cosmos.container.items()) == []
