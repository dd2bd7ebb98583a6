"""The operator's standard form (Anlage 11), whose wording is prescribed and never touched."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter

from travel.documents.typesetting import to_pictures
from travel.messages import BadInput, say

LARGEST_MB = 10
MOST_PAGES = 10
PPI = 150


def with_form(offer: bytes, form: bytes) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(offer))
    writer.append(BytesIO(_checked(form)), import_outline=False)
    return _saved(writer)


def form_pictures(form: bytes) -> list[bytes]:
    """For a Word file, which cannot hold a PDF's pages."""
    plain = _checked(form)
    pages = PdfReader(BytesIO(plain)).pages
    notes = (note.get_object() for page in pages for note in page.annotations or ())
    if any(note.get("/Subtype") != "/Link" for note in notes):
        raise BadInput(
            say(
                "The standard form has form fields or comments that would be lost in Word. "
                "Print it to a new PDF and use that."
            )
        )
    try:
        return to_pictures("form.typ", {"form.pdf": plain}, str(len(pages)), PPI)
    except RuntimeError as error:
        raise _unreadable() from error


def _checked(form: bytes) -> bytes:
    """The form, read through once and freed of any protection against editing."""
    if len(form) > LARGEST_MB * 2**20:
        raise _too_large()
    try:
        writer = PdfWriter(clone_from=BytesIO(form))
        pages, plain = len(writer.pages), _saved(writer)
    except Exception as error:  # on a damaged file pypdf raises built-in errors of every kind
        raise _unreadable() from error
    if not pages:
        raise _unreadable()
    if pages > MOST_PAGES:
        raise _too_large()
    return plain


def _saved(writer: PdfWriter) -> bytes:
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def _unreadable() -> BadInput:
    return BadInput(
        say("The standard form is no readable PDF. Save it again as a PDF with no password.")
    )


def _too_large() -> BadInput:
    return BadInput(
        say(
            "The standard form has more than {most_pages} pages or {largest_mb} MB. Use a "
            "file with the form alone.",
            most_pages=MOST_PAGES,
            largest_mb=LARGEST_MB,
        )
    )
