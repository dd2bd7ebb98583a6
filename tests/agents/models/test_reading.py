"""A chat model marks requests, replies and changes, and code computes the values."""

from decimal import Decimal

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


def marking(*passages, **more):
    return Step("planer", {"passages": [{"text": 1, "marked": one} for one in passages], **more})


def planer(*steps):
    return ScriptedModel(*steps, roles=["planer"])


async def with_madonna(name):
    model = planer(marking(*TRIP, MADONNA, items=[{"words": "Sixtinischen Madonna", "name": name}]))
    async with sandbox(model) as app:
        await (await with_rates(app)).catalog.import_files([("programm.csv", ITEMS.encode())])
        run = await app.desk("tsv", "anna").plan(mail(parse(MADONNA).text))
    assert model.calls[0].data["catalogue"] == {"Gemäldegalerie Alte Meister": "Dresden"}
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
    run = await planned(planer(marking(*TRIP)), mail("Herr Kunze bringt sein Cello mit."))
    assert any("Cello" in one.wortlaut for one in run.punkte)


async def test_the_model_reads_a_reply():
    reply = "[leave Das Ehepaar Roth] hat uns einen Korb gegeben."
    async with sandbox(planer(marking(*TRIP), marking(reply))) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.answer((await desk.plan(mail())).lauf, Delivery.of_text(parse(reply).text))
    assert (run.anfrage.personen, run.verbrauch.aufrufe) == (40, 2)


async def test_the_model_turns_a_change_into_directives():
    directives = [
        {"name": "aufschlag", "value": "12,5", "quote": "schlag 12,5 drauf"},
        {"name": "haus", "value": "Haus Weinberg", "quote": "das am Rebhang"},
    ]
    async with sandbox(planer(marking(*TRIP), marking(directives=directives))) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        text = "Nimm das am Rebhang und schlag 12,5 drauf"
        run = await desk.revise((await desk.plan(mail())).lauf, text, agent="kalkulation")
    assert (run.vorgaben.aufschlag, run.entwurf.unterkunft.name) == (Decimal("12.5"), "Haus Weinberg")


async def test_if_the_model_fails_a_change_is_read_without_it():
    async with sandbox(planer(marking(*TRIP), Step("planer", fails="filtered"))) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.revise((await desk.plan(mail())).lauf, "jetzt 38 Personen")
    assert (run.anfrage.personen, "content filter" in notices(run)) == (38, True)
