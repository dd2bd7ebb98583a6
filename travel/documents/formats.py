"""Chooses the format. Each one's library is imported only when it is asked for."""

from travel.documents.kopf import Kopf
from travel.documents.portraits import Portraits
from travel.messages import BadInput, say
from travel.model.draft import Entwurf

_OFFICE = "application/vnd.openxmlformats-officedocument"
MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".docx": f"{_OFFICE}.wordprocessingml.document",
    ".xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    ".eml": "message/rfc822",
}


def render(entwurf: Entwurf, suffix: str, kopf: Kopf, portraits: Portraits | None = None) -> bytes:
    from travel.documents.content import offer_of

    match suffix.lower():
        case ".pdf":
            from travel.documents.pdf import offer_pdf

            return offer_pdf(offer_of(entwurf, kopf, portraits or {}), kopf)
        case ".docx":
            from travel.documents.word import offer_docx

            return offer_docx(offer_of(entwurf, kopf, portraits or {}), kopf)
        case ".xlsx":
            from travel.documents.workbook import costing_xlsx

            return costing_xlsx(entwurf, kopf)
        case ".eml":
            from travel.documents.mail import offer_eml

            return offer_eml(entwurf, offer_of(entwurf, kopf, portraits or {}), kopf)
    known = ", ".join(MEDIA_TYPES)
    raise BadInput(
        say(
            'The suffix "{suffix}" is no export format. Use one of: {known}.',
            suffix=suffix[:40],
            known=known,
        )
    )
