from datetime import date

import pytest

from tests.files import matching
from tests.travel.mail.files import PNG, REQUEST, mail, pdf, text_of
from travel.mail import open_delivery

WHOLE = f"Betreff: Fahrt nach Köln\n\n{REQUEST}"


def opened(message):
    return open_delivery("anfrage.eml", bytes(message))


@pytest.mark.parametrize("charset", ["utf-8", "windows-1252", "iso-8859-15", "windows-1250"])
@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
def test_a_mail_is_read_in_its_declared_charset(charset, cte):
    assert text_of("-", bytes(mail(charset=charset, cte=cte))) == WHOLE


@pytest.mark.parametrize("label", ["iso-8859-1", "us-ascii", "utf-8", "unknown-8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_a_wrong_label_and_raw_headers_lose_no_umlaut(label, charset):
    raw = f"Subject: Fahrt nach Köln\nContent-Type: text/plain; charset={label}\n\n{REQUEST}"
    assert text_of("a.eml", raw.encode(charset)) == WHOLE


def test_the_envelope_gives_the_sender_and_the_senders_own_day():
    sendung = opened(mail())
    assert (sendung.absender_name, sendung.absender_adresse) == (
        "Müller, Jörg",
        "joerg@example.org",
    )
    assert (sendung.datum, sendung.message_id) == (date(2026, 12, 15), "<1@example.org>")


def test_a_form_whose_lines_look_like_headers_is_text():
    form = "From: Kassel\nTo: Dresden\nDate: 3 May 2027\n\n42 people"
    assert text_of("-", form.encode()) == form


def test_flowed_lines_are_joined_within_their_quoting_depth():
    body = "nach Bad \nTölz\n> nach Bad \n> Ems\n-- \nJörg"
    raw = f"Content-Type: text/plain; format=flowed\n\n{body}"
    assert text_of("a.eml", raw.encode()) == "nach Bad Tölz\n> nach Bad Ems\n-- \nJörg"


@pytest.mark.parametrize("plain", [REQUEST, "Bitte HTML aktivieren."])
def test_of_two_versions_one_with_the_full_text_is_read_once(plain):
    message = mail(plain)
    message.add_alternative(REQUEST.replace("\n", "<br>"), subtype="html")
    assert text_of("a.eml", bytes(message)) == WHOLE


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Dres<b>den</b>,\n 4<i>2</i>&nbsp;G&auml;ste</p><p>Gruß", "Dresden, 42 Gäste\n\nGruß"),
        ("<style>p{}</style><div style='display: none'>Prag</div>Wien<!-- Rom -->", "Wien"),
        ("wir sind <s>42</s> 38", "wir sind 38"),
        ("38<blockquote>42<blockquote>40</blockquote></blockquote>", "38\n> 42\n> > 40"),
        ("<table><tr><td>Ziel<td>Wien<tr><td>Personen:<td>42</table>", "Ziel: Wien\nPersonen: 42"),
        ("<ul><li>4<li>2</ul>", "4\n2"),
        ("<meta charset='iso-8859-1'>Köln", "Köln"),
    ],
)
def test_html_gives_what_a_person_sees(markup, text):
    assert text_of("a.eml", bytes(mail(markup, subtype="html"))).split("\n\n", 1)[1] == text


def test_tags_that_are_never_closed_lose_no_text():
    assert text_of("a.html", b"<font>a " * 1900 + b"Wien") == "a " * 1900 + "Wien"


def test_a_forwarded_mail_and_its_attachments_have_the_origin_anhang():
    outer = mail("Siehe unten.")
    outer.add_attachment(mail(attachments=[("Wünsche.pdf", pdf("Halbpension"))]))
    assert [(one.quelle, one.text) for one in opened(outer).dokumente] == [
        ("kundenmail", "Betreff: Fahrt nach Köln\n\nSiehe unten."),
        ("anhang", WHOLE),
        ("anhang", "Halbpension"),
    ]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("Foto.png", PNG, "picture"),
        ("Scan.pdf", pdf(None), "scan"),
        ("Geschützt.pdf", pdf("Wien", password="geheim"), "password"),
        ("Halb.pdf", pdf("Wien")[:200], "damaged"),
        ("Leer.txt", b"", "no text"),
        ("Lang.txt", b"a " * 300_000, "500,000 characters"),
        ("Karte.vcf", b"BEGIN:VCARD\nADR:Kassel", "no readable format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_attachment_is_named_and_stops_nothing(name, data, cause):
    sendung = opened(mail(attachments=[(name, data), ("Mehr.txt", b"Vollpension")]))
    assert [one.text for one in sendung.dokumente] == [WHOLE, "Vollpension"]
    assert [(one.name, cause in one.grund.en) for one in sendung.ungelesen] == [(name, True)]


def test_a_mail_that_was_cut_short_says_so():
    data = bytes(mail(attachments=[("Mehr.txt", b"Vollpension " * 50)]))
    assert "incomplete" in open_delivery("a.eml", data[:-200]).ungelesen[0].grund.en


def test_every_public_sample_opens(shared_data):
    files = [file for file in matching(shared_data / "mail", "*/*") if "LICENSE" not in file.name]
    assert len(files) > 25
    for file in files:
        assert text_of(file.name, file.read_bytes()), file.name


def test_outlook_gives_the_mail_inside_a_mail(shared_data):
    sendung = open_delivery("-", (shared_data / "mail/msg/nested simple mail.msg").read_bytes())
    assert [one.quelle for one in sendung.dokumente] == ["kundenmail", "anhang"]
    assert "This is a testmail." in sendung.dokumente[1].text
    assert sendung.datum == date(2016, 4, 11)
