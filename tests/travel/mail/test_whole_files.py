"""All that a file shows is read, or named as not read."""

from datetime import UTC, date, datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
import typst
from compressed_rtf import compress
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls
from olefile import OleFileIO
from openpyxl.comments import Comment
from pypdf import PdfWriter
from pypdf.annotations import FreeText

from tests.travel.mail.files import mail, pdf, saved, text_of, word, workbook
from travel.mail import open_delivery, typed
from travel.mail.received import received_on
from travel.messages import BadInput

SAMPLES = Path(__file__).with_name("samples")
FORM = "Abfahrtsort: Kassel\nZiel: Lübeck\nAnreise: 14.05.2027\nAbreise: 16.05.2027\nPersonen: 32"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RTF = rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}Nach K\'f6ln,\par f\u252?r 340 \'80.}"


def sample(name):
    return text_of(name, (SAMPLES / name).read_bytes())


def unread(name, data):
    return " ".join(one.grund.en for one in open_delivery(name, data).ungelesen)


def paragraph(text):
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def with_part(body, kind, name, data):
    document = docx.Document(BytesIO(word(body)))
    part = Part(PackURI(f"/word/{name}"), "application/octet-stream", data, document.part.package)
    document.part.rels.add_relationship(f"{RELATIONS}/{kind}", part, "part")
    return saved(document.save)


@pytest.mark.parametrize("name", ["strict-request.xlsx", "columns-drawn-apart.pdf"])
def test_a_form_reads_the_same_however_it_was_saved(name):
    assert sample(name) == FORM


def test_a_box_that_is_ticked_with_a_symbol_font_is_ticked():
    assert sample("wingdings.docx").endswith("☐ Vollpension ☒ Halbpension ☐ Frühstück")
    font = '<w:rPr><w:rFonts w:ascii="Wingdings 2"/></w:rPr>'
    assert text_of("a.docx", word(f"<w:p><w:r>{font}<w:t>£R</w:t></w:r></w:p>")) == "☐☒"
    page = '<p><span style="font-family:Wingdings">oþ</span> Bahn <input type=checkbox checked> Bus'
    assert text_of("a.html", page.encode()) == "☐☒ Bahn ☒ Bus"
    assert typed("\uf0a8 Bus \uf0fe Bahn", "kundenmail").dokumente[0].text == "☐ Bus ☒ Bahn"


def test_a_symbol_that_is_not_known_is_named():
    data = word('<w:p><w:r><w:sym w:font="Webdings" w:char="F061"/><w:t>Bus</w:t></w:r></w:p>')
    assert "symbols" in unread("a.docx", data)


def test_a_part_that_a_program_inserted_is_read_in_its_place():
    assert "Halbpension" in sample("altchunk.docx")
    body = f'{paragraph("Vorn")}<w:altChunk {nsdecls("r")} r:id="part"/>{paragraph("Hinten")}'
    data = with_part(body, "aFChunk", "chunk.rtf", RTF)
    assert text_of("a.docx", data) == "Vorn\nNach Köln,\nfür 340 €.\nHinten"
    assert "no readable format" in unread("a.docx", with_part(body, "aFChunk", "c.bin", bytes(99)))


def test_headers_and_footers_are_read():
    document = docx.Document(BytesIO(word(paragraph("Nach Köln."))))
    document.sections[0].header.add_paragraph("Realschule Gießen")
    document.sections[0].footer.add_paragraph("Angebot bis 8. Januar")
    text = text_of("a.docx", saved(document.save))
    assert text == "Realschule Gießen\n\nNach Köln.\n\nAngebot bis 8. Januar"


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
def test_a_note_follows_its_paragraph(kind):
    note = f'<w:{kind} w:id="2">{paragraph("Ohne die zwei Lehrer.")}</w:{kind}>'
    cites = f'<w:p><w:r><w:t>28 Schüler</w:t><w:{kind}Reference w:id="2"/></w:r></w:p>'
    notes = f"<w:{kind}s {nsdecls('w')}>{note}</w:{kind}s>".encode()
    data = with_part(cites + paragraph("Danke"), f"{kind}s", f"{kind}s.xml", notes)
    assert text_of("a.docx", data) == "28 Schüler\nOhne die zwei Lehrer.\nDanke"


def test_words_pictures_and_comments_are_named_and_its_embedded_sheet_is_read():
    sheet = saved(workbook(["Personen", 32]).save)
    data = with_part(paragraph("Nach Köln."), "package", "embeddings/Tabelle.xlsx", sheet)
    document = docx.Document(BytesIO(data))
    document.add_picture(
        BytesIO(typst.compile(b"#set page(width: 9pt, height: 9pt)", format="png"))
    )
    document.add_comment(document.paragraphs[0].runs, "Oder Bonn?")
    data = saved(document.save)
    assert open_delivery("a.docx", data).dokumente[1].text == "Personen: 32"
    assert all(what in unread("a.docx", data) for what in ("pictures", "comments"))


def test_a_strict_word_file_is_read():
    with (
        ZipFile(BytesIO(word(paragraph("Nach Köln.")))) as usual,
        ZipFile(strict := BytesIO(), "w") as copy,
    ):
        for name in usual.namelist():
            part = usual.read(name)
            for kind in (b"wordprocessingml", b"officeDocument"):
                old = b"http://schemas.openxmlformats.org/%s/2006/" % kind
                part = part.replace(old, b"http://purl.oclc.org/ooxml/%s/" % kind)
            copy.writestr(name, part)
    assert text_of("a.docx", strict.getvalue()) == "Nach Köln."


def test_what_a_workbook_keeps_beside_its_visible_cells_is_named():
    book = workbook(["Schüler", 28], ["Lehrer", 2])
    assert unread("a.xlsx", saved(book.save)) == ""
    book.active.append(["Personen", "=B1+B2"])
    book.active["B1"].comment = Comment("vielleicht 29", "Ute")
    book.create_sheet("Budget").sheet_state = "hidden"
    named = unread("a.xlsx", saved(book.save))
    assert all(what in named for what in ("“Budget”", "comments", "formulas"))


def test_two_columns_of_prose_stay_apart():
    left, right = (
        "Wir wollen im Mai mit dem Chor nach Köln fahren. " * 4,
        "Das Haus soll in der Stadt liegen und ruhig sein. " * 4,
    )
    source = f"Anfrage\n\nChor Gießen\n\n#grid(columns: 2, gutter: 3em, [{left}], [{right}])"
    text = " ".join(text_of("a.pdf", typst.compile(source.encode())).split())
    assert f"{left}{right}".strip() in text


def test_what_was_typed_onto_a_pdf_or_attached_to_it_is_read():
    writer = PdfWriter(BytesIO(pdf("Ziel:")))
    writer.add_annotation(0, FreeText(text="Bonn", rect=(50, 50, 200, 80)))
    writer.add_attachment("Mehr.txt", b"Vollpension")
    documents = open_delivery("a.pdf", saved(writer.write)).dokumente
    assert [one.text for one in documents] == ["Ziel:\nBonn", "Vollpension"]


def test_rich_text_is_read():
    assert text_of("a.rtf", RTF) == "Nach Köln,\nfür 340 €."


def test_an_outlook_mail_that_has_only_rich_text_is_read(shared_data):
    """A public mail, with its other bodies blanked and ours in the place of its rich text."""
    file = BytesIO((shared_data / "mail/msg/plain chain.msg").read_bytes())
    with OleFileIO(file, write_mode=True) as ole:
        for name in ("1000001E", "1000001F", "10130102"):
            if ole.exists(stream := f"__substg1.0_{name}"):
                blank = " ".encode("utf-16-le" if name.endswith("F") else "ascii")
                ole.write_stream(stream, blank * (ole.get_size(stream) // len(blank)))
        rich = "__substg1.0_10090102"
        ole.write_stream(rich, compress(RTF).ljust(ole.get_size(rich), b"\0"))
        data = file.getvalue()
    assert text_of("a.msg", data).endswith("Nach Köln,\nfür 340 €.")


def test_a_received_day_in_the_future_is_refused():
    now, sendung = datetime(2026, 12, 15, 9, tzinfo=UTC), open_delivery("a.eml", bytes(mail()))
    assert received_on(sendung, None, now.replace(day=14)) == date(2026, 12, 15)
    for stated, at in ((date(2026, 12, 16), now), (None, now.replace(day=12))):
        with pytest.raises(BadInput, match="in the future"):
            received_on(sendung, stated, at)
