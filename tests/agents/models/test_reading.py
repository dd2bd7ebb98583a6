"""A chat model marks requests, attachments and replies, and code computes the values."""

import pytest

from nordlicht import Delivery
from nordlicht.testing import ScriptedModel, Step, sandbox
from tests.agents.requests import mail, notices, planned, with_rates
from travel.marking.notation import parse

TRIP = (
    "wir möchten vom [dates 29. April bis 2. Mai 2027] von [from Kassel] nach [to Dresden] fahren.",
    "Wir sind [total 42 Personen] und kommen mit dem [by Reisebus].",
)
ITEMS = "name;ort;preis;je\nGemäldegalerie Alte Meister;Dresden;14,00;person\n"
MADONNA = "{must Am [day Freitag] wollen wir zur [item Sixtinischen Madonna]}."


def marking(*passages, role="planer"):
    entries = [one if isinstance(one, dict) else {"text": 1, "marked": one} for one in passages]
    return Step(role, {"passages": entries})


def planer(*steps):
    return ScriptedModel(*steps, roles=["planer"])


async def with_madonna(name):
    model = planer(marking(*TRIP, {"marked": MADONNA, "items": [name]}))
    async with sandbox(model) as app:
        await (await with_rates(app)).catalog.import_files([("programm.csv", ITEMS.encode())])
        run = await app.desk("tsv", "anna").plan(mail(parse(MADONNA).text))
    assert model.calls[0].data["catalogue"] == {"Dresden": ["Gemäldegalerie Alte Meister"]}
    return run


async def test_the_model_marks_words_that_no_rule_knows_and_code_computes_the_value():
    request = mail("Mein Strichzettel endet bei vierzig.").replace("sind 42 Personen und ", "")
    assert (await planned(request=request)).rueckfrage == ["personen"]
    run = await planned(planer(marking(TRIP[0], "endet  bei [total VIERZIG].")), request)
    (beleg,) = (beleg for beleg in run.anfrage.belege if beleg.feld == "personen")
    assert (run.anfrage.personen, request[beleg.von : beleg.bis]) == (40, "vierzig")


async def test_a_passage_that_is_not_in_the_mail_does_not_count():
    run = await planned(planer(marking(*TRIP, "Budget [budget 99 Euro]")))
    assert (run.anfrage.personen, run.anfrage.budget_pro_person) == (42, None)
    assert "not in the text" in notices(run)


async def test_a_proposed_item_is_planned_on_its_day():
    (item,) = (await with_madonna("Gemäldegalerie Alte Meister")).entwurf.programm
    assert (item.name, str(item.datum)) == ("Gemäldegalerie Alte Meister", "2027-04-30")


async def test_a_proposal_that_the_catalogue_lacks_leaves_the_point_open():
    run = await with_madonna("Madonna zum Nulltarif")
    assert not run.entwurf.programm
    assert [one.stand for one in run.punkte if "Madonna" in one.wortlaut] == ["offen"]


async def test_a_demand_that_the_model_passes_over_is_still_a_point():
    run = await planned(planer(marking(*TRIP)), mail("Das Cello muss unbedingt mit."))
    assert any("Cello" in one.wortlaut for one in run.punkte)


async def test_the_model_reads_a_reply():
    reply = "[leave Das Ehepaar Roth] hat uns einen Korb gegeben."
    async with sandbox(planer(marking(*TRIP), marking(reply, role="reply"))) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.answer((await desk.plan(mail())).lauf, Delivery.of_text(parse(reply).text))
    assert (run.anfrage.personen, run.verbrauch.aufrufe) == (40, 2)


async def test_if_only_the_model_finds_the_town_it_is_shown_the_items_in_a_second_call():
    where = "Uns lockt diesmal, anders als die Nachbarn in Lübeck, [to Dresden]."
    request = mail(f"{parse(where).text} {parse(MADONNA).text}").replace(" nach Dresden", "")
    first = marking(where, {"marked": MADONNA, "items": [""]})
    second = marking(where, {"marked": MADONNA, "items": ["Gemäldegalerie Alte Meister"]})
    async with sandbox(model := planer(first, second)) as app:
        await (await with_rates(app)).catalog.import_files([("programm.csv", ITEMS.encode())])
        run = await app.desk("tsv", "anna").plan(request)
    assert [list(call.data["catalogue"]) for call in model.calls] == [[], ["Dresden"]]
    (sought,) = (one.gesucht for one in run.anfrage.anforderungen if one.gesucht)
    assert (sought.vorschlag, run.verbrauch.aufrufe) == ("Gemäldegalerie Alte Meister", 2)


async def test_a_sentence_with_brackets_of_its_own_can_be_marked():
    def marks(call):
        (line,) = (one for one in call.data["texts"][0]["text"].split("\n") if "Kasse " in one)
        marked = line.replace("280 Euro pro Kopf", "[budget 280 Euro pro Kopf]")
        return {"passages": [{"marked": one} for one in (*TRIP, marked)]}

    request = mail("Die Kasse [sic] gibt {leider} nur 280 Euro pro Kopf her.")
    run = await planned(planer(Step("planer", marks)), request)
    assert run.anfrage.budget_pro_person == 280
    assert "not in the text" not in notices(run)


async def test_the_model_reads_an_attachment():
    words = "{must Frau Roth verträgt keine Nüsse}."
    attached = Delivery.of_file("hinweise.txt", parse(words).text.encode())
    model = planer(marking(*TRIP, {"text": 2, "marked": words}))
    run = await planned(model, Delivery.of_text(mail()).attaching(attached))
    assert [one.muss for one in run.punkte if "Nüsse" in one.wortlaut] == [True]


async def test_a_model_cannot_hide_a_demand_under_a_tag_of_the_planners():
    model = planer(marking(*TRIP, "{letter Das Cello muss unbedingt mit}."))
    run = await planned(model, mail("Das Cello muss unbedingt mit."))
    assert any("Cello" in one.wortlaut for one in run.punkte)


async def test_a_script_without_steps_for_them_leaves_replies_and_changes_to_the_local_reader():
    async with sandbox(planer(Step("planer", {"ziel": "Dresden"}))) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.revise((await desk.plan(mail())).lauf, "jetzt 38 Personen")
        run = await desk.answer(run.lauf, Delivery.of_text("Wir sind jetzt 36 Personen."))
    assert (run.anfrage.personen, run.verbrauch.aufrufe) == (36, 1)


async def with_item(sheet, passage, request):
    async with sandbox(planer(marking(*TRIP, passage))) as app:
        await (await with_rates(app)).catalog.import_files([("programm.csv", sheet.encode())])
        return await app.desk("tsv", "anna").plan(mail(request))


@pytest.mark.parametrize(("counted", "heads"), [("17 Bässe", [19]), ("18 Bässe", [])])
async def test_code_adds_up_the_takers_that_the_model_points_at(counted, heads):
    marked = "{must [who Die Bässe mit zwei Gästen] gehen zur [item Madonna]}."
    takers = [{"who": "Die Bässe mit zwei Gästen", "counted": [counted, "zwei Gästen"]}]
    passage = {"marked": marked, "items": ["Gemäldegalerie Alte Meister"], "takers": takers}
    run = await with_item(ITEMS, passage, f"Wir haben 17 Bässe. {parse(marked).text}")
    assert [item.personen for item in run.entwurf.programm] == heads


async def test_the_proposal_decides_between_an_items_lengths():
    sheet = (
        "name;ort;preis;je\nElbpass 1 Tag;Dresden;5,00;person\nElbpass 3 Tage;Dresden;9,00;person\n"
    )
    marked = "{must Ab [day Freitag] bitte den [item Pass bis zum Schluss]}."
    run = await with_item(
        sheet, {"marked": marked, "items": ["Elbpass 3 Tage"]}, parse(marked).text
    )
    assert [item.name for item in run.entwurf.programm] == ["Elbpass 3 Tage"]
