"""The offer as a PDF."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from travel.documents.content import Offer
from travel.documents.glyphs import fonts_for
from travel.documents.kopf import Kopf
from travel.documents.logo import logo_png, width_mm
from travel.documents.standard_form import with_annexes
from travel.documents.typesetting import to_pdf


def offer_pdf(offer: Offer, kopf: Kopf) -> bytes:
    content, files, logo_mm = asdict(offer.content), offer.gallery.files(), None
    fonts = fonts_for("\n".join(_strings(content)))
    if kopf.logo is not None:
        files["logo"] = logo_png(kopf.logo)
        logo_mm = width_mm(files["logo"])
    data = json.dumps({**content, "logo_mm": logo_mm})
    return with_annexes(to_pdf("offer.typ", files, data, kopf.datum, fonts), offer.annexes)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
