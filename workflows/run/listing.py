"""What an inbox shows of a run, so that it need not open the draft."""

from datetime import date

from travel.model.draft import Entwurf
from travel.model.request import Anfrage
from travel.model.validity import option_deadlines
from workflows.run.state import Lauf, Status, Versand


def listed(run: Lauf, anfrage: Anfrage, offer: Entwurf | None) -> Lauf:
    """`anfrage` and `offer` are the present revision's."""
    shown = {
        "titel": (anfrage.kontakt.organisation or anfrage.betreff or run.titel)[:200],
        "ziel": anfrage.ziel,
        "anreise": anfrage.anreise,
        "personen": anfrage.personen,
        "preis_pro_person": offer.kalkulation.preis_pro_person if offer else None,
        "frist": _deadline(run, anfrage, offer),
    }
    return run.model_copy(update=shown)


def _deadline(run: Lauf, anfrage: Anfrage, offer: Entwurf | None) -> date | None:
    if run.freigabe:
        return run.freigabe.gueltig_bis if run.freigabe.versand in (None, Versand.SENT) else None
    days = [anfrage.anreise, *(option_deadlines(offer) if offer else ())]
    return None if run.status is Status.REJECTED else min(filter(None, days), default=None)
