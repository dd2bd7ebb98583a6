"""A planner's direct edits, on the operator's own rates."""

from datetime import time
from decimal import Decimal

import pytest

from nordlicht.typed.directives import directives
from tests.workflows.own_rates import blocking, import_edited, planned, price
from travel.messages import BadInput, Refused
from travel.model.directives import Zusatzposten

ACCESSIBLE = "Die Unterkunft muss barrierefrei sein."
GUIDE = Zusatzposten(text="Reiseleitung", preis=Decimal(420))


@pytest.fixture
async def own(app):
    return await planned(app)


def lines(run):
    return [posten.id for posten in run.entwurf.kalkulation.posten]


async def test_the_example_sheets_give_the_worked_example(own):
    sums = own.model_dump(mode="json")["entwurf"]["kalkulation"]
    names = ("einkauf", "preis_pro_person", "ez_zuschlag", "gesamtpreis", "marge", "umsatzsteuer")
    expected = ["8575.00", "236.00", "54.00", "10128.00", "1553.00", "247.96"]
    assert ([sums[name] for name in names], blocking(own)) == (expected, [])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["aufschlag=12,5 %"], 230),  # 8395 × 1.14875 / 42
        (["marge=20"], 250),  # 8395 / 0.8 / 42
        (["freiplaetze=2", "rundung=5"], 250),  # 8395 × 1.1785 / 40 = 247.34
    ],
)
async def test_a_rule_for_the_price_makes_a_checked_revision(desk, own, typed, expected):
    run = await desk.direct(own.lauf, directives(typed))
    assert (run.revision, price(run), blocking(run)) == (own.revision + 1, expected, [])


async def test_a_rule_for_the_price_replaces_the_last_and_can_be_taken_back(desk, own):
    await desk.direct(own.lauf, directives(["marge=20"]))
    assert price(await desk.direct(own.lauf, directives(["zielpreis=249 €"]))) == 249
    assert price(await desk.direct(own.lauf, directives(["zielpreis="]))) == 236


async def test_a_list_takes_an_item_for_each_time_that_it_is_named(desk, own):
    typed = ["zusatzsaetze=Handtücher, Bettwäsche: vor Ort.", "zusatzsaetze=Bis bald!", "kurz=ja"]
    run = await desk.direct(own.lauf, directives(typed))
    assert run.entwurf.text.schluss.startswith("Handtücher, Bettwäsche: vor Ort.\n\nBis bald!")


@pytest.mark.parametrize("typed", ["7:30", "07.30", "7.30 Uhr"])
def test_a_time_of_day_is_read_as_people_type_it(typed):
    assert directives([f"abfahrt_ab={typed}"]) == {"abfahrt_ab": time(7, 30)}


@pytest.mark.parametrize(
    "typed",
    [
        ["aufschlag=viel"],
        ["aufschlag=10", "aufschlag=12"],
        ["aufschlag=10", "marge=10"],
        ["abfahrt_ab=730"],
        ["freiplaetze=-1"],
        ["klaerungen=x"],
        ["rabatt=5"],
    ],
)
async def test_a_bad_directive_changes_nothing(desk, run, typed):
    with pytest.raises(BadInput):
        await desk.direct(run.lauf, directives(typed))
    assert (await desk.state(run.lauf)).revision == 1


async def test_lines_of_one_name_are_added_removed_and_added_again_one_by_one(desk, own):
    await desk.add_line(own.lauf, GUIDE)
    run = await desk.add_line(own.lauf, GUIDE)
    assert (run.entwurf.kalkulation.einkauf, blocking(run)) == (8575 + 2 * 420, [])
    await desk.remove_line(own.lauf, "zusatz:Reiseleitung")
    assert price(await desk.remove_line(own.lauf, "zusatz:Reiseleitung")) == 236
    assert "Reiseleitung" in (await desk.add_line(own.lauf, GUIDE)).entwurf.text.leistungen


async def test_a_line_of_the_stay_goes_for_every_night_and_is_named_as_excluded(desk, own):
    run = await desk.remove_line(own.lauf, "ortstaxe:2027-05-01")
    text = run.entwurf.text
    assert (run.entwurf.kalkulation.einkauf, blocking(run)) == (8575 - 315, [])
    assert ("Ortstaxe" in text.nicht_enthalten, "Ortstaxe" in text.leistungen) == (True, False)
    assert lines(await desk.direct(own.lauf, directives(["ohne_posten="]))) == lines(own)


async def test_an_alternative_that_is_picked_has_the_price_that_was_shown(app, desk):
    run = await planned(app, verkehrsmittel="")
    [other] = run.entwurf.alternativen
    picked = await desk.pick(run.lauf, 1)
    assert picked.entwurf.transport.verkehrsmittel == other.transport.verkehrsmittel == "bahn"
    assert price(picked) == other.kalkulation.preis_pro_person


async def test_each_way_out_can_be_picked_at_the_price_that_it_names(app, desk):
    async def too_dear():
        return await planned(app, budget_pro_person="200")

    ways = (await too_dear()).kein_angebot.auswege
    assert len(ways) >= 3
    for number, way in enumerate(ways, 1):
        run = await desk.pick((await too_dear()).lauf, number)
        assert (price(run), blocking(run)) == (way.preis_pro_person, [])


async def test_a_way_out_lifts_the_directive_that_is_in_the_way(desk, own):
    assert (await desk.direct(own.lauf, {"haus": "Ritz"})).status == "kein_angebot"
    assert price(await desk.pick(own.lauf, 1)) == 236


@pytest.mark.parametrize(("word", "stand"), [("confirm", "bestaetigt"), ("waive", "verzichtet")])
async def test_an_open_must_blocks_approval_until_a_person_settles_it(app, desk, word, stand):
    run = await planned(app, ACCESSIBLE, verkehrsmittel="bahn")
    assert blocking(run) == ["merkmal:hublift"]
    with pytest.raises(Refused, match="not confirmed"):
        await desk.approve(run.lauf, revision=run.revision)
    run = await getattr(desk, word)(run.lauf, "merkmal:hublift")
    assert [(k.stand, k.person) for k in run.vorgaben.klaerungen] == [(stand, "anna")]
    assert (await desk.approve(run.lauf, revision=run.revision)).status == "freigegeben"


@pytest.mark.parametrize(("action", "which"), [("waive", "merkmal:barrierefrei"), ("pick", 1)])
async def test_a_must_that_no_house_meets_is_waived_in_a_persons_name(app, desk, action, which):
    run = await planned(app, ACCESSIBLE, ziel="Goslar", verpflegung="Frühstück")
    assert [h.kennung for h in run.kein_angebot.hindernisse] == ["merkmal:barrierefrei"]
    run = await getattr(desk, action)(run.lauf, which)
    assert ([word.person for word in run.vorgaben.klaerungen], blocking(run)) == (["anna"], [])


async def test_a_wish_that_the_house_does_not_list_is_confirmed_by_a_part_of_its_name(app, desk):
    run = await planned(app, "Eine Sauna wäre schön.")
    assert run.ignored_preferences == ["merkmal:sauna"]
    with pytest.raises(BadInput, match="merkmal:sauna"):
        await desk.confirm(run.lauf, "Schwimmbad")
    run = await desk.confirm(run.lauf, "Sauna")
    assert (run.ignored_preferences, run.vorgaben.klaerungen[0].anbieter) == ([], "Haus Elbblick")


async def test_a_waived_wish_in_free_words_leaves_the_offer(app, desk):
    run = await planned(app, "Schön wäre ein Ständchen für unseren Jubilar.")
    assert "Jubilar" in run.entwurf.text.model_dump_json()
    assert "Jubilar" not in (await desk.waive(run.lauf, "jubilar")).entwurf.text.model_dump_json()


async def test_new_rates_leave_a_draft_as_it_is_but_stop_its_approval(app, desk, own):
    await import_edited(app, "unterkuenfte.csv", "55,00", "65,00")
    shown = (await desk.show(own.lauf)).entwurf
    assert shown.kalkulation == own.entwurf.kalkulation
    assert [befund.regel for befund in shown.befunde if befund.blockiert] == ["tarif"]
    with pytest.raises(Refused, match="rates have changed"):
        await desk.approve(own.lauf, revision=own.revision)
    run = await desk.replan(own.lauf)
    assert run.entwurf.kalkulation.einkauf == 8575 + 40 * 10
    assert (await desk.approve(run.lauf, revision=run.revision)).status == "freigegeben"


async def test_a_rebate_that_leaves_no_offer_can_be_taken_back(desk, own):
    rebate = Zusatzposten(text="Nachlass", preis=Decimal(-90000))
    assert (await desk.add_line(own.lauf, rebate)).status == "kein_angebot"
    assert price(await desk.remove_line(own.lauf, "zusatz:Nachlass")) == price(own)


async def test_an_added_line_meets_the_wish_that_it_names(app, desk):
    run = await planned(app, "Eine Weinprobe wäre schön.")
    assert "Weinprobe" in run.entwurf.text.nicht_enthalten
    text = (await desk.add_line(run.lauf, Zusatzposten(text="Weinprobe", preis=20))).entwurf.text
    assert ("Weinprobe" in text.leistungen, "Weinprobe" in text.nicht_enthalten) == (True, False)
