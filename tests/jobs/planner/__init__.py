"""A small catalogue for eight ordinary jobs, which tests build up by edits."""

import json
from pathlib import Path

from nordlicht import Delivery
from tests.files import matching


async def use_catalogue(app):
    sheets = matching(Path(__file__).parent, "*.csv")
    await app.catalog.import_files([(path.name, path.read_bytes()) for path in sheets])


def plain_request(start_ort, ziel, anreise, abreise, personen, verkehrsmittel, **more):
    """Only what a form's first page would hold."""
    trip = {"start_ort": start_ort, "ziel": ziel, "anreise": anreise, "abreise": abreise}
    fields = trip | {"personen": personen, "verkehrsmittel": verkehrsmittel} | more
    return Delivery.of_file("anfrage.json", json.dumps(fields).encode())
