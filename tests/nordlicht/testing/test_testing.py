from datetime import UTC, datetime

import pytest

from nordlicht import testing
from nordlicht.testing import FixedClock, InMemoryStore, ScriptedModel, Step, sandbox
from tests.agents.requests import mail, notices, planned
from tests.docs.examples import reference

MANUAL = reference("testing.md")


def test_the_manual_names_all_that_is_offered():
    assert [name for name in testing.__all__ if f"`{name}" not in MANUAL] == []


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([], "Call 1 comes from planer, but the script has ended"),
        ([Step("texter", {})], "comes from planer, but the script expects texter"),
        ([Step("planer", "no JSON")], "is asked for again"),
        ([Step("planer", {})] * 2, "left over in the script: planer"),
    ],
)
async def test_a_run_that_strays_from_the_script_fails_the_test(steps, message):
    with pytest.raises(AssertionError, match=message):
        await planned(ScriptedModel(*steps, roles=["planer"]))


async def test_an_error_in_a_reply_function_reaches_the_test():
    with pytest.raises(KeyError, match="mail"):
        await planned(ScriptedModel(Step("planer", lambda call: call.data["mail"])))


async def test_scripted_faults_lead_to_the_rules():
    run = await planned(ScriptedModel(*[Step("texter", fails="timeout")] * 3, roles=["texter"]))
    assert "(no answer in time), so texter took over" in notices(run)


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Step("planner", {}),
        lambda: Step("planer"),
        lambda: Step("planer", {}, fails="timeout"),
        lambda: Step("planer", fails="fire"),
        lambda: ScriptedModel(roles=["transport"]),
    ],
)
def test_a_script_that_makes_no_sense_is_refused(wrong):
    with pytest.raises(ValueError, match=r"Choose from|Give a step"):
        wrong()


async def test_the_sandbox_ignores_the_developers_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("NORDLICHT_MODEL__URL", "not an address")
    monkeypatch.setenv("NORDLICHT_FOUR_EYES", "true")
    async with sandbox() as app:
        desk = app.desk("tsv", "anna")
        assert (await desk.approve((await desk.plan(mail())).lauf, revision=1)).freigaben
    assert not (tmp_path / "home").exists()


async def test_a_store_outlives_its_sandbox_and_time_moves_only_when_told():
    clock = FixedClock(datetime(2027, 1, 4, tzinfo=UTC))
    store = InMemoryStore(clock)
    async with sandbox(clock=clock, store=store) as app:
        run = await app.desk("tsv", "anna").plan(mail())
    clock.advance(days=31)
    async with sandbox(clock=clock, store=store) as app:
        assert (await app.desk("tsv", "anna").show(run.lauf)).erstellt.day == 4
        assert await (await app.customer("tsv")).entries("notiz") == []
