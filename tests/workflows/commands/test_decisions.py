import asyncio

import pytest

from nordlicht import Nordlicht, Refused, Settings
from tests.workflows.runs import MAIL, RAIL, everything, preferences, tasks_done
from workflows.errors import NotAllowed, NotFound, Stale


async def test_an_approval_records_who_approved_which_revision(desk, run, clock):
    run = await desk.approve(run.lauf, revision=1)
    (freigabe,) = run.freigaben
    assert run.status == "freigegeben"
    assert (freigabe.person, freigabe.revision, freigabe.zeit) == ("anna", 1, clock())


async def test_an_approval_of_a_revision_that_was_replaced_is_refused(desk, run, in_memory_store):
    await desk.set_fields(run.lauf, {"personen": "38"})
    before = await everything(in_memory_store)
    with pytest.raises(Stale, match="revision 2, not 1"):
        await desk.approve(run.lauf, revision=1, statement=RAIL)
    assert await everything(in_memory_store) == before


@pytest.mark.parametrize("first", ["approve", "reject"])
@pytest.mark.parametrize("second", ["approve", "reject"])
async def test_a_second_decision_is_refused(desk, run, first, second, in_memory_store):
    await getattr(desk, first)(run.lauf, revision=1)
    before = await everything(in_memory_store)
    with pytest.raises(Refused):
        await getattr(desk, second)(run.lauf, revision=1)
    assert await everything(in_memory_store) == before


async def test_of_twenty_simultaneous_decisions_exactly_one_wins(store, clock):
    async with Nordlicht(store=store, clock=clock) as app:
        lauf = (await app.desk("tsv", "anna").plan(MAIL)).lauf
        desks = [app.desk("tsv", f"person{n}") for n in range(20)]
        outcomes = await asyncio.gather(
            *(d.approve(lauf, revision=1, statement=RAIL) for d in desks[:14]),
            *(d.reject(lauf, revision=1) for d in desks[14:17]),
            *(d.replan(lauf, revision=1) for d in desks[17:]),
            return_exceptions=True,
        )
        assert sum(isinstance(outcome, Refused) for outcome in outcomes) == 19
        (winner,) = (o for o in outcomes if not isinstance(o, Refused))
        assert len(await preferences(app)) == len(winner.freigaben)


async def test_an_approval_does_none_of_the_agents_work_again(desk, run):
    before = await tasks_done(desk, run.lauf)
    await desk.approve(run.lauf, revision=1, statement=RAIL)
    assert await tasks_done(desk, run.lauf) == [*before, ("planer", "merken")]


async def test_another_customers_run_looks_like_one_that_does_not_exist(app, run):
    other = app.desk("tsv2", "anna")
    await other.plan(MAIL)
    attempts = (
        other.show,
        other.history,
        other.deliveries,
        other.reject,
        lambda lauf: other.approve(lauf, revision=1),
        lambda lauf: other.revise(lauf, "anderes Hotel"),
        lambda lauf: other.export(lauf, ".pdf"),
    )
    for attempt in attempts:
        sentences = set()
        for lauf in (run.lauf, "nosuchrun2"):
            with pytest.raises(NotFound) as refused:
                await attempt(lauf)
            sentences.add(str(refused.value).replace(lauf, ""))
        assert len(sentences) == 1


async def test_with_four_eyes_the_submitter_may_not_approve(in_memory_store, clock):
    async with Nordlicht(Settings(four_eyes=True), store=in_memory_store, clock=clock) as app:
        lauf = (await app.desk("tsv", "anna").plan(MAIL)).lauf
        with pytest.raises(NotAllowed):
            await app.desk("tsv", "Anna").approve(lauf, revision=1)
        assert (await app.desk("tsv", "ben").approve(lauf, revision=1)).status == "freigegeben"


async def test_a_trip_that_has_begun_cannot_be_approved(desk, run, clock):
    clock.advance(days=140)
    with pytest.raises(Refused, match="blocked"):
        await desk.approve(run.lauf, revision=1)
