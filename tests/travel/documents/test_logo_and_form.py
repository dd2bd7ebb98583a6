from dataclasses import replace
from datetime import date
from io import BytesIO

import docx
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

from tests.travel.documents.files import DRAFT, SVG, pages, typeset
from tests.travel.prose.drafts import draft
from tests.travel.trips import anfrage
from travel.documents import render
from travel.messages import BadInput

FORM = typeset("Formblatt #pagebreak() Wichtigste Rechte")
PNG = typeset("#set page(width: 2cm, height: 4cm, fill: teal)", "png")
VAST = typeset("#set page(width: 200cm, height: 1pt)", "png")


def protected(password):
    writer, file = PdfWriter(clone_from=BytesIO(FORM)), BytesIO()
    writer.encrypt(password, "owner")
    writer.write(file)
    return file.getvalue()


def package():
    return draft(anfrage(verkehrsmittel="bahn"))


@pytest.mark.parametrize(("logo", "size"), [(SVG, (57, 19)), (PNG, (10, 19))], ids=["svg", "png"])
def test_the_logo_heads_both_documents_in_its_own_proportions(logo, size):
    kopf = replace(DRAFT, logo=logo)
    first = PdfReader(BytesIO(render(draft(), ".pdf", kopf))).pages[0]
    drawn = {}
    first.extract_text(visitor_operand_before=lambda op, _, matrix, __: drawn.update({op: matrix}))
    points = (abs(drawn[b"Do"][0]), abs(drawn[b"Do"][3]))
    assert [side / 72 * 25.4 for side in points] == pytest.approx(size, abs=0.6)
    (picture,) = docx.Document(BytesIO(render(draft(), ".docx", kopf))).inline_shapes
    assert (picture.width.mm, picture.height.mm) == pytest.approx(size, abs=0.6)


@pytest.mark.parametrize(
    "logo",
    [b"", b"no picture", PNG[:60], SVG[:40], bytes(6 * 2**20), VAST],
    ids=["empty", "text", "cut png", "cut svg", "huge", "vast"],
)
def test_an_unusable_logo_is_refused(logo):
    with pytest.raises(BadInput, match="The logo is"):
        render(draft(), ".pdf", replace(DRAFT, logo=logo))


@pytest.mark.parametrize("form", [FORM, protected("")], ids=["plain", "protected against editing"])
def test_the_form_follows_the_offer_unchanged(form):
    pdf = render(package(), ".pdf", replace(DRAFT, formblatt=form))
    assert "Anlage: Formblatt" in pages(pdf, 1)[0]
    attached, supplied = PdfReader(BytesIO(pdf)).pages[3:], PdfReader(BytesIO(FORM)).pages
    assert [page.get_contents().get_data() for page in attached] == [
        page.get_contents().get_data() for page in supplied
    ]


def test_word_shows_the_forms_pages_without_our_header():
    document = docx.Document(BytesIO(render(package(), ".docx", replace(DRAFT, formblatt=FORM))))
    assert len(document.inline_shapes) == 2
    assert [bool(part.header.paragraphs[0].text) for part in document.sections] == [True, False]


def test_what_was_typed_onto_the_form_is_kept_in_the_pdf_and_not_lost_silently_in_word():
    writer, form = PdfWriter(clone_from=BytesIO(FORM)), BytesIO()
    writer.add_annotation(0, FreeText(text="Sonne GmbH", rect=(70, 600, 300, 630)))
    writer.write(form)
    kopf = replace(DRAFT, formblatt=form.getvalue())
    (note,) = PdfReader(BytesIO(render(package(), ".pdf", kopf))).pages[3].annotations
    assert note.get_object()["/Contents"] == "Sonne GmbH"
    with pytest.raises(BadInput, match="would be lost in Word"):
        render(package(), ".docx", kopf)


def test_a_trip_that_is_no_package_goes_without_the_form():
    entwurf = draft(anfrage(abreise=date(2027, 4, 29), verkehrsmittel="bahn", einzelzimmer=None))
    assert "Formblatt" not in " ".join(
        pages(render(entwurf, ".pdf", replace(DRAFT, formblatt=FORM)))
    )


@pytest.mark.parametrize(
    "form",
    [b"", PNG, FORM[:400], protected("secret"), typeset("#pagebreak()" * 11)],
    ids=["empty", "picture", "cut", "password", "too long"],
)
def test_an_unusable_form_is_refused(form):
    with pytest.raises(BadInput, match="The standard form"):
        render(package(), ".pdf", replace(DRAFT, formblatt=form))


def test_beds_alone_are_no_package_and_get_no_form():
    shown = " ".join(pages(render(draft(), ".pdf", replace(DRAFT, formblatt=FORM))))
    assert "keine Pauschalreise" in shown
    assert "Formblatt" not in shown
    assert "Sicherungsschein" not in shown
