"""What becomes of a mail's demands, wishes and questions."""

from datetime import date

import pytest

from nordlicht import Nordlicht
from tests.marked_mails import POINTS, QUESTION, TRIP, import_rates, read_as_marked
from travel.editing import TakeItem
from travel.messages import BadInput, Refused

PUPILS = "Miniatur Wunderland Eintritt Schüler"
ADULTS = "Miniatur Wunderland Eintritt Erwachsene"


@pytest.fixture
async def plan(monkeypatch, in_memory_store, clock):
    opened = []

    async def planned(*written):
        texts = read_as_marked(monkeypatch, *written)
        opened.append(app := await Nordlicht(store=in_memory_store, clock=clock).__aenter__())
        await import_rates(app)
        desk = app.desk("schule", "anna")
        return desk, await desk.plan(texts[0])

    yield planned
    for app in opened:
        await app.__aexit__(None, None, None)


def stands(run):
    return {point.id: point.stand for point in run.punkte}


async def test_points_stand_in_the_mails_order_each_with_its_agent(plan):
    desk, run = await plan(POINTS)
    assert [(one.id, one.stand, one.agent) for one in run.punkte] == [
        ("p1", "offen", "planer"),
        ("p2", "offen", "transport-bus"),
        ("p3", "offen", "unterkunft"),
        ("p4", "geplant", "planer"),
    ]
    assert run.punkte[1].wortlaut == QUESTION
    assert run.punkte[3].programm == ("Auswanderermuseum BallinStadt Eintritt",)
    assert run.ignored_preferences == [run.punkte[2].kennung]
    await desk.set_fields(run.lauf, {"einzelzimmer": "2"})
    routed = [one for one in await desk.history(run.lauf) if one.details.get("fuer") == "punkt"]
    assert [one.revision for one in routed] == [1, 1, 1]


async def test_an_alternative_does_not_repeat_the_open_points(plan):
    _, run = await plan(POINTS)
    assert run.entwurf.alternativen
    assert not any("Dackel" in one.unterschied.de for one in run.entwurf.alternativen)


async def test_points_show_while_the_run_waits_for_an_answer(plan):
    _, run = await plan(f"Wir wollen nach [to Hamburg]. {{ask {QUESTION}}}")
    assert run.rueckfrage
    assert [(one.wortlaut, one.agent) for one in run.punkte] == [(QUESTION, "transport-bus")]


async def test_an_open_must_or_question_bars_approval_and_a_wish_does_not(plan):
    desk, run = await plan(POINTS)
    lauf = run.lauf
    for settle in (
        lambda: desk.waive(lauf, "p1"),
        lambda: desk.confirm(lauf, "p2", antwort="Ihr Dackel darf in einer Box mitfahren."),
    ):
        with pytest.raises(Refused):
            await desk.approve(run.lauf, revision=run.revision)
        run = await settle()
    assert stands(run) == {"p1": "verzichtet", "p2": "beantwortet", "p3": "offen", "p4": "geplant"}
    assert "Ihr Dackel darf in einer Box mitfahren." in run.entwurf.text.model_dump_json()
    assert (await desk.approve(run.lauf, revision=run.revision)).freigaben


@pytest.mark.parametrize(
    ("point", "why"), [("p1", "what it costs"), ("p2", "give the answer"), ("p4", "is planned")]
)
async def test_a_bare_confirmation_settles_no_item_and_no_question(plan, point, why):
    desk, run = await plan(POINTS)
    with pytest.raises((BadInput, Refused), match=why):
        await desk.confirm(run.lauf, point)


async def test_a_question_that_names_a_sight_does_not_order_it(plan):
    _, run = await plan(TRIP + "{ask Hat das Auswanderermuseum BallinStadt montags offen?}")
    assert (run.entwurf.programm, stands(run)) == ((), {"p1": "offen"})
    assert [one.kennung for one in run.entwurf.befunde if one.blockiert] == [run.punkte[0].kennung]


async def test_a_taken_item_gets_the_points_day_and_each_class_its_row(plan):
    desk, before = await plan(POINTS)
    run = await desk.edit_trip(before.lauf, TakeItem(point="p1", name=PUPILS))
    tuesday = [one for one in run.entwurf.programm if one.datum == date(2027, 5, 11)]
    assert {one.name: one.personen for one in tuesday} == {PUPILS: 26, ADULTS: 2}
    assert stands(run) == stands(before) | {"p1": "geplant"}
    assert [one.wortlaut for one in run.punkte] == [one.wortlaut for one in before.punkte]


async def test_a_candidate_is_taken_by_its_number_and_replaces_a_confirmed_cost(plan):
    desk, run = await plan(POINTS)
    candidates = run.punkte[0].kandidaten
    assert len(candidates) == 3
    await desk.confirm(run.lauf, "p1", preis=100)
    run = await desk.edit_trip(run.lauf, TakeItem(point="Zügen", name=2))
    assert candidates[1] in run.punkte[0].programm
    assert not [line for line in run.entwurf.kalkulation.posten if line.id.startswith("zusage")]


async def test_an_item_for_some_is_not_priced_until_their_number_is_given(plan):
    desk, run = await plan(TRIP + "{must [who Die Mutigen] wollen in die [item BallinStadt]}.")
    assert run.entwurf.programm == ()
    with pytest.raises(BadInput, match="how many take part"):
        await desk.edit_trip(run.lauf, TakeItem(point="p1"))
    run = await desk.edit_trip(run.lauf, TakeItem(point="p1", personen=9))
    assert [(one.name[:9], one.personen) for one in run.entwurf.programm] == [("Auswander", 9)]


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (TakeItem(point="p9"), "does not name one open"),
        (TakeItem(point="p1", name=4), "does not name exactly one"),
        (TakeItem(point="p1", name="Mondflug"), "The catalogue has no"),
    ],
)
async def test_an_unknown_point_or_item_is_refused(plan, edit, why):
    desk, run = await plan(POINTS)
    with pytest.raises(BadInput, match=why):
        await desk.edit_trip(run.lauf, edit)


async def test_an_outing_is_a_point_in_the_customers_words(plan):
    _, run = await plan(TRIP + "{must Am [day Dienstag] geht es nach [visit Lübeck]}.")
    assert [(one.wortlaut, one.stand, one.agent) for one in run.punkte] == [
        ("Am Dienstag geht es nach Lübeck", "geplant", "transport-bus")
    ]
