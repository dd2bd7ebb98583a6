"""The offer as a Word document, for a planner who wants to go on editing."""

from collections.abc import Sequence
from io import BytesIO

from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Cell
from docx.text.run import Run

from travel.documents.content import Content, content_of
from travel.documents.kopf import Kopf
from travel.documents.logo import logo_png, width_mm
from travel.documents.standard_form import form_pictures
from travel.documents.word_parts import shade, table
from travel.documents.word_stationery import WIDTH, stationery
from travel.model.draft import Entwurf


def offer_docx(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content = content_of(entwurf, kopf)
    document = stationery(content, kopf)
    _letterhead(document, content, kopf.logo)
    _letter(document, content)
    _itinerary(document, content)
    _list(document, content.labels["included"], 1, content.included)
    _list(document, content.labels["excluded"], 2, content.excluded)
    _prices(document, content)
    _list(document, content.labels["assumptions"], 2, content.assumptions)
    _terms(document, content)
    if kopf.formblatt is not None and content.enclosure:
        _form(document, kopf.formblatt)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _put(cell: _Cell, text: str, colour: str | None = None, *, bold: bool = False) -> Run:
    run: Run = cell.paragraphs[0].add_run(text)
    run.bold = bold or None
    if colour:
        run.font.color.rgb = RGBColor.from_string(colour)
    return run


def _pairs(cell: _Cell, pairs: Sequence[tuple[str, str]], muted: str) -> None:
    for index, (name, value) in enumerate(pairs):
        paragraph = cell.add_paragraph(style="Cell") if index else cell.paragraphs[0]
        layout = paragraph.paragraph_format
        layout.left_indent, layout.first_line_indent = Mm(22), Mm(-21)
        layout.tab_stops.add_tab_stop(Mm(22))
        paragraph.add_run(f"{name}\t").font.color.rgb = RGBColor.from_string(muted)
        paragraph.add_run(value)


def _letterhead(document: Document, content: Content, logo: bytes | None) -> None:
    head = document.add_paragraph(content.firm if logo is None else "", "Letterhead")
    if logo is not None:
        picture = logo_png(logo)
        head.add_run().add_picture(BytesIO(picture), Mm(width_mm(picture)))
    recipient, reference = table(document, 1, (WIDTH - 72, 72), None).rows[0].cells
    _put(recipient, "\n".join(content.recipient))
    _pairs(reference, content.reference, content.colours.muted)


def _letter(document: Document, content: Content) -> None:
    document.add_paragraph(content.title, "Title")
    for text in (content.salutation, *content.opening):
        document.add_paragraph(text)
    facts, price = table(document, 1, (WIDTH - 66, 66), None).rows[0].cells
    shade(facts, content.colours.tint)
    shade(price, content.colours.ink)
    _pairs(facts, content.facts, content.colours.muted)
    price.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    price.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    _put(price, content.price, "FFFFFF", bold=True).font.size = Pt(24)
    below = ("", content.price_basis, *content.price_notes)
    _put(price, "\n".join(below), "FFFFFF").font.size = Pt(9)
    rest = (*content.closing, f"{content.regards}\n{content.firm}", content.enclosure)
    first, *_ = [document.add_paragraph(text) for text in rest if text]
    first.paragraph_format.space_before = Pt(14)


def _itinerary(document: Document, content: Content) -> None:
    document.add_heading(content.labels["itinerary"]).paragraph_format.page_break_before = True
    rows = table(document, len(content.days), (36, WIDTH - 36), content.colours.rule).rows
    for row, day in zip(rows, content.days, strict=True):
        when, what = row.cells
        _put(when, day.number, content.colours.ink, bold=True)
        _put(when, f"\n{day.date}", content.colours.muted)
        _put(what, day.title, bold=True)
        _put(what, f"\n{day.text}")


def _list(document: Document, heading: str, level: int, lines: Sequence[str]) -> None:
    if lines:
        document.add_heading(heading, level)
    for line in lines:
        document.add_paragraph(line, "List Bullet")


def _prices(document: Document, content: Content) -> None:
    document.add_heading(content.labels["prices"])
    lines = content.price_rows
    _figures(document, content, lines, (WIDTH - 78, 20, 28, 30), [len(lines) - 1])
    if content.tiers:
        document.add_heading(content.labels["tiers"], 2)
        tiers = [[tier.heads, tier.note, tier.price] for tier in content.tiers]
        offered = [index for index, tier in enumerate(content.tiers) if tier.offered]
        _figures(document, content, tiers, (WIDTH - 58, 28, 30), offered)
        document.add_paragraph(content.labels["tier_note"], "Cell")


def _figures(
    document: Document,
    content: Content,
    lines: Sequence[Sequence[str]],
    widths: Sequence[float],
    stressed: Sequence[int],
) -> None:
    rows = table(document, len(lines), widths, content.colours.rule).rows
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        for column, (cell, text) in enumerate(zip(row.cells, line, strict=True)):
            _put(cell, text, bold=index in stressed)
            cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT if column else None
            cell.paragraphs[0].paragraph_format.keep_with_next = index < len(lines) - 1
            if index in stressed:
                shade(cell, content.colours.tint)


def _terms(document: Document, content: Content) -> None:
    document.add_heading(content.labels["terms"])
    rows = table(document, len(content.terms), (47, WIDTH - 47), content.colours.rule).rows
    for row, (title, text) in zip(rows, content.terms, strict=True):
        _put(row.cells[0], title, content.colours.ink, bold=True).font.size = Pt(9)
        _put(row.cells[1], text).font.size = Pt(9)


def _form(document: Document, form: bytes) -> None:
    """The form's pages as pictures, on pages that carry nothing of ours."""
    section = document.add_section(WD_SECTION.NEW_PAGE)
    section.header.is_linked_to_previous = section.footer.is_linked_to_previous = False
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(8)
    section.header_distance = section.footer_distance = Mm(0)
    for picture in form_pictures(form):
        document.add_picture(BytesIO(picture), height=Mm(268))
        document.paragraphs[-1].alignment = WD_ALIGN_PARAGRAPH.CENTER
