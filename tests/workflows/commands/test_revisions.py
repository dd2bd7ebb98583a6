import pytest

from nordlicht import BadInput, Delivery
from tests.workflows.runs import MAIL, tasks_done

SEARCHES = {"unterkunft", "transport-bahn", "transport-bus"}
FROM_COSTING = {"planer", "kalkulation", "texter", "pruefer"}


@pytest.mark.parametrize(
    ("vorgaben", "agents"),
    [
        ({"anrede": "du"}, {"planer", "texter", "pruefer"}),
        ({"aufschlag": 12}, FROM_COSTING),
        ({"ohne_haeuser": ["Hostel Quittenfeder"]}, FROM_COSTING | {"unterkunft"}),
    ],
)
async def test_only_the_changed_part_and_what_follows_it_run_again(desk, run, vorgaben, agents):
    revised = await desk.direct(run.lauf, vorgaben)
    assert {agent for agent, _ in await tasks_done(desk, run.lauf, revision=2)} == agents
    assert (revised.revision, revised.status) == (2, "wartet_auf_freigabe")
    assert revised.unterschiede


@pytest.mark.parametrize(
    "felder",
    [
        {"personen": "60"},
        {"verpflegung": "fruehstueck"},
        {"einzelzimmer": "5"},
        {"verkehrsmittel": "bahn"},
        {"abreise": "2027-05-04"},
        {"barrierefrei": "ja"},
        {"start_ort": "Göttingen"},
    ],
    ids=str,
)
async def test_a_revision_that_reuses_results_equals_one_planned_afresh(desk, run, felder):
    revised = await desk.set_fields(run.lauf, felder)
    assert revised.entwurf != run.entwurf
    assert revised.entwurf == (await desk.replan(run.lauf)).entwurf


async def test_a_change_that_nobody_understands_leaves_the_draft_as_it_was(desk, run):
    with pytest.raises(BadInput, match="stays as it was"):
        await desk.revise(run.lauf, "Wie wird morgen das Wetter?")
    assert await desk.show(run.lauf) == run


async def test_fifty_revisions_work_and_leave_one_checkpoint(desk, in_memory_store):
    run = await desk.plan(MAIL)
    for number in range(50):
        run = await desk.direct(run.lauf, {"anrede": ("du", "sie")[number % 2]})
    assert (await in_memory_store.census("tsv"))["checkpoint"] == 1
    assert (await desk.approve(run.lauf, revision=51)).status == "freigegeben"
    assert "checkpoint" not in await in_memory_store.census("tsv")


async def test_after_a_rejected_follow_up_the_approved_offer_goes_on(app, desk, run):
    await desk.approve(run.lauf, revision=1)
    await desk.answer(run.lauf, Delivery.of_text("Fünf haben abgesagt."))
    await desk.reject(run.lauf)
    [listed] = await app.inbox().runs()
    approved = (42, run.entwurf.kalkulation.preis_pro_person)
    assert (listed.personen, listed.preis_pro_person) == approved
    again = await desk.answer(run.lauf, Delivery.of_text("Zwei haben abgesagt."))
    assert (again.status, again.revision, again.anfrage.personen) == ("wartet_auf_freigabe", 3, 40)


async def test_a_pasted_json_request_keeps_an_excursion_in_its_text(desk):
    run = await desk.plan(
        """{"start_ort": "Kassel", "ziel": "Dresden", "anreise": "2027-04-29", "personen": 40,
        "abreise": "2027-05-02", "text": "Ein Ausflug nach Meißen ist Pflicht."}"""
    )
    assert (run.anfrage.ziel, run.rueckfrage) == ("Dresden", [])
    assert [("Meißen" in one.wortlaut, one.muss) for one in run.anfrage.anforderungen] == [
        (True, True)
    ]
