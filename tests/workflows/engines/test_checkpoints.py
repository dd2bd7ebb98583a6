import json
from dataclasses import replace

import pytest

from memory.stores.records import Put, StoreError, target
from nordlicht import Nordlicht
from tests.workflows.failing import FailingStore
from tests.workflows.runs import MAIL, RAIL, tasks_done
from workflows.graph import edges as graph


async def discarded(desk, lauf):
    return [e.details["grund"] for e in await desk.history(lauf) if e.was == "checkpoint_verworfen"]


async def test_a_checkpoint_is_json_in_its_customers_partition_and_holds_no_content(
    run, in_memory_store
):
    (checkpoint,) = await in_memory_store.select("tsv", "checkpoint")
    stored = json.dumps(checkpoint.body)
    assert run.lauf in stored
    assert not any(word in stored for word in ("Kassel", "Dresden", "pickle"))


async def test_an_approval_resumes_from_the_checkpoint(desk, run):
    assert (await desk.approve(run.lauf, revision=1, statement=RAIL)).gemerkt
    assert await discarded(desk, run.lauf) == []


async def test_a_paused_run_survives_a_change_of_the_graph(
    desk, run, in_memory_store, clock, monkeypatch
):
    before = await tasks_done(desk, run.lauf)
    monkeypatch.setattr(graph.goes_back, "__name__", "renamed")
    async with Nordlicht(store=in_memory_store, clock=clock) as upgraded:
        approved = await upgraded.desk("tsv", "anna").approve(run.lauf, revision=1, statement=RAIL)
    assert (approved.status, approved.entwurf) == ("freigegeben", run.entwurf)
    assert await discarded(desk, run.lauf) == ["passt_nicht"]
    assert await tasks_done(desk, run.lauf) == [*before, ("planer", "merken")]


@pytest.mark.parametrize("body", [{}, {"pending_request_info_events": {"freigabe": 7}}])
async def test_an_unreadable_checkpoint_is_reported_and_yields_no_older_revision(
    desk, run, in_memory_store, body
):
    revised = await desk.set_fields(run.lauf, {"personen": "38"})
    (checkpoint,) = await in_memory_store.select("tsv", "checkpoint")
    await in_memory_store.commit("tsv", [Put(replace(checkpoint, body=body))])
    assert (await desk.approve(run.lauf, revision=2)).entwurf == revised.entwurf
    assert await discarded(desk, run.lauf) == ["unlesbar"]


async def test_a_checkpoint_that_cannot_be_stored_is_an_error_and_no_pause(
    app, in_memory_store, clock
):
    full = FailingStore(in_memory_store, lambda _, s: "checkpoint" in dict(map(target, s)))
    with pytest.raises(StoreError):
        await Nordlicht(store=full, clock=clock).desk("tsv", "anna").plan(MAIL)
    assert [run.status for run in await app.inbox().runs()] == ["laeuft"]
    assert [run.status for run in await app.resume()] == ["wartet_auf_freigabe"]
