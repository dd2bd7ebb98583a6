import pytest

from nordlicht import Delivery, Nordlicht
from tests.workflows.runs import MAIL, RAIL, preferences, team_with
from workflows.errors import NotFound


async def notes(app):
    return await (await app.customer("tsv")).entries("notiz")


@pytest.mark.parametrize("revised", [False, True])
async def test_a_run_that_waits_ninety_days_can_be_approved_without_its_notes(
    app, desk, run, clock, revised
):
    assert len(await notes(app)) == 4
    clock.advance(days=90)
    await app.resume()
    assert await notes(app) == []
    if revised:
        run = await desk.direct(run.lauf, {"aufschlag": 12})
    run = await desk.approve(run.lauf, revision=run.revision, statement=RAIL)
    assert (run.status, len(run.gemerkt)) == ("freigegeben", 1)
    assert run.gueltig_bis > clock().date()


async def test_a_rejected_run_goes_whole_after_thirty_days_with_no_manual_step(store, clock):
    app = Nordlicht(store=store, clock=clock)
    desk = app.desk("tsv", "anna")
    run = await desk.plan(Delivery.of_file("anfrage.txt", MAIL.encode()), key="once")
    clock.advance(days=10)
    await desk.reject(run.lauf)
    clock.advance(days=29)
    assert (await desk.show(run.lauf)).entwurf == run.entwurf
    clock.advance(days=1)
    with pytest.raises(NotFound):
        await desk.show(run.lauf)
    async with Nordlicht(store=store, clock=clock):
        assert await store.census("tsv") == {"mandant": 1}


async def test_approved_and_open_runs_and_preferences_stay(app, desk, run, clock):
    await desk.approve(run.lauf, revision=1, statement=RAIL)
    hopeless = await desk.plan(MAIL + " Höchstens 40 Euro pro Person.")
    clock.advance(days=3000)
    await app.resume()
    assert (await desk.show(run.lauf)).entwurf == run.entwurf
    assert (await desk.show(hopeless.lauf)).status == "kein_angebot"
    assert len(await preferences(app)) == 1


async def test_rejecting_a_later_revision_keeps_the_offer_that_was_approved(desk, run, clock):
    await desk.approve(run.lauf, revision=1)
    await desk.set_fields(run.lauf, {"personen": "37"})
    await desk.reject(run.lauf)
    clock.advance(days=400)
    assert await desk.export(run.lauf, ".xlsx", revision=1)


async def test_a_run_that_failed_stays_until_a_person_closes_it(in_memory_store, clock):
    async def failing(work, task, view):
        raise RuntimeError

    team = team_with("unterkunft", failing)
    async with Nordlicht(store=in_memory_store, clock=clock, members=team) as app:
        desk = app.desk("tsv", "anna")
        run = await desk.plan(MAIL)
        clock.advance(days=400)
        await app.resume()
        assert (await desk.show(run.lauf)).status == "fehlgeschlagen"
        assert (await desk.deliveries(run.lauf))[0].dokumente[0].text == MAIL
