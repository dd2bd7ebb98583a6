import random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.travel.mail.files import PNG, mail, pdf, saved, word
from travel.mail import MOST_BYTES, open_delivery, typed
from travel.messages import BadInput


def archive(name, size):
    def write(file):
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as opened:
            opened.writestr(name, bytes(size))

    return saved(write)


def multipart(parts):
    return b"Content-Type: multipart/mixed; boundary=x\n\n" + b"--x\n\na\n" * parts + b"--x--"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", lambda: b"", "holds no text"),
        ("-", lambda: b" \r\n", "The input holds no text"),
        ("a.eml", lambda: b"From: a@example.org\n\n", "holds no text"),
        ("a.txt", lambda: random.Random(1).randbytes(2000), "no readable format"),
        ("a.txt", lambda: bytes(100), "no readable format"),
        ("a.txt", lambda: PNG, "picture"),
        ("a.pdf", lambda: b"404 Not Found", "damaged"),
        ("a.docx", lambda: word("")[:900], "damaged"),
        ("a.zip", lambda: archive("a.txt", 1), "archive"),
        ("a.eml", lambda: b"Content-Type: application/pkcs7-mime\n\nAAAA", "encrypted"),
        ("a.txt", lambda: bytes(MOST_BYTES + 1), "40 MB"),
        ("a.pdf", lambda: pdf(*["Wien"] * 201), "200 pages"),
        ("a.docx", lambda: archive("word/document.xml", 11 * 2**20), "10 MB"),
        ("a.xlsx", lambda: archive("xl/media/a.png", 101 * 2**20), "100 MB when unpacked"),
        ("a.eml", lambda: b"Content-Type: message/rfc822\n\n" * 5000, "30 levels"),
        ("a.eml", lambda: multipart(501), "500 parts"),
        ("a.html", lambda: b"<blockquote>" * 5000, "100 levels"),
        ("a.html", lambda: b"<font>" * 5000, "2,000 levels"),
        ("a.json", lambda: b'{"zeil": "Wien", "x": 1}', r"unknown fields: zeil \(ziel\?\), x;"),
        ("a.json", lambda: b'{"ziel": "Wien",\n "personen" 4}', "line 2, column 13"),
        ("a.json", lambda: b'{"ziel": "Wien", "Ziel": "Rom"}', "more than once"),
        ("a.json", lambda: b'{"ziel": ["Wien", "Rom"]}', "no single value"),
        ("a.json", lambda: b'{"personen": NaN}', "no single value"),
        ("a.json", lambda: b"[" * 100_000, "exactly one request"),
        ("a.json", lambda: b"{}", "states no value"),
    ],
)
def test_a_refusal_is_one_sentence_that_names_the_cause(name, data, cause):
    with pytest.raises(BadInput, match=cause) as refused:
        open_delivery(name, data())
    assert "\n" not in refused.value.text.de


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "empty"), ("a" * 500_001, "500,000")], ids=["empty", "long"]
)
def test_typed_text_is_refused_like_a_file(text, cause):
    with pytest.raises(BadInput, match=cause):
        typed(text, "reiseplanerin")


def test_an_attachment_of_ten_megabytes_is_read():
    def write(file):
        file.write(word("<w:p><w:r><w:t>Halbpension</w:t></w:r></w:p>"))
        with ZipFile(file, "a") as opened:
            opened.writestr("word/media/photo.png", bytes(10 * 2**20))

    sendung = open_delivery("a.eml", bytes(mail(attachments=[("a.docx", saved(write))])))
    assert sendung.dokumente[1].text == "Halbpension"


def test_attachments_share_the_limits_and_a_refused_one_uses_none():
    sizes = {"a.txt": 300_000, "b.txt": 300_000, "c.txt": 10}
    data = bytes(mail(attachments=[(name, b"a" * size) for name, size in sizes.items()]))
    assert [one.name for one in open_delivery("a.eml", data).ungelesen] == ["b.txt"]


WHOLE = bytes(mail("<p>Wien</p>", [("a.pdf", pdf("Wien"))], subtype="html"))


@given(st.integers(0, len(WHOLE)), st.binary(max_size=20))
def test_a_damaged_mail_gives_text_that_can_be_stored_or_a_refusal(at, noise):
    try:
        assert open_delivery("a.eml", WHOLE[:at] + noise + WHOLE[at + 20 :]).model_dump_json()
    except BadInput as refused:
        assert "a.eml" in refused.text.de
