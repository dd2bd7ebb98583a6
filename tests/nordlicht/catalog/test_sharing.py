import asyncio

import pytest

from memory.stores.records import StoreError
from nordlicht.catalog import Catalog
from nordlicht.catalog.layout import PARTITION
from nordlicht.catalog.next_edition import MOST_UNDONE
from tests.nordlicht.catalog.conftest import houses, prices
from travel.catalog import sample_catalog
from travel.places import distinct_name


async def left_after_undoing_all(catalog, store):
    while (await catalog.summary()).aenderungen:
        await catalog.undo()
    return await store.census(PARTITION)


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
    assert await left_after_undoing_all(replicas[0], sqlite_store) == {"zeiger": 1}


async def test_the_writer_that_loses_builds_on_the_winner(catalog, store, clock):
    store.before["Put zeiger"] = lambda: Catalog(store, clock).import_files(houses("A;Dresden;1"))
    await catalog.import_files(houses("B;Dresden;2"))
    assert await prices(catalog) == {"A": [1], "B": [2]}
    assert await left_after_undoing_all(catalog, store) == {"zeiger": 1}


async def test_a_reader_that_is_overtaken_starts_again(catalog, store, clock):
    await catalog.import_files(houses("A;Dresden;1"))
    await catalog.import_files(houses("A;Dresden;2"))
    store.before["get teil"] = Catalog(store, clock).undo
    assert await prices(catalog) == {"A": [1]}


@pytest.mark.parametrize(("moment", "price"), [("Put zeiger", 1), ("Delete abraum", 2)])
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
    assert await left_after_undoing_all(catalog, store) == {"zeiger": 1}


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
    assert await read_by_a_new_process() < before + 300  # the line that names the change


async def test_only_the_last_changes_can_be_undone_and_older_ones_leave_nothing(catalog, store):
    for price in range(1, MOST_UNDONE + 4):
        await catalog.import_files(houses(f"A;Dresden;{price}"))
    assert await left_after_undoing_all(catalog, store) == {"zeiger": 1, "teil": 3}
    assert await prices(catalog) == {"A": [3]}


async def test_one_supplier_of_a_crowded_town_is_read_without_the_others(catalog, store, clock):
    await catalog.import_files(houses(*(f"Haus {n:03};Dresden;40" for n in range(600))))
    reader = Catalog(store, clock)
    await reader.suppliers(limit=0)
    store.characters_read = 0
    assert (await reader.supplier("Haus 599")).zeilen["unterkunft"][0]["name"] == "Haus 599"
    for_one, store.characters_read = store.characters_read, 0
    assert len(await prices(reader)) == 600
    assert for_one < store.characters_read / 3
