"""Mails with real files attached."""

from datetime import date

import pytest

from tests.files import matching
from tests.travel.mail.files import mail, saved, workbook
from travel import reading
from travel.mail import open_delivery

pytestmark = pytest.mark.usefixtures("trained")

RECEIVED = date(2026, 12, 15)
TRIP = "Wir möchten vom 14. bis 16. Mai 2027 von Kassel nach Köln."
COLUMNS = ["Nr.", "Name", "Vorname", "Geburtstag", "Wohnort", "Zimmer", "Hinweis"]
PROGRAMME = """Programm der Chorfahrt nach Köln
Freitag, 14.05.2027
08:00 Abfahrt in Kassel
Samstag, 15.05.2027
09:00 Fahrt nach Bonn
19:00 Weinprobe
Sonntag, 16.05.2027
14:00 Heimreise"""


def read_with(body, *files):
    message = mail(body, [(f"anhang{n}", data) for n, data in enumerate(files)])
    return reading.read(open_delivery("mail.eml", message.as_bytes()), RECEIVED)


def names(*last_rows):
    rows = [[n, "Kiel", "Anna", date(1970, 5, n), "Fulda", "DZ"] for n in range(1, 11)]
    return saved(workbook(COLUMNS, *rows, *last_rows).save)


def test_a_list_of_names_gives_heads_single_rooms_and_diets():
    single = [11, "Burg", "Ben", date(1980, 1, 1), "Bonn", "EZ", "vegan"]
    gone = [12, "Koch", "Eva", date(1981, 1, 1), "Bonn", "EZ", "abgesagt"]
    lesung = read_with(TRIP, names(single, gone))
    assert (lesung.anfrage.personen, lesung.anfrage.einzelzimmer, lesung.fragen) == (11, 1, ())
    assert [one.wortlaut for one in lesung.anfrage.anforderungen] == ["vegan"]


@pytest.mark.parametrize(
    ("party", "asked"),
    [("14 Personen", ["personen"]), ("10 Schüler und 2 Lehrer", []), ("8 bis 12 Personen", [])],
)
def test_a_list_of_names_is_checked_against_the_mail(party, asked):
    assert read_with(f"{TRIP} Wir sind {party}.", names()).rueckfrage == asked


@pytest.mark.parametrize("name", [("Burg", "Ben und Eva"), ("Иванова", "Анна")])
def test_a_list_with_a_doubtful_row_is_not_counted(name):
    assert read_with(TRIP, names([11, *name, None, "Bonn", "DZ"])).rueckfrage == ["personen"]


def test_a_programme_gives_the_days_and_its_outing_is_no_destination():
    anfrage = read_with("Wir sind 30 Personen.", PROGRAMME.encode()).anfrage
    assert (anfrage.start_ort, anfrage.ziel) == ("Kassel", "Köln")
    assert (anfrage.anreise, anfrage.abreise) == (date(2027, 5, 14), date(2027, 5, 16))
    assert "weinprobe" in [one.wert for one in anfrage.anforderungen]


def test_another_length_of_stay_in_an_attachment_raises_a_question():
    lesung = read_with(f"{TRIP} 30 Personen.", "Unsere Reise: 4 Nächte".encode())
    assert [(one.feld, one.kandidaten) for one in lesung.fragen] == [
        ("abreise", ("16.05.2027", "18.05.2027"))
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Satzung\nDer Vorstand besteht aus 5 Personen. Er muss im Saal tagen.",
        "Fahrt von Kassel nach Trier, 08.05.2026 bis 10.05.2026, 41 Personen, Vollpension",
        "We asked 116 people on 2 February. They should have a quiet garden. " * 50,
    ],
)
def test_an_attachment_that_is_no_request_gives_nothing(text):
    lesung, alone = read_with(TRIP, text.encode()), read_with(TRIP)
    assert (lesung.anfrage.belege, lesung.fragen) == (alone.anfrage.belege, alone.fragen)
    assert lesung.anfrage.ungelesen


def test_the_public_samples_give_no_value_as_attachments(shared_data):
    folder = shared_data / "mail"
    files = [
        one.read_bytes()
        for one in (*matching(folder, "attachments/test.*"), *matching(folder, "msg/*.msg"))
    ]
    lesung, alone = read_with(TRIP, *files), read_with(TRIP)
    values = tuple(one for one in lesung.anfrage.belege if not one.feld.startswith("sonstiges:"))
    assert (values, lesung.fragen) == (alone.anfrage.belege, alone.fragen)


@pytest.mark.parametrize(
    ("answer", "heads"),
    [
        ("Die Liste stimmt.", 10),
        ("die niedrigere Zahl", 10),
        ("nicht 14, sondern 10", 10),
        ("Der Anhang ist veraltet.", 14),
        ("Der Anhang stimmt nicht, es sind 14", 14),
        ("Der Anhang stimmt nicht, es sind 15", 15),
        ("Danke für Ihre Mail.", None),
    ],
)
def test_an_answer_settles_between_mail_and_attachment(amend, answer, heads):
    assert amend(read_with(f"{TRIP} 14 Personen.", names()), answer).anfrage.personen == heads


def test_an_empty_cell_beside_a_label_asks_for_nothing():
    form = workbook(["Personen", 30], ["Einzelzimmer"], ["Vollpension"])
    anfrage = read_with(TRIP, saved(form.save)).anfrage
    assert (anfrage.personen, anfrage.einzelzimmer, anfrage.verpflegung) == (30, None, None)


def test_the_customer_is_who_wrote_the_attached_mail():
    request = mail("We are 30 people and would like to go from Kassel to Cologne on 14-16 May.")
    request.replace_header("From", "John Smith <john@example.org>")
    forward = mail("Bitte übernehmen.\nGruß Tom")
    forward.add_attachment(request)
    anfrage = reading.read(open_delivery("mail.eml", forward.as_bytes()), RECEIVED).anfrage
    assert (anfrage.sprache, anfrage.kontakt.email) == ("en", "john@example.org")


def test_an_unquoted_comma_in_an_attached_mails_sender_loses_no_address():
    attached = f"From: Berg, Eva <eva@example.org>\nSubject: Fahrt\n\n{TRIP} 30 Personen."
    forward = mail("Bitte übernehmen.", [("anfrage.eml", attached.encode())])
    anfrage = reading.read(open_delivery("mail.eml", forward.as_bytes()), RECEIVED).anfrage
    assert anfrage.kontakt.email == "eva@example.org"


def test_a_reply_gives_the_address_that_the_request_lacked(read):
    reply = open_delivery("reply.eml", mail("Wir sind 30 Personen.").as_bytes())
    kontakt = reading.amend(read(TRIP), reply, RECEIVED, 1).anfrage.kontakt
    assert "@" in kontakt.email == reply.absender_adresse
