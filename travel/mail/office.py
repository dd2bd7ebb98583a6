"""Word and Excel files are zip archives, which are measured before anything is unpacked."""

import re
from collections.abc import Callable
from io import BytesIO
from zipfile import ZipFile

from travel.mail import refusals
from travel.mail.content import Content, File
from travel.mail.limits import MARKUP, PARTS, UNPACKED, Allowance

_MAIN_PARTS = ("word/document.xml", "xl/workbook.xml")
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def read_office(data: bytes, allowance: Allowance, read: Callable[[File], Content]) -> Content:
    """`read` opens a part that is a file of its own."""
    with ZipFile(BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that an entry declares.
        sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    folders = {name.partition("/")[0] for name in sizes}
    if not folders & {"word", "xl"}:
        raise refusals.Unreadable(refusals.ARCHIVE)
    allowance.spend(UNPACKED, sum(sizes.values()))
    allowance.spend(MARKUP, sum(n for name, n in sizes.items() if name.endswith((".xml", ".rels"))))
    data = _transitional(data)
    if "word" in folders:
        from travel.mail.word import read_word

        content = read_word(data, read)
    else:
        from travel.mail.excel import read_excel

        content = read_excel(data, allowance)
    if not content.text.strip() and any("/media/" in name for name in sizes):
        raise refusals.Unreadable(refusals.SCAN)
    with ZipFile(BytesIO(data)) as archive:
        for name in (name for name in sizes if "/embeddings/" in name and sizes[name]):
            allowance.spend(PARTS, 1)
            content.attachments.append(File(name.rpartition("/")[2], archive.read(name)))
    return content


def _transitional(data: bytes) -> bytes:
    """Strict Open XML differs mainly in its namespaces, which the libraries do not know."""
    with ZipFile(BytesIO(data)) as archive:
        main = (name for name in archive.namelist() if name in _MAIN_PARTS)
        if not any(_STRICT.search(archive.read(name), 0, 4096) for name in main):
            return data
        with ZipFile(converted := BytesIO(), "w") as copy:
            for name in dict.fromkeys(archive.namelist()):
                part = archive.read(name)
                is_markup = name.endswith((".xml", ".rels"))
                copy.writestr(name, _STRICT.sub(_USUAL, part) if is_markup else part)
    return converted.getvalue()
