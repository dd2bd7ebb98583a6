"""Whole mails: threads, signatures, attachments, wishes and evidence."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reading import OWN_MAILS, own_mails
from tests.files import matching
from travel import reading
from travel.mail import Dokument, Sendung, Ungelesen, open_delivery
from travel.messages import Text
from travel.model.request import Lesung

pytestmark = pytest.mark.usefixtures("trained")

RECEIVED = date(2026, 12, 15)
TRIP = "Wir möchten mit 30 Personen vom 3. bis 5. Mai von Kassel nach Dresden."
MAILS = [mail for path in matching(OWN_MAILS, "*.txt") for mail in own_mails(path)]


def facts(lesung):
    anfrage = lesung.anfrage
    return (
        anfrage.start_ort,
        anfrage.ziel,
        str(anfrage.anreise),
        anfrage.personen,
        lesung.rueckfrage,
    )


def delivery(mail, *attachments):
    attached = [Dokument(name="plan.pdf", quelle="anhang", text=text) for text in attachments]
    return Sendung(dokumente=(Dokument(name="mail", quelle="kundenmail", text=mail), *attached))


def wishes(lesung):
    return {
        ("!" * one.muss + "-" * one.verneint) + (one.wert or one.wortlaut)
        for one in lesung.anfrage.anforderungen
    }


READ = ("Kassel", "Dresden", "2027-05-03", 30, [])


@pytest.mark.parametrize("mail", MAILS[::24], ids=lambda mail: mail.id)
def test_every_value_cites_words_that_stand_in_the_mail(mail):
    anfrage = reading.read(delivery(mail.text), RECEIVED).anfrage
    cited = {one.feld for one in anfrage.belege}
    assert {feld for feld in mail.expected if getattr(anfrage, feld)} <= cited
    assert all(one.wortlaut == mail.text[one.von : one.bis] != "" for one in anfrage.belege)


def test_a_passage_is_cited_as_typed(read):
    mail = "Hallo,\n\n> Für zweiunddreißig Schüler: München,  3.–5. Mai"
    belege = {one.feld: one.wortlaut for one in read(mail).anfrage.belege}
    assert (belege["personen"].split()[0], belege["ziel"]) == ("zweiunddreißig", "München")
    assert belege["anreise"] == "3.–5. Mai"


def test_a_signature_gives_the_contact_and_nothing_else(read):
    signature = "Gruß\nDr. Eva Weimar\nTSV Fulda e.V.\n36037 Fulda\n500 Mitglieder\neva@example.org"
    lesung = read(f"Betreff: Ausflug\n\n{TRIP}\n\n{signature}")
    kontakt = lesung.anfrage.kontakt
    assert (facts(lesung), lesung.anfrage.betreff) == (READ, "Ausflug")
    assert tuple(dict(kontakt).values()) == ("Dr. Eva Weimar", "TSV Fulda e.V.", "eva@example.org")


@pytest.mark.parametrize(("pointer", "start"), [("", None), ("Abfahrt an der Schule.", "Fulda")])
def test_the_signatures_town_is_the_start_only_if_the_text_points_to_it(read, pointer, start):
    lesung = read(f"30 Personen, 3.-5. Mai nach Dresden. {pointer}\n\nGruß\nEva Roth\n36037 Fulda")
    assert lesung.anfrage.start_ort == start


def test_a_postscript_is_read(read):
    assert read(f"{TRIP}\n\nGruß\nEva\n\nPS: Es sind doch 32 Personen.").anfrage.personen == 32


def test_the_newest_message_of_a_thread_wins(read):
    thread = f"Jetzt 35 Personen.\n\nAm 9.12.26 schrieb Eva:\n> Lieber nach Prag.\n>> {TRIP}"
    assert facts(read(thread)) == ("Kassel", "Prag", "2027-05-03", 35, [])


def test_a_quoted_trip_that_is_over_fills_no_gap(read):
    mail = "Wir wollen vom 3. bis 5. Mai nach Prag.\n\n> 23 Personen ab Ulm, 02.09. bis 04.09.2026"
    assert read(mail).rueckfrage == ["start_ort", "personen"]


def test_a_form_with_from_and_date_is_no_mail_header(read):
    form = "Von: Kassel\nDatum: 3.-5. Mai\nNach: Dresden\nPersonen: 30"
    assert facts(read(form)) == READ


def test_the_customer_of_a_forwarded_request_is_who_wrote_it():
    head = "---------- Forwarded message ---------\nFrom: Ann Lee <ann@example.org>\nSubject: Trip"
    sendung = delivery(f"Bitte übernehmen.\n\n{head}\n\nWe would like to go to Prague.")
    sendung = sendung.model_copy(update={"absender_adresse": "kollege@nordlicht.example"})
    anfrage = reading.read(sendung, RECEIVED).anfrage
    assert (anfrage.kontakt.email, anfrage.sprache) == ("ann@example.org", "en")


def test_the_headers_of_real_mail_programs_say_nothing_about_the_trip(shared_data):
    mail = shared_data / "mail"
    paths = [*matching(mail, "forward-de/*_body.txt"), *matching(mail, "talon/*.eml")]
    assert len(paths) == 19
    for path in paths:
        text = open_delivery(path.name, path.read_bytes()).dokumente[0].text
        first_words = "Aenean" if path.suffix == ".txt" else "Hello"
        text = re.sub(f"(?<!Re: ){first_words}", f"{TRIP} {first_words}", text, count=1)
        assert facts(reading.read(delivery(text), RECEIVED)) == READ, path.name


def test_an_attachment_fills_gaps_and_is_named_as_their_origin():
    lesung = reading.read(delivery("Wir sind 30 Personen, alles Weitere anbei.", TRIP), RECEIVED)
    origins = {one.feld: (one.quelle, one.dokument) for one in lesung.anfrage.belege}
    assert facts(lesung) == READ
    assert (origins["personen"], origins["ziel"]) == (("kundenmail", 0), ("anhang", 1))


def test_an_attachment_that_contradicts_its_mail_raises_a_question(amend):
    lesung = reading.read(delivery(TRIP, "Teilnehmer: 36", "Teilnehmer: 37"), RECEIVED)
    (frage,) = lesung.fragen
    assert (frage.grund, frage.kandidaten) == ("widerspruch", ("30", "36"))
    assert lesung.anfrage.personen is None
    assert amend(lesung, "Der Anhang stimmt.").anfrage.personen == 36


def test_a_letterhead_contradicts_nothing_and_long_terms_hold_no_wishes():
    terms = "Musikverein Fulda\n" + "Die Haftung muss schriftlich anerkannt werden. " * 80
    lesung = reading.read(delivery(TRIP, terms), RECEIVED)
    assert (facts(lesung), wishes(lesung)) == (READ, set())


def test_an_unread_attachment_is_named():
    scan = Ungelesen(name="scan.pdf", grund=Text.same("ohne Text"))
    sendung = delivery(TRIP).model_copy(update={"ungelesen": (scan,)})
    assert reading.read(sendung, RECEIVED).anfrage.ungelesen == (scan,)


WORDS = sorted({word for mail in MAILS for word in mail.text.split(" ")})
ODD = (
    "0",
    "00.00.",
    "99999999999",
    "31.2.",
    "29.2.",
    "KW 53",
    "İ",
    "²",
    "٣",
    "\n",
    ">",
    "(",
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD) | st.text(max_size=3), max_size=25))
def test_any_words_give_a_reading_that_is_complete_or_asks(words):
    text = " ".join(words)
    first = reading.read(delivery(text), RECEIVED)
    amended = reading.amend(reading.read(delivery(TRIP), RECEIVED), delivery(text), RECEIVED, 1)
    for lesung in (first, amended):
        anfrage = Lesung.model_validate_json(lesung.model_dump_json()).anfrage
        assert lesung.fragen or (anfrage.anreise <= anfrage.abreise and anfrage.personen > 0)
