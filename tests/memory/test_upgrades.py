"""The mechanism, with steps of its own, on every store."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from memory.erasure import erase
from memory.mandant import generation
from memory.stores.in_memory import InMemoryStore
from memory.stores.records import FORMAT, Put, Record, Search, StoreError
from memory.upgrades import UpgradedStore, Upgrades
from tests.workflows.failing import FailingStore

UPGRADES = Upgrades(
    {start: {} for start in range(1, FORMAT)}
    | {
        1: {
            "lauf": lambda body: {"status": body["stand"].upper()},
            "datei": lambda body: {"names": [body["name"]]},
        }
    },
    run_kind="lauf",
    reprieved=lambda before, after: before["stand"] == "failed",
)
FILES = 45
"""More than fit into one transaction."""


async def fill(store, clock):
    end = clock() + timedelta(days=30)
    records = [
        generation("tsv", closed=False),
        Record("lauf", "a", {"stand": "open"}, "a"),
        Record("datei", "a-1", {"name": "a.txt"}, "a"),
        Record("lauf", "b", {"stand": "failed"}, "b", end),
        Record("notiz", "b-1", {}, "b", end),
        *(Record("datei", f"b-{n}", {"name": "b.txt"}, "b", end) for n in range(FILES)),
        Record("lauf", "c", {"stand": "rejected"}, "c", end),
    ]
    steps = [Put(replace(record, format=1, version=record.id)) for record in records]
    for at in (0, 30):
        await store.commit("tsv", steps[at : at + 30])


def opened(store, clock):
    return UpgradedStore(store, UPGRADES, clock)


async def assert_upgraded(store, clock):
    upgraded = opened(store, clock)
    assert await upgraded.tally(Search("lauf", "status", where={"status": ["OPEN", "FAILED"]})) == 2
    clock.advance(days=31)
    await upgraded.purge()
    assert await upgraded.census("tsv") == {"mandant": 1, "lauf": 2, "datei": 1 + FILES}


@pytest.fixture
async def old(store, clock):
    await fill(store, clock)
    return store


async def test_a_record_is_lifted_when_it_is_read_and_only_once(old, clock):
    upgraded = opened(old, clock)
    lifted = await upgraded.get("tsv", "datei", "a-1")
    assert (lifted.body, lifted.format) == ({"names": ["a.txt"]}, FORMAT)
    assert await upgraded.select("tsv", "datei", "a") == [lifted]
    assert (await old.get("tsv", "datei", "a-1")).format == 1
    await upgraded.commit("tsv", [Put(lifted, lifted.version)])
    assert await upgraded.get("tsv", "datei", "a-1") == lifted


async def test_runs_are_found_by_their_new_fields_and_only_the_reprieved_stay(old, clock):
    await assert_upgraded(old, clock)


async def test_a_reprieve_comes_before_the_purge_of_what_has_just_expired(old, clock):
    clock.advance(days=30)
    await opened(old, clock).purge()
    await assert_upgraded(old, clock)


async def test_processes_that_start_at_once_agree(old, clock):
    await asyncio.gather(*(opened(old, clock).purge() for _ in range(3)))
    await assert_upgraded(old, clock)


async def test_an_upgrade_that_is_interrupted_at_any_write_is_finished_by_the_next_start(clock):
    for crash in count(1):
        await fill(store := InMemoryStore(clock), clock)
        clock.advance(days=30)
        dying = FailingStore(store, lambda number, _, at=crash: number == at)
        with suppress(StoreError):
            await opened(dying, clock).purge()
        await assert_upgraded(store, clock)
        if not dying.failed:
            break
    assert crash > 5


async def test_an_upgrade_brings_back_nothing_of_a_customer_who_is_erased_meanwhile(old, clock):
    class Erasing(FailingStore):
        async def select_with_expired(self, *where, **more):
            found = await old.select_with_expired(*where, **more)
            await erase(old, "tsv")
            return found

    clock.advance(days=30)
    assert await opened(Erasing(old, lambda *_: False), clock).census("tsv") == {}


async def test_a_later_start_costs_one_read(cosmos_store, cosmos, clock):
    await fill(cosmos_store, clock)
    await opened(cosmos_store, clock).purge()
    cosmos.log.clear()
    await opened(cosmos_store, clock).get("tsv", "lauf", "a")
    assert [exchange.operation for exchange in cosmos.log] == ["read", "read"]


async def test_a_customer_and_its_runs_get_the_format_that_an_older_release_refuses(old, clock):
    await opened(old, clock).purge()
    own, run = await old.get("tsv", "mandant", "tsv"), await old.get("tsv", "lauf", "a")
    assert (own.format, own.version, run.format) == (FORMAT, "tsv", FORMAT)
    assert run.version != "a"


async def test_a_store_of_a_newer_format_is_refused_untouched(old, clock):
    await old.commit("~format", [Put(Record("format", "format", {}, format=FORMAT + 1))])
    before = await old.select("tsv")
    with pytest.raises(StoreError, match=f"format {FORMAT + 1}"):
        await opened(old, clock).commit("tsv", [Put(Record("notiz", "new", {}))])
    assert await old.select("tsv") == before


async def test_a_record_of_a_newer_format_is_refused(store, clock):
    await store.commit("tsv", [Put(Record("datei", "a", {}, format=FORMAT + 1))])
    with pytest.raises(StoreError, match="Upgrade Nordlicht"):
        await opened(store, clock).get("tsv", "datei", "a")


async def test_a_record_that_no_step_can_lift_is_named_and_not_quoted(old, clock):
    await old.commit("tsv", [Put(Record("datei", "odd", {"text": "Petra"}, format=1))])
    with pytest.raises(StoreError, match="datei record odd of format 1") as refusal:
        await opened(old, clock).get("tsv", "datei", "odd")
    assert "Petra" not in str(refusal.value)
