"""The text layer of a PDF, and what was entered in its form."""

import logging
from collections.abc import Iterator
from io import BytesIO

from pypdf import PageObject, PdfReader

from travel.mail import refusals
from travel.mail.content import Content
from travel.mail.limits import CHARACTERS, MARKUP, PAGES, Allowance
from travel.mail.refusals import Unreadable
from travel.messages import Text, say


def read_pdf(data: bytes, allowance: Allowance) -> Content:
    # pypdf logs every flaw that it repairs, which would end up on a planner's terminal.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pdf = PdfReader(BytesIO(data))
    if pdf.is_encrypted and not pdf.decrypt(""):
        raise Unreadable(refusals.LOCKED)
    allowance.spend(PAGES, len(pdf.pages))
    for page in pdf.pages:
        drawing = page.get_contents()
        allowance.spend(MARKUP, 0 if drawing is None else len(drawing.get_data()))
    texts, scans = [], []
    for number, page in enumerate(pdf.pages, 1):
        texts.append(page.extract_text().strip())
        CHARACTERS.check(sum(map(len, texts)))
        if not texts[-1] and _has_pictures(page):
            scans.append(number)
    text = "\n\n".join([*texts, "\n".join(_entries(pdf))])
    if not text.strip():
        raise Unreadable(refusals.SCAN)
    return Content(text, gaps=[_scanned(scans)] if scans else [])


def _has_pictures(page: PageObject) -> bool:
    return "/Resources" in page and bool(page["/Resources"].get("/XObject"))  # type: ignore[attr-defined]


def _entries(pdf: PdfReader) -> Iterator[str]:
    for name, entry in (pdf.get_fields() or {}).items():
        value, label = entry.get("/V"), str(entry.get("/TU") or name).rstrip(": ")
        if isinstance(value, list):
            value = ", ".join(map(str, value))
        if isinstance(value, str) and value.strip() not in ("", "/Off"):
            ticked = value in ("/Yes", "/On", "/Ja")
            yield f"{label}: {'ja' if ticked else value.removeprefix('/')}"


def _scanned(pages: list[int]) -> Text:
    numbers = ", ".join(map(str, pages))
    return say("has only pictures on page {numbers}; type in what matters there", numbers=numbers)
