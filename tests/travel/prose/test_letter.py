import pytest

from tests.travel.prose.drafts import draft, section, words
from tests.travel.trips import anfrage, katalog
from travel.model.request import Kontakt


@pytest.mark.parametrize(
    ("name", "anrede", "sprache", "expected"),
    [
        (None, "sie", "de", "Sehr geehrte Damen und Herren,"),
        ("Frau Dr. Becker", "sie", "de", "Sehr geehrte Frau Dr. Becker,"),
        ("Herr Yılmaz", "sie", "de", "Sehr geehrter Herr Yılmaz,"),
        ("Kim Becker", "sie", "de", "Guten Tag Kim Becker,"),
        ("Frauke Herrmann", "sie", "de", "Guten Tag Frauke Herrmann,"),
        ("Dr. Kim Becker", "du", "de", "Hallo Kim,"),
        ("K. Becker", "du", "de", "Hallo K. Becker,"),
        ("Becker, Kim", "du", "de", "Hallo Kim,"),
        ("Mrs Smith", "sie", "en", "Dear Ms Smith,"),
        ("Sam\nSmith", "sie", "en", "Dear Sam Smith,"),
    ],
)
def test_the_salutation_guesses_no_gender(name, anrede, sprache, expected):
    request = anfrage(kontakt=Kontakt(name=name), sprache=sprache)
    assert draft(request, anrede=anrede).text.anrede == expected


def test_the_letter_states_trip_house_and_price():
    letter = draft().text.einleitung
    assert "nach Dresden vom 29.04.2027 bis 02.05.2027, geplant für 42 Personen" in letter
    assert "3 Nächte mit Halbpension haben wir die Unterkunft „Haus Elbblick“" in letter
    assert "236,00 € pro Person; für ein Einzelzimmer kommen 54,00 € hinzu." in letter


def test_for_a_range_the_letter_says_which_group_the_price_is_for():
    letter = draft(anfrage(personen=40, personen_min=35)).text.einleitung
    assert "35 bis 40 Personen" in letter
    assert "Bei 35 Personen kostet die Reise" in letter


def test_the_planners_language_beats_the_customers():
    text = draft(sprache="en").text
    assert text.titel == "Group trip to Dresden"
    assert "€236.00 per person" in text.einleitung


def test_du_holds_throughout():
    text = words(draft(anfrage(verkehrsmittel="bus"), anrede="du"))
    assert "deine Anfrage" in text
    assert not {"Sie", "Ihnen", "Ihre"} & set(text.split())


def test_a_short_letter_keeps_price_and_terms():
    short, usual = draft(kurz=True).text, draft().text
    assert len(short.einleitung + short.schluss) < 0.7 * len(usual.einleitung + usual.schluss)
    assert "236,00 €" in short.einleitung
    assert short.bedingungen == usual.bedingungen


def test_the_planners_wording_replaces_the_letter_but_no_caveat():
    own = {"einleitung": "moin!", "schluss": "Bis bald.", "zusatzsaetze": ("Grüße an den Chor.",)}
    entwurf = draft(rates=katalog(muster=True), **own)
    assert entwurf.text.einleitung == "moin!"
    assert entwurf.text.schluss == "Grüße an den Chor.\n\nBis bald."
    assert "freibleibend, vorbehaltlich Verfügbarkeit" in section(entwurf, "verfuegbarkeit")
    assert "erfunden" in section(entwurf, "muster")


def test_an_offer_from_real_rates_is_not_called_a_sample():
    assert section(draft(), "muster") is None
