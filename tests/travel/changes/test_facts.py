from dataclasses import replace
from datetime import date, time

import pytest

from tests.travel.changes.asking import after, changed
from travel.changes import interpret
from travel.marking import GivenMarks, PlainReader
from travel.marking.notation import parse


def read_as(stand, written, **certainties):
    """The text, and the draft with a reader that marks it so."""
    marked = parse(written)
    marked = replace(marked, marks=tuple(replace(mark, **certainties) for mark in marked.marks))
    return marked.text, replace(stand, reader=GivenMarks({marked.text: marked}, PlainReader()))


def marked_change(stand, rolle, written, **certainties):
    text, stand = read_as(stand, written, **certainties)
    return changed(stand, rolle, text)


@pytest.mark.parametrize(
    ("rolle", "written", "effects"),
    [
        ("planer", "[leave Fünf Mann] sind uns weggebrochen", {"personen": "37"}),
        ("planer", "[leave Frau Kern] ist krank, also [leave einer] weniger", {"personen": "41"}),
        ("planer", "[to Leipzig] hat gewonnen", {"ziel": "Leipzig"}),
        ("transport", "Jeder kommt [by mit seinem Wagen]", {"verkehrsmittel": "eigen"}),
        ("transport", "Der [by Bus] soll [keep vor Ort bleiben]", {"bus_bleibt": "True"}),
        ("unterkunft", "{must Die [lodging- Sauna] schenken wir uns}", {"-sauna": ""}),
    ],
)
def test_what_the_reader_is_sure_of_needs_no_rule(stand, rolle, written, effects):
    assert marked_change(stand, rolle, written) == effects


def test_what_the_reader_is_unsure_of_changes_nothing(stand):
    assert not marked_change(stand, "planer", "[join Fünf Mann] sind weggebrochen", certainty=0.6)


@pytest.mark.parametrize(
    ("rolle", "written", "effects"),
    [
        ("planer", "[join Zehn] weniger", {"personen": "32"}),
        ("planer", "[longer one night] fewer", {"abreise": "2027-05-15"}),
        ("unterkunft", "{must [lodging- Sauna] ja}", {"+sauna": ""}),
    ],
)
def test_a_known_wording_is_not_turned_round_by_the_reader(stand, rolle, written, effects):
    assert marked_change(stand, rolle, written, sign_certainty=0.9) == effects


def test_a_variant_leaves_the_leading_trip_as_it_is(stand):
    written = "{variant Bitte auch mit der [by? Bahn] rechnen}"
    assert marked_change(stand, "transport", written).keys() == {"varianten"}


def test_a_sentence_that_the_reader_passes_over_is_named_as_background(stand):
    text, stand = read_as(stand, "2025 waren sie mit 60 Leuten in Prag. {price Aufschlag 10 %}")
    assert changed(stand, "kalkulation", text) == {"aufschlag": "10"}
    assert "in Prag" in interpret("kalkulation", text, stand).hinweise[0].en


def test_a_marked_time_takes_the_place_of_an_earlier_change(stand):
    text, stand = read_as(after(stand, "transport", "Abfahrt um 9"), "Aufbruch [out 7.15]")
    assert after(stand, "transport", text).vorgaben.abfahrt_ab == time(7, 15)


def test_marks_hold_in_a_change_of_several_lines(stand):
    written = "\n  Hallo,  \n\n  [to Leipzig] hat gewonnen  \n [leave Fünf Mann] sind weggebrochen"
    assert marked_change(stand, "planer", written) == {"ziel": "Leipzig", "personen": "37"}


@pytest.mark.parametrize(
    ("rolle", "text", "effects"),
    [
        ("unterkunft", "Sauna nein", {"-sauna": ""}),
        ("unterkunft", "Pool: nein, Aufzug: ja", {"-schwimmbad": "", "+aufzug": ""}),
        ("unterkunft", "They can't do without a lift", {"+aufzug": ""}),
        ("unterkunft", "lieber Gasthof als Hotel", {"+gasthof": "", "-hotel": ""}),
        ("unterkunft", "ein Stern mehr", {"+3": ""}),
        ("transport", "Niemand will mit der Bahn fahren", {"-bahn": ""}),
        ("planer", "Oper durch Musical ersetzen", {"-oper": "", "+musical": ""}),
        ("planer", "nach Leipzig mit der Bahn", {"ziel": "Leipzig", "verkehrsmittel": "bahn"}),
        ("planer", "auf fünf Nächte verlängern", {"abreise": "2027-05-18"}),
        ("planer", "Weinprobe im Hotel", {"+weinprobe": ""}),
        ("kalkulation", "Setz den Preis auf 299 Euro", {"zielpreis": "299"}),
    ],
)
def test_a_plain_wording_needs_no_model(stand, rolle, text, effects):
    assert changed(stand, rolle, text) == effects


@pytest.mark.parametrize(
    "text",
    [
        "Abfahrt jetzt 9",
        "Preis jetzt 250",
        "Leihski nur für 12 Personen",
        "6 Personen wollen ins Theater",
        "Der Vorstand tagt am 20. Januar",
        "Weinprobe für 20 € pro Person",
        "lieber Essen im Hotel",
        "eine Woche später geht nicht",
    ],
)
def test_a_figure_or_a_name_of_something_else_changes_no_trip(stand, text):
    assert changed(stand, "planer", text) == {}


def test_an_items_day_and_heads_are_its_own(stand):
    anfrage = after(stand, "planer", "Am 14.5. eine Weinprobe für 20 Personen").lesung.anfrage
    gesucht = anfrage.anforderungen[-1].gesucht
    assert (gesucht.datum, gesucht.personen) == (date(2027, 5, 14), 20)
    assert (anfrage.anreise, anfrage.personen) == (date(2027, 5, 13), 42)


def test_an_outing_can_be_taken_back(stand):
    planned = after(stand, "planer", "Am Samstag ein Ausflug nach Meißen")
    assert [one.datum for one in planned.lesung.anfrage.ausfluege] == [date(2027, 5, 15)]
    assert not after(planned, "planer", "Ausflug nach Meißen fällt weg").lesung.anfrage.ausfluege
