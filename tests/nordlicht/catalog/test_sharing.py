import asyncio

import pytest

from memory.stores.records import StoreError
from nordlicht.catalog import Catalog
from nordlicht.catalog.layout import PARTITION
from tests.nordlicht.catalog.conftest import houses, prices
from travel.catalog import sample_catalog
from travel.places import distinct_name

ONE_TOWN = {"zeiger": 1, "teil": 3}


async def crash():
    raise StoreError


def elsewhere():
    towns = {haus.ort for haus in sample_catalog().haeuser if haus.ort.breite > 52}
    return [f"Haus {n};{distinct_name(town)};40" for town in towns for n in range(3)]


async def test_replicas_that_import_at_once_lose_nothing(sqlite_store, clock):
    replicas = [Catalog(sqlite_store, clock) for _ in range(5)]
    await asyncio.gather(
        *(one.import_files(houses(f"H{n};Dresden;{n}")) for n, one in enumerate(replicas, 1))
    )
    for one in replicas:
        assert await prices(one) == {f"H{n}": [n] for n in range(1, 6)}
    assert await sqlite_store.census(PARTITION) == ONE_TOWN


async def test_the_writer_that_loses_builds_on_the_winner(catalog, store, clock):
    store.before["Put zeiger"] = lambda: Catalog(store, clock).import_files(houses("A;Dresden;1"))
    await catalog.import_files(houses("B;Dresden;2"))
    assert await prices(catalog) == {"A": [1], "B": [2]}
    assert await store.census(PARTITION) == ONE_TOWN


async def test_a_reader_that_is_overtaken_starts_again(catalog, store, clock):
    await catalog.import_files(houses("A;Dresden;1"))
    store.before["get teil"] = lambda: Catalog(store, clock).import_files(houses("A;Dresden;2"))
    assert await prices(catalog) == {"A": [2]}


@pytest.mark.parametrize(("moment", "price"), [("Put zeiger", 1), ("Delete teil", 2)])
async def test_a_crash_leaves_one_whole_version_and_its_litter_goes_later(
    catalog, store, clock, moment, price
):
    await catalog.import_files(houses("A;Dresden;1"))
    store.before[moment] = crash
    with pytest.raises(StoreError):
        await catalog.import_files(houses("A;Dresden;2"))
    assert await prices(Catalog(store, clock)) == {"A": [price]}
    clock.advance(days=1)
    await catalog.import_files(houses("B;Dresden;3"))
    assert await store.census(PARTITION) == ONE_TOWN


async def test_a_writer_that_was_given_up_for_dead_publishes_no_lost_shards(catalog, store, clock):
    async def sweep_and_crash():
        clock.advance(days=1)
        store.before["Put zeiger"] = crash
        with pytest.raises(StoreError):
            await Catalog(store, clock).import_files(houses("B;Dresden;2"))

    store.before["Put zeiger"] = sweep_and_crash
    await catalog.import_files(houses("A;Dresden;1"))
    assert await prices(Catalog(store, clock)) == {"A": [1]}


async def test_an_extract_reads_no_more_when_other_towns_grow(catalog, store, clock):
    async def read_by_a_new_process():
        store.characters_read = 0
        assert await prices(Catalog(store, clock)) == {"A": [1]}
        return store.characters_read

    await catalog.import_files(houses("A;Dresden;1", *elsewhere()))
    before = await read_by_a_new_process()
    await catalog.import_files(houses(*(f"Neues {row}" for row in elsewhere())))
    assert await read_by_a_new_process() == before
