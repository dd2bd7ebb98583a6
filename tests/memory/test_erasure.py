"""2.4-01 and 2.4-05."""

import asyncio

import pytest

from memory.erasure import erase, inspect
from memory.mandant import Erased, InvalidMandant, Mandant, mandant_id
from memory.stores.records import Put, Record, StoreError
from memory.team.entries import Write, entries
from tests.memory.team import remember, staged, write

LOOKALIKES = ("tsv", "tsv_", "tsv1", "ts_", "ts", "t_v", "tsv-1", "_", "default")


@pytest.mark.parametrize(
    "given", ["", " ", "tsv ", "a/b", "a%", "*", "~katalog", "tsv\n", "x" * 65, "tѕv"]
)
def test_an_id_that_could_reach_another_partition_is_refused(given):
    with pytest.raises(InvalidMandant):
        mandant_id(given)


def test_an_id_is_the_same_in_any_case():
    assert mandant_id("TSV-Köln") == mandant_id("tsv-ko\u0308ln") == "tsv-köln"


async def test_simultaneous_writes_stay_with_customers_of_similar_ids(store, clock):
    mandants = [await Mandant.find_or_create(store, clock, name) for name in LOOKALIKES]
    await asyncio.gather(*(remember(mandant, f"für {mandant.id}") for mandant in mandants))
    for mandant in mandants:
        assert [e.inhalt["wortlaut"] for e in await entries(mandant)] == [f"für {mandant.id}"]


async def test_erasing_one_customer_leaves_all_others(store, clock):
    for name in LOOKALIKES:
        await remember(await Mandant.find_or_create(store, clock, name), "Bahn")
    await erase(store, "ts_")
    await erase(store, "nobody")
    assert await store.partitions() == sorted(set(LOOKALIKES) - {"ts_"})


async def test_erasure_goes_past_any_page_and_counts_what_has_expired(tsv, store, clock):
    await write(tsv, "unterkunft", [Write("notiz", {})])
    for batch in range(8):
        await tsv.commit([Put(Record("verlauf", f"{batch}-{n}", {})) for n in range(30)])
    clock.advance(days=31)
    assert (await inspect(store, "tsv")).places["verlauf"] == 240
    report = await erase(store, "TSV", ["notiz", "datei"])
    assert (report.remaining, report.places) == (0, {"notiz": 0, "datei": 0})
    assert report.erased["verlauf"] == 240


async def test_work_in_flight_cannot_write_back_even_if_the_customer_returns(tsv, store, clock):
    in_flight = await staged(tsv, "unterkunft", [Write("notiz", {})])
    await erase(store, "tsv")
    with pytest.raises(Erased):
        await tsv.commit(in_flight)
    returned = await Mandant.find_or_create(store, clock, "tsv")
    with pytest.raises(Erased):
        await tsv.commit(in_flight)
    assert await entries(returned) == []


class Wiping:
    """A store whose wipe does something else."""

    def __init__(self, store, wipe):
        self.census, self.commit, self.wipe = store.census, store.commit, wipe


async def test_an_interrupted_erasure_keeps_the_customer_closed_and_can_be_repeated(
    tsv, store, clock
):
    async def interrupted(partition, last):
        raise StoreError("gone")

    with pytest.raises(StoreError):
        await erase(Wiping(store, interrupted), "tsv")
    with pytest.raises(Erased):
        await remember(tsv, "Bahn")
    with pytest.raises(Erased, match="repeat"):
        await Mandant.find_or_create(store, clock, "tsv")
    assert (await erase(store, "tsv")).remaining == 0


async def test_the_report_comes_from_looking_and_not_from_the_deletion(tsv, store):
    async def idle(partition, last):
        pass

    await remember(tsv, "Bahn")
    assert (await erase(Wiping(store, idle), "tsv")).places["vorlieben"] == 1
