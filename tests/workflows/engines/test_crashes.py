import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

from memory.stores.in_memory import InMemoryStore
from memory.stores.records import StoreError
from nordlicht import Nordlicht
from tests.workflows.failing import FailingStore
from tests.workflows.runs import MAIL, RAIL, preferences, tasks_done, team_with


async def outcome(app):
    """All of a customer's only run that must not depend on where it was interrupted."""
    (run,) = await app.inbox().runs()
    desk, customer = app.desk("tsv", "anna"), await app.customer("tsv")
    shown = await desk.show(run.lauf)
    entries = Counter((entry.art, entry.herkunft.agent) for entry in await customer.entries())
    done = Counter(await tasks_done(desk, run.lauf))
    return shown.status, shown.revision, shown.entwurf, entries, done


ACTIONS = {
    "plan": lambda desk, _: desk.plan(MAIL),
    "revise": lambda desk, lauf: desk.direct(lauf, {"aufschlag": 12}, revision=1),
    "approve": lambda desk, lauf: desk.approve(lauf, revision=1, statement=RAIL),
}


@pytest.mark.parametrize("name", ACTIONS)
async def test_after_a_crash_at_any_write_resume_finishes_with_nothing_doubled(name, clock):
    outcomes = []
    for crash in count(1):
        store = InMemoryStore(clock)
        app = Nordlicht(store=store, clock=clock)
        lauf = None if name == "plan" else (await app.desk("tsv", "anna").plan(MAIL)).lauf
        dying = FailingStore(store, lambda number, _, at=crash: number == at)
        with suppress(StoreError):
            await ACTIONS[name](Nordlicht(store=dying, clock=clock).desk("tsv", "anna"), lauf)
        if await app.resume() or not dying.failed:  # otherwise it was never accepted
            outcomes.append(await outcome(app))
        if not dying.failed:
            break
    assert len(outcomes) >= max(crash - 2, 3)
    assert all(one == outcomes[-1] for one in outcomes)


async def test_a_rejection_that_is_interrupted_still_ends_the_whole_run(
    app, run, in_memory_store, clock
):
    dying = FailingStore(in_memory_store, lambda number, _: number == 2)
    with pytest.raises(StoreError):
        await Nordlicht(store=dying, clock=clock).desk("tsv", "anna").reject(run.lauf)
    clock.advance(days=31)
    await app.resume()
    assert await in_memory_store.census("tsv") == {"mandant": 1}


async def test_a_replay_does_not_bring_a_forgotten_preference_back(
    app, run, in_memory_store, clock
):
    dying = FailingStore(in_memory_store, lambda number, _: number == 3)
    with pytest.raises(StoreError):
        await ACTIONS["approve"](Nordlicht(store=dying, clock=clock).desk("tsv", "anna"), run.lauf)
    (stored,) = await preferences(app)
    await (await app.customer("tsv")).forget(stored.id)
    assert [run.status for run in await app.resume()] == ["freigegeben"]
    assert await preferences(app) == []


async def test_two_that_resume_one_run_do_its_work_once(store, clock):
    dying = FailingStore(store, lambda number, _: number == 4)
    with pytest.raises(StoreError):
        await Nordlicht(store=dying, clock=clock).desk("tsv", "anna").plan(MAIL)
    written = []

    async def counting(work, task, view):
        written.append(task)
        return await work(task, view)

    apps = [
        Nordlicht(store=store, clock=clock, members=team_with("texter", counting)) for _ in "ab"
    ]
    resumed = await asyncio.gather(*(app.resume() for app in apps))
    assert (sorted(map(len, resumed)), len(written)) == ([0, 1], 1)


async def test_resume_leaves_a_run_alone_that_is_being_worked_on(app, in_memory_store, clock):
    taken = []

    async def resuming(work, task, view):
        taken.extend(await app.resume())
        return await work(task, view)

    busy = Nordlicht(store=in_memory_store, clock=clock, members=team_with("texter", resuming))
    assert ((await busy.desk("tsv", "anna").plan(MAIL)).status, taken) == (
        "wartet_auf_freigabe",
        [],
    )
