"""Values that are given by name."""

import json
from datetime import date

import pytest

from travel import reading
from travel.mail import open_delivery
from travel.messages import BadInput

RECEIVED = date(2026, 12, 15)


@pytest.mark.parametrize(
    ("feld", "words", "wert"),
    [
        ("ziel", "prague", "Prag"),
        ("start_ort", "34117", "Kassel"),
        ("anreise", "2027-04-28", "2027-04-28"),
        ("anreise", "28.4.", "2027-04-28"),
        ("abreise", "3. Mai", "2027-05-03"),
        ("gueltig_bis", "2027-02-26", "2027-02-26"),
        ("personen", "8", "8"),
        ("personen", "35-40", "40"),
        ("personen", "26 Schüler + 2 Lehrer", "28"),
        ("budget_pro_person", "340,50", "340.50"),
        ("budget_pro_person", "340.50", "340.50"),
        ("budget_pro_person", "2.500 €", "2500.00"),
        ("budget_gruppe", "900", "900.00"),
        ("verpflegung", "ohne", "ohne"),
        ("verpflegung", "VP", "vollpension"),
        ("verkehrsmittel", "Zug", "bahn"),
        ("verkehrsmittel", "eigene Anreise", "eigen"),
        ("einzelzimmer", "0", "0"),
        ("einzelzimmer", "keine", "0"),
        ("einzelzimmer", "alle", "42"),
        ("barrierefrei", "Ja", "True"),
        ("barrierefrei", "false", "False"),
        ("gruppenart", "schule", "schule"),
        ("kinder", "12", "12"),
        ("verpflegung", "", "None"),
    ],
)
def test_a_field_takes_a_value_as_people_type_it(trip, set_fields, feld, words, wert):
    after = set_fields(trip, **{feld: words})
    assert (str(getattr(after.anfrage, feld)), after.fragen) == (wert, ())


@pytest.mark.parametrize(
    ("feld", "words"),
    [
        ("farbe", "blau"),
        ("ziel", "Neustadt"),
        ("ziel", "Xyzhausen"),
        ("anreise", "31.02.2027"),
        ("anreise", "bald"),
        ("anreise", "2020-05-01"),
        ("anreise", "3. oder 10. Mai"),
        ("abreise", "2027-04-01"),
        ("personen", "viele"),
        ("personen", "0"),
        ("personen", "-5"),
        ("personen", "3,5"),
        ("personen", "99999"),
        ("personen", "1e3"),
        ("budget_pro_person", "0"),
        ("verkehrsmittel", "Rakete"),
        ("einzelzimmer", "50"),
        ("kinder", "50"),
        ("barrierefrei", "vielleicht"),
    ],
)
def test_a_value_that_cannot_hold_is_refused_by_its_fields_name(trip, set_fields, feld, words):
    with pytest.raises(BadInput, match=feld):
        set_fields(trip, **{feld: words})


def test_clearing_a_required_field_asks_for_it(trip, set_fields):
    after = set_fields(trip, ziel="")
    assert (after.rueckfrage, after.anfrage.ziel_punkt) == (["ziel"], None)


def test_an_assumption_is_named_until_the_customer_says_otherwise(read, set_fields, amend):
    assumed = set_fields(read("3.-5. Mai von Kassel nach Dresden"), assumed=True, personen="30")
    assert (assumed.anfrage.angenommen, assumed.fragen) == (("personen",), ())
    assert amend(assumed, "Wir sind 30 Personen.").anfrage.angenommen == ()


def test_a_typed_value_cites_no_passage(trip, set_fields):
    assert "personen" not in [one.feld for one in set_fields(trip, personen="38").anfrage.belege]


def test_a_structured_request_is_read_and_its_doubts_are_asked():
    request = {"start_ort": "Kassel", "ziel": "Neustadt", "anreise": "2027-05-03"}
    request |= {"abreise": "2027-05-05", "personen": 30, "text": "Ein Probenraum ist Pflicht."}
    lesung = reading.read(open_delivery("a.json", json.dumps(request).encode()), RECEIVED)
    assert (lesung.anfrage.personen, lesung.rueckfrage) == (30, ["ziel"])
    assert "Neustadt in Holstein" in lesung.fragen[0].kandidaten
    assert [one.kennung for one in lesung.anfrage.anforderungen] == ["merkmal:probenraum"]


@pytest.mark.parametrize(
    ("feld", "passage", "wert"),
    [
        ("ziel", "nach Dresden", "Dresden"),
        ("ziel", "Dresden", "Dresden"),
        ("start_ort", "aus Kassel", "Kassel"),
        ("anreise", "vom 3. bis 5. Mai", "2027-05-03"),
        ("abreise", "vom 3. bis 5. Mai", "2027-05-05"),
        ("abreise", "5. Mai", "2027-05-05"),
        ("personen", "26 Kinder und 2 Lehrer", "28"),
        ("personen", "dreißig", "30"),
        ("budget_pro_person", "340 Euro", "340.00"),
        ("barrierefrei", "einer sitzt im Rollstuhl", "True"),
    ],
)
def test_a_value_is_computed_from_a_passage(feld, passage, wert):
    assert str(reading.read_passage(feld, passage, RECEIVED)[feld]) == wert


@pytest.mark.parametrize(
    ("feld", "passage"), [("ziel", "Neustadt"), ("personen", "3. Mai"), ("x", "3")]
)
def test_a_passage_without_a_clear_value_gives_none(feld, passage):
    assert reading.read_passage(feld, passage, RECEIVED) is None


def test_the_contact_can_be_corrected_and_cleared(trip, set_fields):
    after = set_fields(trip, kontakt_name=" Eva  Roth", kontakt_email="eva@example.org")
    assert (after.anfrage.kontakt.name, after.anfrage.kontakt.email) == (
        "Eva Roth",
        "eva@example.org",
    )
    assert set_fields(after, kontakt_name="", kontakt_email="") == trip


@pytest.mark.parametrize("words", ["eva", "eva@example.org\nBcc: x@example.org", "e" * 300])
def test_what_is_no_mail_address_is_refused(trip, set_fields, words):
    with pytest.raises(BadInput, match="kontakt_email"):
        set_fields(trip, kontakt_email=words)
