"""One worker and one front door in this process, through the real SDK."""

import asyncio
import logging

import pytest
from typer.testing import CliRunner

from memory.stores.records import StoreError
from nordlicht import Nordlicht, Settings, cli
from nordlicht.telemetry.logs import JsonLines
from tests.nordlicht.azure.fake_identity import use_fake_identity
from tests.workflows.engines.durable.cluster import asleep, ended, reaching, until, worker
from tests.workflows.failing import FailingStore
from tests.workflows.runs import MAIL, RAIL, preferences, tasks_done, team_with
from workflows.engines.durable.host import WorkerHost
from workflows.engines.durable.scheduler import SchedulerError
from workflows.engines.durable.worker import sweep
from workflows.graph.edges import reference
from workflows.graph.nodes import Round


@pytest.fixture
async def app(backend, in_memory_store, clock):
    async with Nordlicht(store=in_memory_store, clock=clock) as opened:
        yield opened


@pytest.fixture
def hasty(app):
    return app.desk("tsv", "anna", wait=False)


@pytest.fixture
def local(in_memory_store, clock):
    settings = Settings().model_copy(
        update={"scheduler": Settings.model_fields["scheduler"].default}
    )
    return Nordlicht(settings, store=in_memory_store, clock=clock).desk("tsv", "anna")


@pytest.fixture
async def working(app, clock):
    async with worker(app.store, clock):
        yield


async def test_workers_make_the_same_draft_as_one_process(app, working, local):
    told = []
    run = await app.desk("tsv", "anna", progress=told.append).plan(MAIL)
    here = await local.plan(MAIL)
    assert run.entwurf.kalkulation == here.entwurf.kalkulation
    assert sorted((e.wer, e.details["aufgabe"]) for e in told) == sorted(
        await tasks_done(local, here.lauf)
    )


async def test_an_approval_wakes_the_paused_instance(app, desk, working, backend):
    run = await desk.plan(MAIL)
    (token,) = backend.tokens()
    await asleep(app, token)
    approved = await desk.approve(run.lauf, revision=1, statement=RAIL)
    assert approved.status == "freigegeben"
    assert len(await preferences(app)) == 1
    assert backend.tokens() == {token}


async def test_an_approval_needs_no_history_in_the_scheduler(app, desk, working, backend):
    run = await desk.plan(MAIL)
    await asleep(app, *backend.tokens())
    backend.reset()
    assert (await desk.approve(run.lauf, revision=1, statement=RAIL)).status == "freigegeben"
    assert len(await preferences(app)) == 1


async def test_a_paused_run_survives_a_change_of_engine(desk, working, local):
    there, here = await desk.plan(MAIL), await local.plan(MAIL)
    assert (await local.approve(there.lauf, revision=1)).status == "freigegeben"
    assert (await desk.approve(here.lauf, revision=1)).status == "freigegeben"


async def test_an_agents_error_fails_the_run_and_quotes_nobody(app, desk, clock, backend, caplog):
    async def broken(work, task, view):
        raise ValueError(MAIL)

    caplog.set_level(logging.DEBUG, "workflows")
    async with worker(app.store, clock, team_with("unterkunft", broken)):
        run = await desk.plan(MAIL)
        await ended(app, *backend.tokens())
    assert run.status == "fehlgeschlagen"
    logged = "".join(map(JsonLines().format, caplog.records))
    assert "ValueError" in logged
    assert "Dresden" not in backend.everything() + logged


async def test_a_pass_that_the_store_cut_short_is_taken_up(app, hasty, clock, backend):
    async with worker(FailingStore(app.store, lambda number, steps: number == 3), clock):
        run = await hasty.plan(MAIL)
        await ended(app, *backend.tokens())
    assert (await hasty.state(run.lauf)).status == "laeuft"
    async with worker(app.store, clock):
        await reaching(hasty, run.lauf, "wartet_auf_freigabe")
    done = await tasks_done(hasty, run.lauf)
    assert len(done) == len(set(done))


async def test_a_run_that_never_reached_the_scheduler_is_taken_up(app, hasty, clock, backend):
    run = await hasty.plan(MAIL)
    backend.reset()
    assert await app.resume(wait=False) == []
    clock.advance(seconds=60)
    async with worker(app.store, clock):
        await reaching(hasty, run.lauf, "wartet_auf_freigabe")
    assert len(backend.tokens()) == 1


async def test_a_queued_run_is_left_to_the_workers_however_long_it_waits(app, hasty, clock):
    await hasty.plan(MAIL)
    clock.advance(days=1)
    assert await app.resume(wait=False) == []


async def test_a_step_that_is_delivered_twice_at_once_is_stored_once(app, hasty, clock):
    both = asyncio.Barrier(2)

    async def in_step(work, task, view):
        if task.name == "lesen":
            await both.wait()
        return await work(task, view)

    run = await hasty.plan(MAIL)
    host = WorkerHost(
        Nordlicht(store=app.store, clock=clock, members=team_with("planer", in_step)).runtime
    )
    ref = {**reference(await hasty.state(run.lauf)), "trace": {}}
    steps = [host.perform(ref, Round.planer) for _ in range(2)]
    assert await asyncio.gather(*steps) == ["weiter", "weiter"]
    assert await tasks_done(hasty, run.lauf) == [("planer", "lesen"), ("planer", "aufteilen")]


async def test_a_step_of_a_replaced_pass_does_nothing(app, hasty):
    run = await hasty.plan(MAIL)
    ref = {**reference(await hasty.state(run.lauf)), "trace": {}, "token": "earlier"}
    assert await WorkerHost(app.runtime).perform(ref, Round.planer) == "ende"
    assert await tasks_done(hasty, run.lauf) == []


async def test_the_sweep_leaves_only_the_instances_that_runs_wait_in(app, desk, working, backend):
    waiting = await desk.plan(MAIL)
    kept = backend.tokens()
    await desk.reject((await desk.plan(MAIL)).lauf)
    await app.desk("erased-club", "anna").plan(MAIL)
    await app.erase("erased-club")

    async def swept():
        await sweep(app.runtime, app.engine.scheduler)
        return backend.tokens() == kept

    await until(swept)
    assert "erased-club" not in backend.everything()
    assert (await desk.approve(waiting.lauf, revision=1)).status == "freigegeben"


async def test_waiting_without_a_worker_names_the_remedy(app, desk, clock, backend):
    async def queued():
        return backend.tokens()

    planning = asyncio.create_task(desk.plan(MAIL))
    await until(queued)
    clock.advance(seconds=60)
    with pytest.raises(SchedulerError, match="nordlicht worker"):
        await planning


async def test_an_approval_without_a_worker_names_the_remedy_and_stands(app, desk, clock, backend):
    async def sent():
        return "eventRaised" in backend.everything()

    async with worker(app.store, clock):
        run = await desk.plan(MAIL)
        await asleep(app, *backend.tokens())
    approving = asyncio.create_task(desk.approve(run.lauf, revision=1))
    await until(sent)
    clock.advance(seconds=60)
    with pytest.raises(SchedulerError, match="nordlicht worker"):
        await approving
    assert (await desk.state(run.lauf)).freigabe


async def test_an_unreachable_scheduler_is_named_and_loses_no_run(app, desk, backend):
    backend.stop()
    with pytest.raises(StoreError, match=r"UNAVAILABLE.*scheduler\.endpoint"):
        await desk.plan(MAIL)
    assert len(await app.store.select("tsv", "lauf")) == 1


async def test_only_https_signs_in(app, backend, monkeypatch, clock):
    credential, _ = use_fake_identity(monkeypatch)
    await Nordlicht(store=app.store, clock=clock).engine.scheduler.state("any")
    assert credential.scopes == []
    monkeypatch.setenv("NORDLICHT_SCHEDULER__ENDPOINT", backend.endpoint.replace("http", "https"))
    with pytest.raises(SchedulerError):  # the backend speaks no TLS
        await Nordlicht(store=app.store, clock=clock).engine.scheduler.state("any")
    assert credential.scopes == ["https://durabletask.io/.default"]


def test_a_worker_without_a_scheduler_names_the_setting():
    result = CliRunner().invoke(cli.app, ["worker"])
    assert result.exit_code == 2
    assert "scheduler.endpoint" in result.stderr
