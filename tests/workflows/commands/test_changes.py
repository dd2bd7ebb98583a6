import json
from decimal import Decimal
from pathlib import Path

import pytest

from benchmarks.labelled import CHANGES, labelled
from routing import Decision
from tests.workflows.runs import means, tasks_done
from workflows.commands.revise import NotUnderstood


async def asked_of(desk, lauf):
    history = await desk.history(lauf)
    return [event.details["agent"] for event in history if event.was == "aenderung_verlangt"]


def differing(run):
    return {each.was.en: (each.vorher.en, each.nachher.en) for each in run.unterschiede}


@pytest.mark.parametrize(
    "text", ["Ergänze: Das Hotel hat eine Sauna.", "Einleitung: Ihre Busreise nach Wien steht."]
)
async def test_dictated_words_go_into_the_letter_whatever_they_are_about(desk, run, text):
    revised = await desk.revise(run.lauf, text)
    assert text.partition(": ")[2] in revised.entwurf.text.model_dump_json()
    assert (revised.anfrage.ziel, revised.anfrage.anforderungen) == (
        run.anfrage.ziel,
        run.anfrage.anforderungen,
    )


async def test_another_hotel_is_another_house(desk, run):
    revised = await desk.revise(run.lauf, "anderes Hotel")
    old, new = run.entwurf.unterkunft.name, revised.entwurf.unterkunft.name
    assert old != new
    assert differing(revised)["Lodging"] == (old, new)
    assert await asked_of(desk, run.lauf) == ["unterkunft"]
    assert not any("transport" in wer for wer, _ in await tasks_done(desk, run.lauf, 2))


async def test_rather_by_rail_goes_by_rail(desk, run):
    revised = await desk.revise(run.lauf, "lieber mit der Bahn")
    assert (means(run), means(revised)) == ("bus", "bahn")
    assert differing(revised)["Transport"] == ("coach", "rail")
    assert "unterkunft" not in dict(await tasks_done(desk, run.lauf, 2))


async def test_a_lower_markup_lowers_the_price_and_not_the_cost(desk, run):
    revised = await desk.revise(run.lauf, "Aufschlag 12 %")
    old, new = run.entwurf.kalkulation, revised.entwurf.kalkulation
    assert (new.aufschlag, new.einkauf) == (Decimal(12), old.einkauf)
    assert new.preis_pro_person < old.preis_pro_person
    assert differing(revised)["Markup in %"] == ("15", "12")
    assert "Cost" not in differing(revised)


async def test_a_new_head_count_is_costed(desk, run):
    revised = await desk.revise(run.lauf, "jetzt 38 Personen")
    assert revised.entwurf.kalkulation.personen == 38
    assert differing(revised)["People"] == ("42", "38")


async def test_per_du_changes_the_letter_alone(desk, run):
    revised = await desk.revise(run.lauf, "bitte per Du")
    assert "Ihre" in run.entwurf.text.einleitung
    assert "Ihre" not in revised.entwurf.text.einleitung
    assert differing(revised) == {"Form of address": ("formal", "informal")}
    assert "kalkulation" not in dict(await tasks_done(desk, run.lauf, 2))


async def test_of_a_list_only_what_came_is_shown(desk, run):
    await desk.revise(run.lauf, "Zustieg in Fulda")
    revised = await desk.revise(run.lauf, "weiterer Zustieg in Eisenach")
    assert differing(revised)["Further pick-ups"] == ("–", "Eisenach")


async def test_a_house_of_the_catalogue_can_be_named(desk, run):
    revised = await desk.revise(run.lauf, "Bitte das Hotel Wolkenfink nehmen")
    assert revised.entwurf.unterkunft.name == "Hotel Wolkenfink"


async def test_a_named_agent_is_the_only_one_asked(desk, run):
    with pytest.raises(NotUnderstood, match="kalkulation"):
        await desk.revise(run.lauf, "Aufschlag 12 %", agent="texter")
    await desk.revise(run.lauf, "Aufschlag 12 %", agent="kalkulation")
    assert await asked_of(desk, run.lauf) == ["kalkulation"]


async def test_words_that_another_agent_would_misread_are_not_handed_on(desk, run):
    with pytest.raises(NotUnderstood):
        await desk.revise(run.lauf, "Preis auch für 25 und 30 Teilnehmer ausweisen")
    assert (await desk.show(run.lauf)).revision == 1


async def test_what_was_read_as_background_is_shown_with_that_revision_only(desk, run):
    revised = await desk.revise(run.lauf, "Bitte duzen, wir kennen den Vorstand gut")
    assert any("wir kennen den Vorstand gut" in hint.en for hint in revised.hinweise)
    assert not (await desk.revise(run.lauf, "Aufschlag 12 %")).hinweise


async def misrouted(app, samples):
    assert samples
    wrong = []
    for text, rolle in samples:
        answer = await app.route({"intent": text}, "tsv")
        if rolle != (answer.target.split("-")[0] if isinstance(answer, Decision) else "none"):
            wrong.append(text)
    return wrong


async def test_changes_find_their_agent_by_spelling_alone_but_for_the_known_failures(app):
    samples = [(text, label.split()[0]) for text, label in labelled(CHANGES)]
    known = Path(__file__).with_name("misrouted_by_spelling.txt").read_text("utf-8")
    assert await misrouted(app, samples) == known.splitlines()


async def test_the_evaluation_samples_all_find_their_agent(app, shared_data):
    lines = (shared_data / "requests" / "aenderungen.jsonl").read_text("utf-8").splitlines()
    samples = [(each["text"], each["agent"] or "none") for each in map(json.loads, lines)]
    assert await misrouted(app, samples) == []
