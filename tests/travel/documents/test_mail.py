import pytest

from tests.travel.documents.files import APPROVED, DRAFT, mail, named
from tests.travel.prose.drafts import draft
from tests.travel.trips import anfrage
from travel.documents import render
from travel.messages import BadInput
from travel.model.request import Kontakt
from travel.model.tour_operator import Veranstalter

HEADERS = ["From", "To", "Subject", "Date", "X-Unsent", "MIME-Version", "Content-Type"]


def test_the_mail_is_ready_to_send_with_the_pdf():
    entwurf = named("Şule Müller")
    message = mail(render(entwurf, ".eml", APPROVED))
    assert message["To"] == "Şule Müller <kim@verein.example>"
    assert message["From"] == '"Nordlicht Reisen GmbH (Muster)" <gruppen@nordlicht.example>'
    assert message["Subject"] == "Angebot: Gruppenreise nach Dresden, 29.04.2027 – 02.05.2027"
    assert message["X-Unsent"] == "1"
    body = message.get_body().get_content()
    assert body.splitlines()[:3:2] == [
        "Musterangebot einer erfundenen Firma",
        "Guten Tag Şule Müller,",
    ]
    assert "Es gilt bis zum 07.01.2027." in body
    (pdf,) = message.iter_attachments()
    assert pdf.get_filename() == "Angebot-a1b2c3-2.pdf"
    assert pdf.get_content() == render(entwurf, ".pdf", APPROVED)


def test_a_drafts_mail_says_so_in_subject_body_and_file_name():
    message = mail(render(draft(), ".eml", DRAFT))
    assert message["Subject"].startswith("[ENTWURF]")
    assert message.get_body().get_content().startswith("ENTWURF")
    assert next(message.iter_attachments()).get_filename().startswith("ENTWURF")


@pytest.mark.parametrize(
    "name",
    [
        "Kim\r\nBcc: other@else.example",
        "=?utf-8?q?Kim=0D=0ABcc:_other@else.example?=",
        'Kim" <other@else.example>, "',
        "Müller, other@else.example, " * 30,
        "Kim\x00\u2028Bcc: other@else.example",
    ],
    ids=["line break", "encoded word", "quote", "long", "controls"],
)
def test_a_name_adds_no_header_and_no_recipient(name):
    entwurf = named(name)
    text = entwurf.text.model_copy(update={"titel": name})
    file = render(entwurf.model_copy(update={"text": text}), ".eml", APPROVED)
    message = mail(file)
    assert message.keys() == HEADERS
    assert [to.addr_spec for to in message["To"].addresses] == ["kim@verein.example"]
    assert file.isascii()
    assert b"\n" not in file.replace(b"\r\n", b"")
    assert max(map(len, file.splitlines())) < 998


@pytest.mark.parametrize(
    ("address", "to"),
    [
        ("kim@bücher.example", "kim@xn--bcher-kva.example"),
        (None, None),
        ("kim@a.example, other@else.example", None),
        ("kim@a.example\nBcc: other@else.example", None),
        ("kim@a..example", None),
    ],
)
def test_only_one_sound_address_becomes_the_recipient(address, to):
    assert mail(render(draft(anfrage(kontakt=Kontakt(email=address))), ".eml", DRAFT))["To"] == to


def test_an_operator_without_an_address_is_told_so():
    with pytest.raises(BadInput, match="operator's mail address"):
        render(draft(veranstalter=Veranstalter(email="")), ".eml", DRAFT)
