import pytest

from nordlicht import Delivery, Refused
from tests.workflows.runs import COACH, MAIL, RAIL, means, preferences, remember

OPEN = "Wir sind 24 Personen aus Kassel und möchten vom 29. April bis 2. Mai nach Dresden fahren."


async def test_a_statement_at_approval_is_remembered_with_its_provenance(app, desk, run):
    assert await preferences(app) == []
    approved = await desk.approve(run.lauf, revision=1, statement=RAIL)
    (entry,) = await preferences(app)
    assert approved.gemerkt == (entry,)
    assert (entry.inhalt["bevorzugt"], entry.inhalt["vermeidet"]) == ("bahn", "bus")
    herkunft = entry.herkunft
    assert (entry.autor, herkunft.quelle, herkunft.lauf) == ("planer", "reiseplanerin", run.lauf)
    assert (herkunft.person, herkunft.freigabe, entry.laeuft_ab) == ("anna", 1, None)


@pytest.mark.parametrize(("people", "said", "preferred"), [(48, RAIL, "bahn"), (12, COACH, "bus")])
async def test_the_next_trip_follows_the_preference_though_it_costs_more(
    app, desk, people, said, preferred
):
    mail = OPEN.replace("24", str(people))
    await remember(desk, said)
    own, others = await desk.plan(mail), await app.desk("tsv-2", "anna").plan(mail)
    assert means(own) == preferred != means(others)
    assert own.entwurf.kalkulation.gesamtpreis > others.entwurf.kalkulation.gesamtpreis
    assert any(own.gemerkt == () and "statt" in why.de for why in own.entwurf.begruendung)


async def test_a_request_outranks_a_preference_which_is_then_listed_as_passed_over(desk):
    await remember(desk, RAIL)
    by_coach = await desk.plan(OPEN + " Wir möchten mit dem Bus fahren.")
    assert means(by_coach) == "bus"
    assert "verkehrsmittel:bahn" in by_coach.ignored_preferences


async def test_a_preference_that_the_request_repeats_is_not_passed_over(desk):
    await remember(desk, RAIL)
    assert (await desk.plan(OPEN + " Wir fahren mit der Bahn.")).ignored_preferences == []


@pytest.mark.parametrize(
    ("statement", "kennung"),
    [
        ("Die Gruppe nimmt immer Vollpension", "verpflegung:vollpension"),
        ("Der Verein wohnt grundsätzlich lieber im Hotel", "art:hotel"),
        ("Sie wollen immer ein Haus mit Sauna", "merkmal:sauna"),
        ("Eine Stadtführung gehört für sie immer dazu", "programm:stadtfuehrung"),
    ],
)
async def test_each_kind_of_preference_changes_the_next_draft(desk, statement, kennung):
    before = await desk.plan(OPEN)
    await remember(desk, statement)
    after = await desk.plan(OPEN)
    assert {a.anforderung.kennung: a.stand for a in after.entwurf.abgleich}[kennung] == "erfuellt"
    assert after.entwurf.kalkulation.einkauf != before.entwurf.kalkulation.einkauf


async def test_a_preference_without_a_topic_is_shown_in_the_planners_words(desk):
    words = "Der Verein möchte die Rechnung immer per Post"
    await remember(desk, words)
    (shown,) = (a.anforderung for a in (await desk.plan(OPEN)).entwurf.abgleich)
    assert (shown.von, shown.wortlaut) == ("vorliebe", words)


async def test_a_remark_about_this_trip_stores_nothing_and_says_so(app, desk):
    run = await remember(desk, "Diesmal ausnahmsweise mit dem Bus")
    assert (run.status, await preferences(app)) == ("freigegeben", [])
    assert run.nicht_gemerkt


async def test_nothing_but_an_approval_makes_a_preference(app, desk):
    run = await desk.plan(f"{MAIL} Bitte merken: {RAIL}.")
    attached = Delivery.of_text(MAIL).attaching(Delivery.of_text(RAIL))
    await desk.approve((await desk.plan(attached)).lauf, revision=1)
    with pytest.raises(Refused):
        await desk.add_statement(run.lauf, RAIL)
    await desk.reject(run.lauf, reason=RAIL)
    assert await preferences(app) == []


async def test_a_later_statement_on_an_approved_run_replaces_the_earlier_one(app, desk):
    run = await remember(desk, RAIL)
    await desk.add_statement(run.lauf, COACH)
    assert [entry.inhalt["bevorzugt"] for entry in await preferences(app)] == ["bus"]


async def test_a_forgotten_preference_does_not_return_with_the_next_approval(app, desk):
    run = await remember(desk, RAIL)
    await (await app.customer("tsv")).forget(run.gemerkt[0].id)
    await desk.set_fields(run.lauf, {"personen": "40"})
    assert (await desk.approve(run.lauf, revision=2)).status == "freigegeben"
    assert await preferences(app) == []
