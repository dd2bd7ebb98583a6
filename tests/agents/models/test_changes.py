"""A chat model turns a change into marks, directives and commands, and code checks each."""

from datetime import date, time
from decimal import Decimal

import pytest

from nordlicht import BadInput
from nordlicht.testing import ScriptedModel, Step, sandbox
from tests.agents.requests import mail, notices, with_rates
from travel.editing.edits import AddItem

ITEMS = "name;ort;preis;je\nGrünes Gewölbe;Dresden;14,00;person\nZoo;Dresden;9,00;person\n"


async def revised(text, answer, agent="planer"):
    step = answer if isinstance(answer, Step) else Step("change", answer)
    async with sandbox(ScriptedModel(Step("planer", {}), step, roles=["planer"])) as app:
        await (await with_rates(app)).catalog.import_files([("programm.csv", ITEMS.encode())])
        desk = app.desk("tsv", "anna")
        edits = AddItem(name="Grünes Gewölbe", tag=2)
        run = await desk.edit_trip((await desk.plan(mail())).lauf, edits)
        return await desk.revise(run.lauf, text, agent=agent)


def edit(kind, quote, **words):
    return {"edits": [{"edit": kind, "quote": quote, **words}]}


async def test_a_change_becomes_directives():
    directives = [
        {"name": "aufschlag", "value": "12,5", "quote": "schlag 12,5 drauf"},
        {"name": "haus", "value": "Haus Weinberg", "quote": "das am Rebhang"},
    ]
    text = "Nimm das am Rebhang und schlag 12,5 drauf"
    run = await revised(text, {"directives": directives}, "kalkulation")
    assert run.vorgaben.aufschlag == Decimal("12.5")
    assert run.entwurf.unterkunft.name == "Haus Weinberg"


async def test_an_item_is_moved_and_code_computes_its_day_time_and_heads():
    text = "Die Klunker lieber Samstag um 15 Uhr, nur zwölf wollen mit"
    words = {"name": "Grünes Gewölbe", "day": "Samstag", "time": "15 Uhr", "heads": "zwölf"}
    (item,) = (await revised(text, edit("change-item", text, **words))).anfrage.programm
    assert (item.datum, item.uhrzeit, item.personen) == (date(2027, 5, 1), time(15), 12)


async def test_one_item_is_swapped_for_another():
    answer = edit("remove-item", "Klunker raus", name="Grünes Gewölbe")
    answer["passages"] = [{"marked": "{must dafür zu den [item Elefanten]}", "items": ["Zoo"]}]
    run = await revised("Klunker raus, dafür zu den Elefanten", answer)
    assert [item.name for item in run.entwurf.programm] == ["Zoo"]


async def test_a_stop_is_added():
    text = "hinten dran zwei Nächte Lübeck"
    run = await revised(text, edit("add-stop", text, name="Lübeck", nights="zwei Nächte"))
    stays = [(stay.ort, stay.naechte) for stay in run.anfrage.stationen]
    assert stays == [("Dresden", 1), ("Lübeck", 2)]


async def test_a_days_text_is_the_planners_own():
    text = "Zum Freitag: Heute funkelt es."
    run = await revised(text, edit("write-day", text, day="Freitag", words="Heute funkelt es."))
    assert [(one.tag, one.text) for one in run.vorgaben.tagestexte] == [(2, "Heute funkelt es.")]


async def test_a_clause_that_the_model_passes_over_is_named():
    answer = edit("remove-item", "Klunker raus", name="Grünes Gewölbe")
    run = await revised("Klunker raus. Und ruf Frau Roth an.", answer)
    assert "ruf Frau Roth an” was read as background" in notices(run)


@pytest.mark.parametrize(
    "unsound",
    [
        edit("change-item", "Klunker für 12", name="Grünes Gewölbe", heads="2"),
        edit("change-item", "Klunker für 12", name="Grünes Gewölbe", day="Samstag"),
        edit("change-item", "Klunker für 12", name="Zoo", heads="12"),
        edit("remove-item", "Klunker raus", name="Grünes Gewölbe"),
        edit("remove-stop", "Klunker", name="Dresden"),
        {"unclear": ["Klunker für 12"]},
    ],
)
async def test_if_one_part_does_not_hold_none_of_the_models_parts_applies(unsound):
    sound = {"directives": [{"name": "anrede", "value": "du", "quote": "kumpelhaft"}]}
    with pytest.raises(BadInput, match="The run stays as it was"):
        await revised("kumpelhaft, Klunker für 12", sound | unsound, "texter")


async def test_if_the_model_fails_a_change_is_read_without_it():
    run = await revised("jetzt 38 Personen", Step("change", fails="filtered"))
    assert (run.anfrage.personen, "content filter" in notices(run)) == (38, True)
