"""The offer as a PDF."""

import json
from dataclasses import asdict

from travel.documents.content import content_of
from travel.documents.kopf import Kopf
from travel.documents.logo import logo_png, width_mm
from travel.documents.typesetting import to_pdf
from travel.model.draft import Entwurf


def offer_pdf(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content = content_of(entwurf, kopf)
    files = {} if kopf.logo is None else {"logo": logo_png(kopf.logo)}
    data = json.dumps({**asdict(content), "logo_mm": width_mm(files["logo"]) if files else None})
    offer = to_pdf("offer.typ", files, data, kopf.datum)
    if kopf.formblatt is None or not content.enclosure:
        return offer
    from travel.documents.standard_form import with_form

    return with_form(offer, kopf.formblatt)
