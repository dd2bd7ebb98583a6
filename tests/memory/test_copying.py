from dataclasses import replace
from datetime import timedelta

import pytest

from memory.copying import compare, copy
from memory.stores.records import Put, Record
from tests.memory.test_store_contract import fill

RECORD = Record("anfrage", "a", {"zahl": 2**63 + 1}, "l1")


@pytest.mark.parametrize("field", ["body", "lauf", "expires", "version"])
async def test_a_difference_in_any_part_of_a_record_is_found(
    in_memory_store, sqlite_store, clock, field
):
    other = {"body": {"zahl": 2**63}, "expires": clock() + timedelta(days=1)}.get(field, "x")
    await in_memory_store.commit("tsv", [Put(RECORD)])
    await sqlite_store.commit("tsv", [Put(replace(RECORD, **{field: other}))])
    found = await compare(in_memory_store, sqlite_store)
    assert (found.equal, found.differences[0].changed, found.target_has_its_own) == (0, 1, True)


async def test_a_copy_makes_the_target_equal_and_can_be_repeated(sqlite_store, cosmos_store):
    await fill(sqlite_store, "tsv", 45)
    await sqlite_store.commit("~katalog", [Put(RECORD)])
    await fill(cosmos_store, "tsv", 1)
    await fill(cosmos_store, "chor", 2)
    found = await compare(sqlite_store, cosmos_store)
    counts = [(one.partition, one.missing, one.changed, one.extra) for one in found.differences]
    assert counts == [("chor", 0, 0, 2), ("tsv", 44, 1, 0), ("~katalog", 1, 0, 0)]
    assert [await copy(sqlite_store, cosmos_store) for _ in range(2)] == [46, 0]
    assert await cosmos_store.partitions() == ["tsv", "~katalog"]
    assert await cosmos_store.select("~katalog") == [RECORD]
