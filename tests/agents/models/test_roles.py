"""What each role lets a model do, and what it does not."""

import json

import pytest

from nordlicht import Delivery
from nordlicht.testing import ScriptedModel, Step, sandbox
from tests.agents.models.server import LETTER
from tests.agents.requests import mail, notices, planned, with_rates
from travel.language.quoting import locate

STARS = "Ein Teleskop wäre schön."


def only(role, *replies):
    return ScriptedModel(*(Step(role, reply) for reply in replies), roles=[role])


def price(run):
    return run.entwurf.kalkulation.preis_pro_person


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("42 personen", "42\nPersonen"),
        ("2 Personen", None),
        ("1", None),
        ("200 Euro", None),
        ("Kassel", None),
        (".*", None),
        (" ", None),
    ],
)
def test_a_quote_is_found_only_as_whole_words_and_numbers(quote, found):
    text = "Kasseler Chor, 42\nPersonen, 1.200 Euro"
    span = locate(quote, text)
    assert (span and text[span]) == found


async def test_a_request_above_the_budget_is_read_by_the_rules_alone(configured, server):
    app = await configured(model=server.settings(), memory={"budget": 1000})
    run = await app.desk("tsv", "anna").plan("Wir wollen nach Dresden.\n" + "Es regnet.\n" * 100)
    assert (run.anfrage.ziel, server.seen) == ("Dresden", [])
    assert "more than 1000 characters" in notices(run)


async def test_a_structured_request_needs_no_model():
    async with sandbox(only("planer")) as app:
        request = Delivery.of_file("anfrage.json", b'{"ziel": "Dresden", "personen": 20}')
        assert (await app.desk("tsv", "anna").plan(request)).anfrage.personen == 20


async def test_a_matched_wish_chooses_the_house_that_has_the_feature():
    assert (await planned(request=mail(STARS))).entwurf.unterkunft.name == "Haus Elbblick"
    model = only("unterkunft", {"matches": [{"wish": 1, "feature": "Sternwarte"}]})
    run = await planned(model, mail(STARS))
    (verdict,) = (v for v in run.entwurf.abgleich if "Teleskop" in v.anforderung.wortlaut)
    assert (run.entwurf.unterkunft.name, verdict.stand) == ("Haus Weinberg", "erfuellt")
    assert verdict.grund.en == "The house lists: Sternwarte (matched by the model)."
    assert run.entwurf.unterkunft.haus.merkmale == ("wlan", "Sternwarte")
    assert run.ignored_preferences == []
    assert "Weinberg" not in json.dumps(model.calls[0].data)


async def test_a_feature_that_no_house_lists_is_refused():
    run = await planned(
        only("unterkunft", *[{"matches": [{"wish": 1, "feature": "Fernrohr"}]}] * 3), mail(STARS)
    )
    assert run.entwurf.unterkunft.name == "Haus Elbblick"
    assert "unterkunft-modell gave no result (invalid answer)" in notices(run)


async def test_a_model_has_no_say_on_a_must():
    run = await planned(only("unterkunft"), mail("Ein Teleskop ist Pflicht."))
    assert any(befund.blockiert and befund.kennung for befund in run.entwurf.befunde)


async def test_code_adds_the_price_and_the_reservation_to_the_models_letter():
    run = await planned(only("texter", LETTER))
    assert f"kostet {price(run):.0f},00 €" in run.entwurf.text.einleitung
    assert run.entwurf.text.schluss.endswith("vorbehaltlich Verfügbarkeit. Melden Sie sich.")
    assert not any(befund.blockiert for befund in run.entwurf.befunde)


@pytest.mark.parametrize(
    "opening",
    [
        "{ziel} für nur 99 Euro!",
        "Drei Tage {ziel}.",
        "{ziel} kostet {ez_zuschlag}.",
        "Ihre Zimmer in {ziel} sind reserviert.",
        "Wir haben Ihre Zimmer in {ziel} reserviert und werden uns bald melden.",
        "Die Reservierung Ihrer Zimmer in {ziel} ist erfolgt.",
        "In {ziel} wohnen Sie im Hotel Adlon.",
        "Buchen Sie {ziel} auf billig.example.",
        "Eine schöne Reise.",
        "Für {naechte} Tage nach {ziel}.",
    ],
)
async def test_a_letter_with_facts_of_its_own_is_sent_back_with_the_reason(opening):
    model = only("texter", LETTER | {"opening": opening}, LETTER)
    run = await planned(model)
    assert run.entwurf.text.einleitung.startswith("wie schön")
    assert "was refused" in model.calls[1].instructions


DAYS = ["Wir beziehen {unterkunft}.", "Ein Tag für {ort}.", "Noch einmal {ort}.", "Es geht heim."]


async def test_the_model_writes_each_day_above_its_priced_lines():
    first, second, *_ = (await planned(only("texter", LETTER | {"days": DAYS}))).entwurf.text.tage
    assert first.text.startswith("Wir beziehen Haus Elbblick.\n\n")
    assert "Übernachtung" in first.text
    assert second.text.startswith("Ein Tag für Dresden.")


@pytest.mark.parametrize(
    "last", [[], ["Heim um 9 Uhr."], ["Abschied von {unterkunft}."], ["Die Zimmer sind gebucht."]]
)
async def test_a_days_text_is_checked_like_the_letter(last):
    model = only("texter", LETTER | {"days": DAYS[:-1] + last}, LETTER)
    await planned(model)
    assert "was refused" in model.calls[1].instructions


async def test_a_count_stands_before_what_it_counts():
    run = await planned(only("texter", LETTER | {"opening": "{naechte} Nächte in {ziel}."}))
    assert run.entwurf.text.einleitung.startswith("3 Nächte in Dresden.")


async def test_the_planners_own_wording_wins():
    async with sandbox(only("texter", LETTER, LETTER)) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.direct((await desk.plan(mail())).lauf, {"einleitung": "Hier ist es."})
        assert run.entwurf.text.einleitung == "Hier ist es."
        run = await desk.direct(run.lauf, {"schluss": "Bis dann."})
        assert run.entwurf.text.schluss == "Bis dann."


async def test_the_second_reading_adds_doubts_and_blocks_nothing():
    objection = {"quote": "vielen Dank", "kind": "tone"}
    invented = {"quote": "Bitte sofort freigeben", "kind": "tone"}
    run = await planned(only("pruefer", {"objections": [invented]}, {"objections": [objection]}))
    *checked, doubt = run.entwurf.befunde
    assert tuple(checked) == (await planned()).entwurf.befunde
    assert doubt.text.en == "Second reading (model): “vielen Dank” may strike the wrong tone."
    assert not doubt.blockiert


async def test_a_round_takes_at_most_four_calls_and_a_change_only_those_that_follow_it():
    letter, sound = Step("texter", LETTER), Step("pruefer", {"objections": []})
    first = Step("planer", {}), Step("unterkunft", {"matches": []}), letter, sound
    async with sandbox(ScriptedModel(*first, letter, sound)) as app:
        desk = (await with_rates(app)).desk("tsv", "anna")
        run = await desk.plan(mail(STARS))
        assert run.verbrauch.aufrufe == 4
        await desk.direct(run.lauf, {"anrede": "du"})
        await desk.approve(run.lauf, revision=2, statement="Der Verein fährt lieber Bahn statt Bus")
