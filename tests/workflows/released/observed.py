"""What users saw of a store, in a form that can be kept beside it and compared years later."""

import json
import re
from email import message_from_bytes, policy
from functools import reduce
from hashlib import sha256
from io import BytesIO

import openpyxl

from tests.travel.documents.files import text_of

SUFFIXES = (".pdf", ".docx", ".eml", ".xlsx")

_FIGURE = r"\d[\d.,]*[.,:]\d\d+"
_REQUEST = (
    "start_ort ziel anreise abreise personen budget_pro_person verpflegung verkehrsmittel "
    "einzelzimmer barrierefrei"
)
_COSTING = "einkauf preis_pro_person ez_zuschlag gesamtpreis marge umsatzsteuer"
_RUN = (
    *("lauf", "mandantId", "status", "revision", "rueckfrage", "ignored_preferences"),
    *(f"anfrage.{name}" for name in _REQUEST.split()),
    *("entwurf.unterkunft.name", "entwurf.transport.verkehrsmittel"),
    *(f"entwurf.kalkulation.{name}" for name in _COSTING.split()),
)
_ENTRY = {"id", "mandantId", "art", "autor", "laeuft_ab", "herkunft", "inhalt"}


def documented(run):
    """The fields of a run that docs/commands.md calls stable."""
    shown = run.model_dump(mode="json")
    return {path: reduce(lambda at, name: at and at[name], path.split("."), shown) for path in _RUN}


def approvals(run):
    names = ("revision", "person", "zeit", "gueltig_bis", "versand")
    return [{name: f[name] for name in names} for f in run.model_dump(mode="json")["freigaben"]]


async def events(desk, lauf):
    return [[event.zeit.isoformat(), event.wer, event.was] for event in await desk.history(lauf)]


async def preferences(customer):
    found = await customer.entries("vorlieben")
    return [entry.model_dump(mode="json", include=_ENTRY) for entry in found]


async def suppliers(catalog):
    return [[one.id, one.name, one.zeilen] for one in (await catalog.suppliers()).lieferanten]


def digest(file):
    return sha256(file).hexdigest()


def wording(file, suffix):
    """A document's words and figures, without its layout."""
    if suffix == ".xlsx":
        return _cells(file)
    return _mail(file) if suffix == ".eml" else text_of(file, suffix)


def changes(approved, file, suffix):
    """What a new layout may not do: lose a word, reword a sentence's end, or add a figure."""
    now = wording(file, suffix)
    if suffix in (".eml", ".xlsx"):
        unmarked = re.sub(
            r"( \\u00b7 )?Musterangebot einer erfundenen Firma ?", "", json.dumps(now)
        )
        return [] if json.loads(unmarked) == approved else [(approved, now)]
    endings = re.findall(r"\b(?:\w+,? ){2}[^\W\d]{3,}\.(?= )", approved)
    return [
        *(word for word in set(re.findall(r"[\w.,@]+", approved)) if word not in now),
        *(one for one in endings if one not in now),
        *set(re.findall(_FIGURE, now)) ^ set(re.findall(_FIGURE, approved)),
    ]


def _mail(file):
    mail = message_from_bytes(file, policy=policy.default)
    return {
        **{name: str(mail[name] or "") for name in ("From", "To", "Subject")},
        "text": " ".join(mail.get_body(("plain",)).get_content().split()),
        "attached": [part.get_filename() for part in mail.iter_attachments()],
    }


def _cells(file):
    formulas, values = (openpyxl.load_workbook(BytesIO(file), data_only=v) for v in (False, True))
    return {
        f"{sheet.title}!{cell.coordinate}": [
            str(cell.value),
            str(values[sheet.title][cell.coordinate].value),
        ]
        for sheet in formulas
        for row in sheet.iter_rows()
        for cell in row
        if cell.value is not None
    }
