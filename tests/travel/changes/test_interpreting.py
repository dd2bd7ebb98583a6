import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.labelled import CHANGES, labelled
from benchmarks.labelled.changes import effects, verdict
from tests.travel.changes.asking import after, changed
from travel.changes import Aenderung, interpret

ROLES = ("planer", "unterkunft", "transport", "kalkulation", "texter")


def test_each_labelled_change_has_its_effect_but_for_the_known_failures(stand):
    verdicts = {
        text: verdict(changed(stand, label.split()[0], text), label)
        for text, label in labelled(CHANGES)
        if label != "none"
    }
    faults = {text: each for text, each in verdicts.items() if each != "right"}
    assert faults == {
        "Sie haben abgestimmt, Leipzig hat gewonnen": "refused",
        "Der Kunde hat nur 300 Euro pro Person zur Verfügung": "refused",
        "dresden ist denen zu groß, sie wollen nach quedlinburg": "refused",
    }


def test_a_change_may_go_on_to_other_agents_matters(stand):
    found = changed(stand, "unterkunft", "anderes Hotel, Aufschlag 12 % und bitte per Du")
    assert found.keys() == {"ohne_haeuser", "aufschlag", "anrede"}


def test_a_head_count_that_holds_already_does_not_stop_the_rest(stand):
    assert changed(stand, "kalkulation", "jetzt 42 Personen und Aufschlag 12 %") == {
        "aufschlag": "12"
    }
    assert "already holds" in interpret("planer", "jetzt 42 Personen", stand).text.en


def test_one_demand_that_is_not_understood_stops_the_whole_change_and_is_quoted(stand):
    outcome = interpret("unterkunft", "anderes Hotel und bitte ein Feuerwerk", stand)
    assert "“bitte ein Feuerwerk”" in outcome.text.en


def test_a_clause_that_is_read_as_background_is_named(stand):
    outcome = interpret("texter", "Bitte duzen, wir kennen den Vorstand gut", stand)
    assert ["wir kennen den Vorstand gut" in hint.en for hint in outcome.hinweise] == [True]


def test_an_agent_names_the_one_that_understands(stand):
    assert interpret("texter", "Aufschlag 12 %", stand).zustaendig == "kalkulation"


def test_what_is_dictated_for_the_letter_changes_nothing_else(stand):
    text = "Erwähne, dass es Vollpension und 50 Plätze gibt"
    assert changed(stand, "texter", text).keys() == {"zusatzsaetze"}
    assert interpret("unterkunft", text, stand).zustaendig == "texter"


@pytest.mark.parametrize(
    ("rolle", "text", "cause"),
    [
        ("kalkulation", "Aufschlag 500 %", "between 0 and 200"),
        ("kalkulation", "Marge 10 % und Aufschlag 12 %", "exclude each other"),
        ("kalkulation", "42 Freiplätze", "no one pays"),
        ("unterkunft", "50 Einzelzimmer", "do not fit 42"),
        ("unterkunft", "Nimm das Hotel Adler", "Hotel Wolkenfink"),
        ("unterkunft", "Halbpension", "already holds"),
        ("transport", "Abfahrt um 25 Uhr", "no time of day"),
        ("transport", "Abfahrt 9 Stunden früher", "another day"),
        ("planer", "alles auf Ende September legen", "by their days"),
        ("planer", "a, " * 50, "at most"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_its_cause(stand, rolle, text, cause):
    assert cause in interpret(rolle, text, stand).text.en


def test_without_a_draft_only_what_needs_none_can_be_changed(stand):
    bare = replace(stand, entwurf=None)
    assert "none yet" in interpret("unterkunft", "anderes Hotel", bare).text.en
    assert changed(bare, "kalkulation", "Aufschlag 12 %") == {"aufschlag": "12"}


@pytest.mark.parametrize(
    ("rolle", "first", "second", "left"),
    [
        ("kalkulation", "Aufschlag 12 %", "Marge 10 %", {"marge": "10"}),
        ("kalkulation", "150 € Trinkgeld einrechnen", "Trinkgeld wieder raus", {}),
        ("unterkunft", "anderes Hotel", "doch das Quittenfeder", {"haus": "Hostel_Quittenfeder"}),
        ("transport", "Zustieg in Fulda", "Zustieg Fulda streichen", {}),
        ("texter", "bitte per Du", "doch wieder siezen", {}),
        ("texter", "Zum Jubiläum gratulieren", "Satz zum Jubiläum streichen", {}),
    ],
)
def test_a_later_change_takes_an_earlier_one_back(stand, rolle, first, second, left):
    last = after(after(stand, rolle, first), rolle, second)
    assert effects(stand.lesung.anfrage, last.lesung.anfrage, last.vorgaben) == left


def test_a_ready_sentence_follows_the_letters_voice(stand):
    last = after(after(stand, "texter", "Frohe Ostern wünschen"), "texter", "auf Englisch")
    assert last.vorgaben.zusatzsaetze == ("We wish you a happy Easter.",)


@pytest.mark.parametrize(
    ("text", "feld", "wert"),
    [
        ("Preis 1.200 €", "zielpreis", "1200"),
        ("price €1,200", "zielpreis", "1200"),
        ("Preis 249,50 €", "zielpreis", "249.5"),
        ("Aufschlag 12,5%", "aufschlag", "12.5"),
        ("Aufschlag zwölf Prozent", "aufschlag", "12"),
        ("Reserve von 3 Prozent", "puffer", "3"),
    ],
)
def test_a_figure_is_read_as_planners_type_it(stand, text, feld, wert):
    assert changed(stand, "kalkulation", text) == {feld: wert}


WORDS = sorted({word for text, _ in labelled(CHANGES) for word in text.split()})
FIGURES = st.sampled_from(["0", "-5", "999999999", "0,001", "24:61", "1.2.3", "€", "%"])


@given(st.sampled_from(ROLES), st.lists(st.sampled_from(WORDS) | FIGURES, min_size=1, max_size=9))
def test_any_words_end_in_a_change_or_in_a_refusal(stand, rolle, words):
    outcome = interpret(rolle, " ".join(words), stand)
    if isinstance(outcome, Aenderung):
        assert (outcome.lesung, outcome.vorgaben) != (stand.lesung, stand.vorgaben)
    else:
        assert rolle in outcome.text.en


def test_the_manuals_examples_take_effect(stand):
    manual = (Path(__file__).parents[3] / "docs/reference" / "remarks.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", manual, re.MULTILINE))
    assert tuple(rows) == ROLES
    for rolle, examples in rows.items():
        assert [text for text in examples.split("; ") if not changed(stand, rolle, text)] == []
