"""The offer as a Word document, for a planner who wants to go on editing."""

from io import BytesIO

from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt

from travel.documents import word_chapter
from travel.documents.content import Content, content_of
from travel.documents.kopf import Kopf
from travel.documents.logo import logo_png, width_mm
from travel.documents.standard_form import form_pictures
from travel.documents.word_parts import put, put_pairs, table
from travel.documents.word_stationery import WIDTH, stationery
from travel.model.draft import Entwurf


def offer_docx(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content = content_of(entwurf, kopf)
    document = stationery(content, kopf)
    _letterhead(document, content, kopf.logo)
    _letter(document, content)
    for chapter in content.chapters:
        word_chapter.details(document, content, chapter)
    document.add_heading(content.labels["terms"])
    if len(content.chapters) > 1:
        document.add_paragraph(content.labels["shared_terms"], "Cell")
    word_chapter.terms(document, content, content.terms)
    if kopf.formblatt is not None and content.enclosure:
        _form(document, kopf.formblatt)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _letterhead(document: Document, content: Content, logo: bytes | None) -> None:
    head = document.add_paragraph(content.firm if logo is None else "", "Letterhead")
    if logo is not None:
        picture = logo_png(logo)
        head.add_run().add_picture(BytesIO(picture), Mm(width_mm(picture)))
    recipient, reference = table(document, 1, (WIDTH - 72, 72), None).rows[0].cells
    put(recipient, "\n".join(content.recipient))
    put_pairs(reference, content.reference, content.colours.muted)


def _letter(document: Document, content: Content) -> None:
    document.add_paragraph(content.title, "Title")
    for text in (content.salutation, *content.opening, *content.amendment):
        document.add_paragraph(text)
    for chapter in content.chapters:
        word_chapter.summary(document, content, chapter)
    rest = (*content.closing, f"{content.regards}\n{content.firm}", content.enclosure)
    first, *_ = [document.add_paragraph(text) for text in rest if text]
    first.paragraph_format.space_before = Pt(14)


def _form(document: Document, form: bytes) -> None:
    """The form's pages as pictures, on pages that carry nothing of ours."""
    section = document.add_section(WD_SECTION.NEW_PAGE)
    section.header.is_linked_to_previous = section.footer.is_linked_to_previous = False
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(8)
    section.header_distance = section.footer_distance = Mm(0)
    for picture in form_pictures(form):
        document.add_picture(BytesIO(picture), height=Mm(268))
        document.paragraphs[-1].alignment = WD_ALIGN_PARAGRAPH.CENTER
