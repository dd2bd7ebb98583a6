"""How long an offer holds."""

from datetime import date, timedelta

from travel.model.brief import Auftrag
from travel.model.draft import Entwurf, Variante


def option_deadlines(entwurf: Entwurf) -> list[date]:
    """Of the suppliers' quotes that the price rests on."""
    return _deadlines(entwurf.auftrag, entwurf)


def valid_until(entwurf: Entwurf, issued: date) -> date:
    """The term counts from the day on which the offer is issued, however long the draft waited."""
    return expiry(entwurf.auftrag, entwurf, issued)


def expiry(auftrag: Auftrag, variante: Variante, issued: date) -> date:
    usual = issued + timedelta(days=auftrag.veranstalter.gueltig_tage)
    wanted = max(usual, auftrag.anfrage.gueltig_bis or usual)
    eve = auftrag.anreise - timedelta(days=1)
    return max(issued, min(wanted, eve, *_deadlines(auftrag, variante)))


def _deadlines(auftrag: Auftrag, variante: Variante) -> list[date]:
    lines = {p.id for p in variante.kalkulation.posten if p.fundstelle.art == "angebot"}
    entered = (eingeholt.angebot for eingeholt in auftrag.vorgaben.angebote)
    visits = {f"programm:{quote.anbieter}": quote for quote in entered if quote.art == "programm"}
    used = [part.angebot for part in (variante.unterkunft, variante.transport) if part]
    return [quote.option_bis for quote in (*used, *map(visits.get, lines)) if quote]
