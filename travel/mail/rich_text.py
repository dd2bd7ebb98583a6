"""Rich text (.rtf), in which Outlook may also keep a mail's text."""

from compressed_rtf import decompress  # type: ignore[import-untyped]
from striprtf.striprtf import rtf_to_text

from travel.mail import refusals
from travel.mail.content import Content
from travel.mail.limits import MARKUP, Allowance
from travel.mail.tables import table_text

_GROWTH = 9
"""Outlook's compression makes at most 17 bytes of 2."""


def read_rich_text(data: bytes, allowance: Allowance) -> Content:
    allowance.spend(MARKUP, len(data))
    plain = rtf_to_text(data.decode("cp1252", "replace"), errors="replace")  # type: ignore[no-untyped-call]
    lines = plain.splitlines()
    # The library ends each cell of a table with a bar.
    text = (table_text([line.split("|")]) if line.endswith("|") else line for line in lines)
    return Content("\n".join(text), gaps=[refusals.PICTURES] if rb"\pict" in data else [])


def read_compressed(data: bytes, allowance: Allowance) -> Content:
    MARKUP.check(len(data) * _GROWTH)
    return read_rich_text(decompress(data), allowance)
