import pytest

from travel.mail import typed
from travel.model.customer import Ansprechperson, Kunde
from travel.model.request import Kontakt
from travel.prose.addressing import on_the_envelope, salutation
from travel.prose.voice import Voice
from travel.signature import completed, contact_for, person_of, proposed

BODY = "Guten Tag,\n\nbitte holen Sie uns ab:\nBahnhofplatz 1, 34117 Kassel\n\nViele Grüße\n"


def read(text, name="Eva Brandl"):
    return proposed(typed(text, "kundenmail"), Kontakt(name=name))


@pytest.mark.parametrize(
    ("name", "german", "english"),
    [
        ("Frau Dr. Eva Brandl", "Sehr geehrte Frau Dr. Brandl,", "Dear Dr. Brandl,"),
        (
            "Herrn Prof. Dr. med. Jo von Au",
            "Sehr geehrter Herr Prof. von Au,",
            "Dear Prof. von Au,",
        ),
        ("Herr Dipl.-Ing. Max Roth", "Sehr geehrter Herr Roth,", "Dear Mr Roth,"),
        ("Fiona Ash (Mrs)", "Sehr geehrte Frau Ash,", "Dear Ms Ash,"),
        ("Dr. Eva Brandl", "Guten Tag Dr. Eva Brandl,", "Dear Dr. Eva Brandl,"),
        ("Brandl, Eva", "Guten Tag Eva Brandl,", "Dear Eva Brandl,"),
        ("Frauke Herr", "Guten Tag Frauke Herr,", "Dear Frauke Herr,"),
        ("Herr und Frau Roth", "Guten Tag Herr und Frau Roth,", "Dear Herr und Frau Roth,"),
        ("", "Sehr geehrte Damen und Herren,", "Dear Sir or Madam,"),
    ],
)
def test_a_form_of_address_is_used_only_where_it_is_given(name, german, english):
    assert [salutation(Voice(one), person_of(name)) for one in ("de", "en")] == [german, english]


def test_the_envelope_has_the_whole_name():
    assert on_the_envelope(Voice("de"), person_of("Herr Dr. Max Roth")) == "Herrn Dr. Max Roth"


@pytest.mark.parametrize(
    ("signature", "address"),
    [
        ("Berliner Straße 148\n06116 Halle (Saale)", "Berliner Straße 148\n06116 Halle (Saale)"),
        ("Schule am Wall | Am Wall 3-5 | D-28195 Bremen", "Am Wall 3-5\nD-28195 Bremen"),
        ("Postanschrift: Postfach 12 34, 53001 Bonn", "Postfach 12 34\n53001 Bonn"),
        ("Hauptstr.5a 79098 Freiburg", "Hauptstr.5a\n79098 Freiburg"),
        ("Straße des 17. Juni 135\n10623 Berlin", "Straße des 17. Juni 135\n10623 Berlin"),
        ("Ring 7/2 · 1010 Wien · Österreich", "Ring 7/2\n1010 Wien\nÖsterreich"),
        ("12 Mill Lane\nStockport\nSK1 3XE", "12 Mill Lane\nStockport SK1 3XE"),
        ("Klasse 9b\n2027 Abschlussfahrt", ""),
        ("Rechnungsanschrift: Amt, Markt 1, 93001 Regensburg", ""),
        ("\nPS: Das Hotel war: Seeweg 2, 18609 Binz", ""),
        ("\nAm 3.1. schrieb Jo <jo@example.org>:\n> Jo\n> Kai 1, 24103 Kiel", ""),
        ("\nVon: Jo <jo@example.org>\nAn: Eva Brandl\n\nGruß\nJo\nKai 1, 24103 Kiel", ""),
    ],
)
def test_the_address_is_the_one_in_the_writers_own_signature(signature, address):
    assert read(f"{BODY}Eva Brandl\n{signature}").kunde.anschrift == address


def test_of_a_forwarded_mail_the_first_writers_signature_counts():
    colleague = "Bitte rechnen, ist von Eva Brandl\nGruß Jo\nKai 1, 24103 Kiel\n\n"
    mail = f"{colleague}--- Weitergeleitete Nachricht ---\n{BODY}Eva Brandl\nWall 3, 28195 Bremen"
    assert read(mail).kunde.anschrift == "Wall 3\n28195 Bremen"


@pytest.mark.parametrize(
    ("signature", "anrede"),
    [
        ("Eva Brandl (Frau)", "frau"),
        ("Eva Brandl\n(sie/ihr)", "frau"),
        ("Eva Brandl\nSchulleiterin", None),
        ("Eva Brandl\nfür Herr Roth", None),
    ],
)
def test_the_form_of_address_is_the_writers_own_word(signature, anrede):
    assert read(BODY + signature).kunde.kontakte[0].anrede == anrede


def test_billing_details_order_number_and_telephone_are_proposed():
    found = read(
        "Unsere Bestellnummer lautet 4500-17/B.\nRechnungsanschrift:\nStadt Kassel\n"
        "Rathaus 1\n34117 Kassel\nLeitweg-ID: 06611000-12-34\n\nGruß\nEva Brandl\n"
        "Fax 0561 111111 | Tel. 0561 / 22 22 22\nUSt-IdNr.: DE 123456789"
    )
    assert (found.bestellnummer, found.kunde.kontakte[0].telefon) == (
        "4500-17/B",
        "0561 / 22 22 22",
    )
    assert list(dict(found.kunde.rechnung).values()) == [
        *("Stadt Kassel", "Rathaus 1\n34117 Kassel", "", "DE123456789", "06611000-12-34")
    ]
    assert read("Die Bestellnummer folgt am 3. Mai.").bestellnummer == ""


def test_a_shared_mail_address_or_surname_does_not_make_one_person_another():
    eva = person_of("Frau Eva Brandl").model_copy(update={"email": "buero@example.org"})
    kunde = Kunde(name="Schule", kontakte=(eva,))
    max_ = Ansprechperson(vorname="Max", nachname="Brandl", email="buero@example.org")
    assert contact_for(kunde, max_) is None
    assert contact_for(kunde, person_of("Herr Brandl")) is None
    assert contact_for(kunde, person_of("E. Brandl")) == eva
    assert contact_for(kunde, Ansprechperson(email="Buero@example.org")) == eva
    more = completed(kunde, Kunde(name="Anders", anschrift="Wall 3", kontakte=(max_,)))
    assert more == Kunde(name="Schule", anschrift="Wall 3", kontakte=(eva, max_))


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("Frau Dr. Ines Kowalczyk", [("frau", "Dr.", "Kowalczyk")]),
        ("Herr Martin Oswald, Kantorei St. Martin", [("herr", "", "Oswald")]),
        ("Frau Holle Reisen GmbH", []),
        ("Das Sekretariat", []),
    ],
)
def test_a_form_of_address_below_the_farewell_marks_a_name_that_was_not_read(line, people):
    found = read(BODY + line, name=None).kunde.kontakte
    assert [(one.anrede, one.titel, one.nachname) for one in found] == people
