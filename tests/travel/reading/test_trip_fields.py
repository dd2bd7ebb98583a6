"""A whole trip as a structured request, or typed field by field."""

import json
from datetime import date, time
from decimal import Decimal

import pytest

from travel import reading
from travel.mail import open_delivery
from travel.messages import BadInput

RECEIVED = date(2026, 12, 15)
TRIP = {
    "start_ort": "Kassel",
    "anreise": "2027-10-11",
    "abreise": "2027-10-15",
    "personen": 45,
    "stationen": [{"ort": "Weimar", "naechte": 2}, {"ort": "Leipzig", "naechte": 2}],
}
MAIL = "30 Personen, 3.-5. Mai 2027 von Kassel nach Dresden. "


def structured(**fields):
    return reading.read(open_delivery("reise.json", json.dumps(TRIP | fields).encode()), RECEIVED)


def typed(lesung, **fields):
    return reading.set_fields(lesung, fields, RECEIVED, assumed=False)


def stays(lesung):
    return [(stay.punkt.name, stay.naechte) for stay in lesung.anfrage.stationen]


def asked(lesung):
    return {frage.feld: frage.text.en for frage in lesung.fragen}


def test_the_contracts_fields_are_read_and_the_first_stay_is_the_destination():
    lesung = structured(
        freiplaetze=1,
        abfahrt="07:00",
        rueckfahrt="14.30 Uhr",
        zustiege=["Hannover"],
        programm=[{"name": "Führung", "datum": "12.10.2027", "personen": 40}, "Museum"],
    )
    trip = lesung.anfrage
    assert (lesung.fragen, trip.ziel, stays(lesung)) == (
        (),
        "Weimar",
        [("Weimar", 2), ("Leipzig", 2)],
    )
    assert (trip.freiplaetze, trip.zustiege) == (1, ("Hannover",))
    assert (trip.abfahrt, trip.rueckfahrt) == (time(7), time(14, 30))
    assert [(item.name, item.datum, item.personen) for item in trip.programm] == [
        ("Führung", date(2027, 10, 12), 40),
        ("Museum", None, None),
    ]


def test_nulls_and_empty_lists_say_nothing():
    lesung = structured(
        ziel="Weimar", abreise="2027-10-11", stationen=[], zustiege=[], abfahrt=None,
        programm=[{"name": "Führung", "datum": None, "personen": None}],
    )  # fmt: skip
    assert (lesung.fragen, stays(lesung), lesung.anfrage.programm[0].datum) == ((), [], None)


def test_the_nights_give_the_last_day_and_the_classes_the_head_count():
    lesung = structured(abreise=None, personen=None, klassen="27 Schüler, Lehrkräfte 2")
    trip = lesung.anfrage
    assert (lesung.fragen, trip.abreise, trip.personen) == ((), date(2027, 10, 15), 29)
    assert [klasse.begleitung for klasse in trip.klassen] == [False, True]


@pytest.mark.parametrize(
    ("fields", "feld", "cause"),
    [
        ({"abreise": "2027-10-16"}, "stationen", "add up to 4 nights"),
        ({"ziel": "Weimar", "stationen": ["Weimar 2"]}, "stationen", "add up to 2 nights"),
        ({"abreise": "2027-10-11"}, "stationen", "add up to 4 nights"),
        ({"stationen": ["Weimar 2", "Leipzich 2"]}, "stationen", "Do you mean Leipzig?"),
        ({"stationen": ["Neustadt 4"]}, "stationen", "is ambiguous"),
        ({"programm": [{"name": "Zoo", "datum": "2027-10-16"}]}, "programm", "“Zoo” is set for"),
        ({"programm": [{"name": "Zoo", "personen": 46}]}, "programm", "only 45"),
        ({"klassen": ["Kinder 20", "Eltern 20"]}, "klassen", "add up to 40"),
    ],
)
def test_an_impossible_trip_gets_a_question_that_names_the_cause(fields, feld, cause):
    questions = asked(structured(**fields))
    assert list(questions) == [feld]
    assert cause in questions[feld]


def test_the_question_ends_when_either_side_is_mended():
    lesung = structured(abreise="2027-10-16")
    assert not typed(lesung, abreise="15.10.2027").fragen
    assert not typed(lesung, stationen="Weimar 2, Leipzig 3").fragen


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"stationen": [{"ort": "Weimar"}]}, "stationen: Entry 1: naechte: This is required"),
        ({"stationen": [{"ort": "Weimar", "naechte": True}]}, "naechte: This value does not"),
        ({"programm": ["Zoo", {"name": "Dom", "tag": 2}]}, "Entry 2: tag: No such field"),
        ({"programm": [{"name": "Zoo", "datum": "10/12/2027"}]}, "is no day"),
        ({"programm": [7]}, "Give an object"),
        ({"programm": ["Zoo"] * 201}, "at most 200"),
        ({"programm": [[[[[["Zoo"]]]]]]}, "too deeply"),
        ({"abfahrt": "25:00"}, "abfahrt: “25:00” is no time"),
        ({"abfahrt": 7.5}, "is no time"),
        ({"zustiege": [{"ort": "Celle"}]}, "zustiege: Give each pick-up"),
        ({"freiplaetze": -1}, "freiplaetze:"),
        ({"ziel": "Dresden"}, "Dresden is none of the stays"),
    ],
)
def test_a_value_of_the_wrong_shape_is_refused_by_field_and_position(fields, message):
    with pytest.raises(BadInput, match=message):
        structured(**fields)


def test_new_stays_move_the_last_day_but_a_new_last_day_cannot_say_which_stay_changes():
    assert typed(structured(), stationen="Erfurt 1, Jena 1").anfrage.abreise == date(2027, 10, 13)
    with pytest.raises(BadInput, match="add up to 4 nights"):
        typed(structured(), abreise="16.10.2027")


def test_a_new_head_count_keeps_the_classes_or_asks():
    school = typed(structured(klassen="Schüler 42, Lehrer 3"), personen="40").anfrage
    assert [klasse.personen for klasse in school.klassen] == [37, 3]
    assert list(asked(typed(structured(klassen="Kinder 20, Eltern 25"), personen="40"))) == [
        "klassen"
    ]


@pytest.mark.parametrize("answer", ["8", "8 Kinder", "Es sind noch 8 Kinder dabei."])
def test_it_is_asked_how_many_children_remain_and_a_reply_settles_it(amend, answer):
    lesung = typed(structured(kinder=10, kinder_alter=9), personen="40")
    assert list(asked(lesung)) == ["kinder"]
    after = amend(lesung, answer)
    assert (after.fragen, after.anfrage.personen, after.anfrage.kinder) == ((), 40, 8)


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("Unser Budget: höchstens 300 CHF pro Person.", (300, "CHF", "reise", "person")),
        (
            "Die Unterkunft darf maximal 45 € pro Person und Nacht kosten.",
            (45, "EUR", "unterkunft", "person_nacht"),
        ),
        ("Der Bus darf höchstens 2.500 € kosten.", (2500, "EUR", "transport", "gruppe")),
    ],
)
def test_a_limit_in_another_currency_or_for_a_part_is_no_budget_and_is_kept(read, words, limit):
    trip = read(MAIL + words).anfrage
    assert [(g.betrag, g.waehrung, g.teil, g.je) for g in trip.grenzen] == [limit]
    assert trip.budget_pro_person is None


def test_a_limit_that_cannot_be_computed_is_a_must(read):
    trip = read(MAIL + "Das Hotel darf höchstens 120 € pro Zimmer kosten.").anfrage
    assert [one.muss for one in trip.anforderungen if "120" in one.wortlaut] == [True]


def test_a_budget_field_in_francs_becomes_a_limit():
    trip = structured(budget_pro_person="300 CHF").anfrage
    assert (trip.budget_pro_person, trip.grenzen[0].betrag) == (None, Decimal(300))
    assert trip.grenzen[0].waehrung == "CHF"
