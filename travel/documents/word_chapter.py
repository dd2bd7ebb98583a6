"""One variant in the Word document."""

from collections.abc import Sequence

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Cell

from travel.documents.chapter import Chapter
from travel.documents.content import Content
from travel.documents.price_table import Tier
from travel.documents.word_parts import put, put_pairs, shade, table
from travel.documents.word_stationery import WIDTH


def summary(document: Document, content: Content, chapter: Chapter) -> None:
    if chapter.name:
        document.add_heading(chapter.name, 2)
    facts, price = table(document, 1, (WIDTH - 66, 66), None).rows[0].cells
    shade(facts, content.colours.tint)
    shade(price, content.colours.ink)
    put_pairs(facts, chapter.facts, content.colours.muted)
    price.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    price.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    put(price, chapter.price, "FFFFFF", bold=True).font.size = Pt(24)
    below = ("", chapter.price_basis, *chapter.price_notes)
    put(price, "\n".join(below), "FFFFFF").font.size = Pt(9)


def details(document: Document, content: Content, chapter: Chapter) -> None:
    labels = content.labels
    if chapter.name:
        first = document.add_paragraph(chapter.name, "Title")
        document.add_heading(labels["itinerary"])
    else:
        first = document.add_heading(labels["itinerary"])
    first.paragraph_format.page_break_before = True
    _itinerary(document, content, chapter)
    _list(document, labels["included"], 1, chapter.included)
    _list(document, labels["excluded"], 2, chapter.excluded)
    _prices(document, content, chapter)
    _list(document, labels["assumptions"], 2, chapter.assumptions)
    if chapter.terms:
        document.add_heading(labels["own_terms"], 2)
        terms(document, content, chapter.terms)


def terms(document: Document, content: Content, parts: Sequence[tuple[str, str]]) -> None:
    rows = table(document, len(parts), (47, WIDTH - 47), content.colours.rule).rows
    for row, (title, text) in zip(rows, parts, strict=True):
        put(row.cells[0], title, content.colours.ink, bold=True).font.size = Pt(9)
        put(row.cells[1], text).font.size = Pt(9)


def _itinerary(document: Document, content: Content, chapter: Chapter) -> None:
    rows = table(document, len(chapter.days), (36, WIDTH - 36), content.colours.rule).rows
    for row, day in zip(rows, chapter.days, strict=True):
        when, what = row.cells
        put(when, day.number, content.colours.ink, bold=True)
        put(when, f"\n{day.date}", content.colours.muted)
        put(what, day.title, bold=True)
        for passage in day.passages:
            _passage(what, passage, content.colours.muted)


def _passage(cell: _Cell, lines: Sequence[tuple[str, str]], muted: str) -> None:
    timed = any(clock for clock, _ in lines)
    for clock, words in lines:
        paragraph = cell.add_paragraph()
        paragraph._p.style = "Cell"
        layout = paragraph.paragraph_format
        layout.space_before = Pt(0)
        if timed:
            layout.left_indent, layout.first_line_indent = Mm(18), Mm(-18)
            layout.tab_stops.add_tab_stop(Mm(18))
            paragraph.add_run(f"{clock}\t").font.color.rgb = RGBColor.from_string(muted)
        paragraph.add_run(words)


def _list(document: Document, heading: str, level: int, lines: Sequence[str]) -> None:
    if lines:
        document.add_heading(heading, level)
    for line in lines:
        document.add_paragraph(line, "List Bullet")


def _prices(document: Document, content: Content, chapter: Chapter) -> None:
    document.add_heading(content.labels["prices"])
    lines = chapter.price_rows
    _figures(document, content, lines, (WIDTH - 78, 20, 28, 30), [len(lines) - 1])
    if chapter.extras:
        document.add_heading(content.labels["extras"], 2)
        _figures(document, content, chapter.extras, (WIDTH - 106, 32, 50, 24), [])
    if chapter.tiers:
        document.add_heading(content.labels["tiers"], 2)
        tiers = [[tier.heads, tier.coaches, _by_class(tier)] for tier in chapter.tiers]
        offered = [index for index, tier in enumerate(chapter.tiers) if tier.offered]
        _figures(document, content, tiers, (WIDTH - 88, 28, 60), offered)
        document.add_paragraph(content.labels["tier_note"], "Cell")


def _by_class(tier: Tier) -> str:
    return "\n".join(f"{name} {price}".strip() for name, price in tier.prices)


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
            put(cell, text, bold=index in stressed)
            cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT if column else None
            cell.paragraphs[0].paragraph_format.keep_with_next = index < len(lines) - 1
            if index in stressed:
                shade(cell, content.colours.tint)
