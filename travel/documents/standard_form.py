"""The operator's standard form (Anlage 11) and terms, which follow the offer untouched."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter

from travel.documents.kopf import Kopf
from travel.documents.typesetting import to_pictures
from travel.messages import BadInput, Text, say
from travel.model.draft import Entwurf

LARGEST_MB = 10
PPI = 150


class Annex(NamedTuple):
    pdf: bytes
    name: Text
    """The subject of a refusal."""
    enclosure: Text
    most_pages: int


def standard_form(pdf: bytes) -> Annex:
    enclosure = say("Enclosure: standard information form for package travel contracts")
    return Annex(pdf, say("The standard form"), enclosure, 10)


def general_terms(pdf: bytes) -> Annex:
    return Annex(pdf, say("The file of terms"), say("Enclosure: our terms and conditions"), 30)


def annexes_of(entwurf: Entwurf, kopf: Kopf) -> list[Annex]:
    is_package = any(one.konditionen.pauschalreise for one in (entwurf, *entwurf.varianten))
    return [
        *([standard_form(kopf.formblatt)] if kopf.formblatt is not None and is_package else []),
        *([general_terms(kopf.agb)] if kopf.agb is not None else []),
    ]


def with_annexes(offer: bytes, annexes: Sequence[Annex]) -> bytes:
    if not annexes:
        return offer
    writer = PdfWriter(clone_from=BytesIO(offer))
    for annex in annexes:
        writer.append(BytesIO(checked_pdf(annex)), import_outline=False)
    return _saved(writer)


def annex_pictures(annex: Annex) -> list[bytes]:
    """For a Word file, which cannot hold a PDF's pages."""
    plain = checked_pdf(annex)
    pages = PdfReader(BytesIO(plain)).pages
    notes = (note.get_object() for page in pages for note in page.annotations or ())
    if any(note.get("/Subtype") != "/Link" for note in notes):
        raise BadInput(
            say(
                "{file} has form fields or comments that would be lost in Word. "
                "Print it to a new PDF and use that.",
                file=annex.name,
            )
        )
    try:
        return to_pictures("form.typ", {"form.pdf": plain}, str(len(pages)), PPI)
    except RuntimeError as error:
        raise _unreadable(annex) from error


def checked_pdf(annex: Annex) -> bytes:
    """The file, read through once and freed of any protection against editing."""
    if len(annex.pdf) > LARGEST_MB * 2**20:
        raise _too_large(annex)
    try:
        writer = PdfWriter(clone_from=BytesIO(annex.pdf))
        pages, plain = len(writer.pages), _saved(writer)
    except Exception as error:  # on a damaged file pypdf raises built-in errors of every kind
        raise _unreadable(annex) from error
    if not pages:
        raise _unreadable(annex)
    if pages > annex.most_pages:
        raise _too_large(annex)
    return plain


def _saved(writer: PdfWriter) -> bytes:
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def _unreadable(annex: Annex) -> BadInput:
    return BadInput(
        say("{file} is no readable PDF. Save it again as a PDF with no password.", file=annex.name)
    )


def _too_large(annex: Annex) -> BadInput:
    return BadInput(
        say(
            "{file} has more than {most_pages} pages or {largest_mb} MB. Use a smaller file.",
            file=annex.name,
            most_pages=annex.most_pages,
            largest_mb=LARGEST_MB,
        )
    )
