"""A Word document, as it reads with all tracked changes accepted.

python-docx's own `text` leaves out form fields, text boxes and insertions, so this walks the XML.
"""

from collections.abc import Callable, Iterator
from io import BytesIO

import docx
from docx.document import Document
from docx.oxml import parse_xml
from lxml.etree import _Element as Element

from travel.mail import refusals
from travel.mail.content import Content, File
from travel.mail.symbols import in_font
from travel.mail.tables import table_text

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# "Fallback" repeats a text box for older programs.
_UNSEEN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"}
_UNSEEN_IF = {"r": ("rPr", ("vanish", "strike", "dstrike")), "sdt": ("sdtPr", ("showingPlcHdr",))}
_OFF = ("0", "false", "off")
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_PICTURES = {"blip", "imagedata", "chart", "relIds"}


def read_word(data: bytes, read: Callable[[File], Content]) -> Content:
    return _Walk(docx.Document(BytesIO(data)), read).whole()


class _Walk:
    def __init__(self, document: Document, read: Callable[[File], Content]) -> None:
        self._document, self._read = document, read
        self._content = Content()
        self._notes = {
            (f"{kind}Reference", note.get(f"{_W}id")): note
            for kind in ("footnote", "endnote")
            for part in self._parts(f"{kind}s")
            for note in part
        }
        self._cited: list[Element] = []

    def whole(self) -> Content:
        head, foot = (
            "\n".join(dict.fromkeys(self._text(part) for part in self._parts(kind)))
            for kind in ("header", "footer")
        )
        self._content.gaps.clear()  # A letterhead's logo says nothing about the trip.
        self._content.text = f"{head}\n\n{self._text(self._document.element.body)}\n\n{foot}"
        if any(len(comments) for comments in self._parts("comments")):
            self._content.gaps.append(refusals.COMMENTS)
        return self._content

    def _parts(self, kind: str) -> Iterator[Element]:
        for relation in self._document.part.rels.values():
            if relation.reltype.endswith(f"/{kind}") and not relation.is_external:
                yield parse_xml(relation.target_part.blob)

    def _text(self, element: Element) -> str:
        tag = _tag(element)
        if tag in _UNSEEN or _is_unseen(element, tag):
            return ""
        if tag in _PICTURES:
            self._content.gaps.append(refusals.PICTURES)
        elif (note := self._notes.pop((tag, element.get(f"{_W}id")), None)) is not None:
            self._cited.append(note)
        elif tag == "altChunk":
            return self._inserted(element)
        elif tag == "tbl":
            rows = (_below(row, "tc") for row in _below(element, "tr"))
            return table_text([self._text(cell) for cell in row] for row in rows) + "\n\n"
        text = _own_text(element, tag) or "".join(map(self._text, element))
        return text + "\n" + self._notes_cited() if tag == "p" else text

    def _notes_cited(self) -> str:
        """A note follows its paragraph, so that it is read with what it qualifies."""
        cited, self._cited = self._cited, []
        return "".join(self._text(note).lstrip() for note in cited)

    def _inserted(self, chunk: Element) -> str:
        """Programs that make Word files put in HTML, rich text or another document as it is."""
        part = self._document.part.related_parts[chunk.get(_RELATION, "")]
        try:
            inner = self._read(File(part.partname, part.blob))
        except refusals.Unreadable as refused:
            inner = Content(gaps=[refused.reason])
        self._content.gaps += inner.gaps
        self._content.attachments += inner.attachments
        return f"{inner.text}\n"


def _own_text(element: Element, tag: str) -> str:
    match tag:
        case "t":
            fonts = next(
                (
                    font
                    for one in element.itersiblings(f"{_W}rPr", preceding=True)
                    for font in one.iter(f"{_W}rFonts")
                ),
                None,
            )
            return in_font(element.text or "", "" if fonts is None else fonts.get(f"{_W}ascii", ""))
        case "sym":
            code = int(element.get(f"{_W}char", "20"), 16)
            return in_font(
                chr(code | 0xF000 if code < 0x100 else code), element.get(f"{_W}font", "")
            )
        case "checkBox":
            state = "checked" if element.find(f"{_W}checked") is not None else "default"
            return "☒" if _is_on(element, state) else "☐"
        case "ddList":
            return _chosen(element)
    return _CHARACTERS.get(tag, "")


def _is_unseen(element: Element, tag: str) -> bool:
    """Hidden or struck text, or the prompt of a field that nobody filled in."""
    holder, switches = _UNSEEN_IF.get(tag, ("", ()))
    properties = element.find(_W + holder) if holder else None
    return properties is not None and any(_is_on(properties, switch) for switch in switches)


def _is_on(properties: Element, switch: str) -> bool:
    return any(one.get(f"{_W}val") not in _OFF for one in properties.findall(_W + switch))


def _chosen(menu: Element) -> str:
    entries = [entry.get(f"{_W}val", "") for entry in menu.findall(f"{_W}listEntry")]
    at = next((int(one.get(f"{_W}val", "0")) for one in menu.findall(f"{_W}result")), 0)
    return "".join(entries[at : at + 1])


def _below(element: Element, tag: str) -> Iterator[Element]:
    """Form fields may wrap a table's rows and cells."""
    for child in element:
        if _tag(child) == tag:
            yield child
        else:
            yield from _below(child, tag)


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
