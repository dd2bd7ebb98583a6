import asyncio
from dataclasses import replace
from datetime import date

import pytest

from agents.contract.results import Pruefung
from nordlicht import BadInput, Nordlicht
from routing import AgentFailed
from tests.workflows.runs import MAIL, everything, tasks_done, team_with


async def test_a_mail_becomes_a_priced_draft_that_waits_for_a_person(run):
    assert (run.status, run.revision, run.rueckfrage) == ("wartet_auf_freigabe", 1, [])
    assert (run.anfrage.anreise, run.anfrage.abreise) == (date(2027, 4, 29), date(2027, 5, 2))
    kalkulation = run.entwurf.kalkulation
    assert kalkulation.gesamtpreis == 42 * kalkulation.preis_pro_person > kalkulation.einkauf
    assert run.entwurf.muster
    assert not [befund for befund in run.entwurf.befunde if befund.blockiert]


async def test_the_router_chooses_the_agent_for_every_hand_over(desk, run):
    done = [agent for agent, _ in await tasks_done(desk, run.lauf)]
    assert done[:2] + done[5:] == ["planer", "planer", "kalkulation", "texter", "pruefer", "planer"]
    assert sorted(done[2:5]) == ["transport-bahn", "transport-bus", "unterkunft"]
    routed = [e.details["target"] for e in await desk.history(run.lauf) if e.wer == "router"]
    assert routed == done


async def test_only_the_means_that_was_asked_for_is_searched(desk):
    run = await desk.plan(MAIL + " Wir fahren mit der Bahn.")
    agents = {agent for agent, _ in await tasks_done(desk, run.lauf)}
    assert {agent for agent in agents if agent.startswith("transport")} == {"transport-bahn"}


async def test_lodging_and_transport_are_searched_in_parallel(in_memory_store, clock):
    all_three = asyncio.Barrier(3)

    async def meeting(work, task, view):
        await asyncio.wait_for(all_three.wait(), 30)
        return await work(task, view)

    pairs = zip(team_with("unterkunft", meeting), team_with("transport", meeting), strict=True)
    team = [one if one.rolle == "unterkunft" else other for one, other in pairs]
    async with Nordlicht(store=in_memory_store, clock=clock, members=team) as app:
        assert (await app.desk("tsv", "anna").plan(MAIL)).status == "wartet_auf_freigabe"


async def test_a_missing_field_is_asked_for_and_the_answer_continues_the_run(desk):
    run = await desk.plan("Wir möchten vom 29. April bis 2. Mai von Kassel nach Dresden fahren.")
    assert (run.status, run.rueckfrage, run.entwurf) == ("rueckfrage", ["personen"], None)
    assert run.fragen[0].text.de in run.antwortentwurf
    run = await desk.answer(run.lauf, "Wir sind 38.")
    assert (run.status, run.anfrage.personen) == ("wartet_auf_freigabe", 38)
    assert run.anfrage.ziel == "Dresden"


async def test_a_return_before_the_departure_is_a_question(desk):
    run = await desk.plan("30 Personen von Kassel nach Dresden, vom 12.05.2027 bis 09.05.2027")
    assert run.status == "rueckfrage"
    assert "abreise" in run.rueckfrage


async def test_a_request_that_nothing_satisfies_ends_with_the_reason(desk):
    run = await desk.plan(MAIL + " Höchstens 40 Euro pro Person.")
    assert (run.status, run.entwurf) == ("kein_angebot", None)
    assert "40" in run.kein_angebot.hindernisse[0].text.de


async def test_an_empty_request_stores_nothing(desk, in_memory_store):
    with pytest.raises(BadInput, match="empty"):
        await desk.plan(" \n")
    assert await everything(in_memory_store) == {}


async def test_the_same_key_gives_the_same_run_and_no_other_request_may_use_it(app, desk):
    first, again = await desk.plan(MAIL, key="k"), await desk.plan(MAIL, key="k")
    assert (first.lauf, await app.inbox().count()) == (again.lauf, 1)
    with pytest.raises(Exception, match="another request"):
        await desk.plan(MAIL + " Danke.", key="k")


def promising(work):
    text = work.result.model_copy(update={"schluss": "Das alles kostet nur 77 € pro Person."})
    return replace(work, result=text)


async def test_a_finding_goes_back_to_the_agent_at_fault_alone(in_memory_store, clock):
    async def wrong_at_first(work, task, view):
        done = await work(task, view)
        return promising(done) if task.runde == 1 else done

    team = team_with("texter", wrong_at_first)
    async with Nordlicht(store=in_memory_store, clock=clock, members=team) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(MAIL)
        done = [agent for agent, _ in await tasks_done(desk, run.lauf)]
    assert (run.runden, "77 €" in run.entwurf.text.schluss) == (2, False)
    assert [done.count(a) for a in ("unterkunft", "kalkulation", "texter")] == [1, 1, 2]


async def test_rounds_are_bounded_and_what_is_left_blocks_approval(in_memory_store, clock):
    async def always_wrong(work, task, view):
        done = await work(task, view)
        text = done.result.model_copy(update={"schluss": f"Nur {76 + task.runde} € pro Person."})
        return replace(done, result=text)

    team = team_with("texter", always_wrong)
    async with Nordlicht(store=in_memory_store, clock=clock, members=team) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(MAIL)
        assert (run.status, run.runden) == ("wartet_auf_freigabe", 3)
        assert {b.agent for b in Pruefung(befunde=run.entwurf.befunde).zurueck} == {"texter"}
        with pytest.raises(Exception, match="Approval is blocked"):
            await desk.approve(run.lauf, revision=1)


@pytest.mark.parametrize("error", [AgentFailed("down"), KeyError("Kassel")])
async def test_a_failed_run_keeps_its_request_and_can_be_planned_again(
    error, in_memory_store, clock, desk, caplog
):
    async def broken(work, task, view):
        raise error

    team = team_with("kalkulation", broken)
    async with Nordlicht(store=in_memory_store, clock=clock, members=team) as app:
        run = await app.desk("tsv", "anna").plan(MAIL)
    assert run.status == "fehlgeschlagen"
    assert "Kassel" not in run.fehler.en + repr([vars(record) for record in caplog.records])
    assert (await desk.replan(run.lauf)).status == "wartet_auf_freigabe"
