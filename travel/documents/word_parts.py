"""Tables, cells and fields, with the WordprocessingML that python-docx has no call for."""

from collections.abc import Sequence

from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, RGBColor
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from lxml.etree import _Element


def element(tag: str, **attributes: str) -> _Element:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def table(document: Document, rows: int, widths: Sequence[float], rule: str | None) -> Table:
    """A table with fixed columns in millimetres, padded cells, and a line between its rows."""
    made: Table = document.add_table(rows, len(widths))
    made.autofit = False
    for column, width in zip(made.columns, widths, strict=True):
        column.width = Mm(width)
    for row in made.rows:
        row._tr.get_or_add_trPr().append(element("cantSplit"))
        for cell, width in zip(row.cells, widths, strict=True):
            cell.width = Mm(width)
            cell.paragraphs[0]._p.style = "Cell"  # by name, each would search all the styles
    if rule:
        borders = element("tblBorders")
        for side in ("top", "insideH"):
            borders.append(element(side, val="single", sz="4", color=rule))
        made._tbl.tblPr.xpath("w:tblLayout")[0].addprevious(borders)
    return made


def shade(cell: _Cell, fill: str) -> None:
    cell._tc.get_or_add_tcPr().append(element("shd", val="clear", color="auto", fill=fill))


def page_number(paragraph: Paragraph) -> None:
    field = element("fldSimple", instr="PAGE")
    field.append(paragraph.add_run("1")._r)
    paragraph._p.append(field)


def put(cell: _Cell, text: str, colour: str | None = None, *, bold: bool = False) -> Run:
    run: Run = cell.paragraphs[0].add_run(text)
    run.bold = bold or None
    if colour:
        run.font.color.rgb = RGBColor.from_string(colour)
    return run


def put_pairs(cell: _Cell, pairs: Sequence[tuple[str, str]], muted: str) -> None:
    for index, (name, value) in enumerate(pairs):
        paragraph = cell.add_paragraph(style="Cell") if index else cell.paragraphs[0]
        layout = paragraph.paragraph_format
        layout.left_indent, layout.first_line_indent = Mm(22), Mm(-21)
        layout.tab_stops.add_tab_stop(Mm(22))
        paragraph.add_run(f"{name}\t").font.color.rgb = RGBColor.from_string(muted)
        paragraph.add_run(value)
