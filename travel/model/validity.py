"""How long an offer holds."""

from datetime import date, timedelta

from travel.model.brief import Auftrag
from travel.model.draft import Entwurf, Variante


def option_deadlines(entwurf: Entwurf) -> list[date]:
    """Of the suppliers' quotes that the price rests on."""
    return [day for one in (entwurf, *entwurf.varianten) for day in _deadlines(one)]


def valid_until(entwurf: Entwurf, issued: date) -> date:
    """The term counts from the day on which the offer is issued, however long the draft waited."""
    return min(expiry(one.auftrag, one, issued) for one in (entwurf, *entwurf.varianten))


def expiry(auftrag: Auftrag, variante: Variante, issued: date) -> date:
    usual = issued + timedelta(days=auftrag.veranstalter.gueltig_tage)
    wanted = max(usual, auftrag.anfrage.gueltig_bis or usual)
    eve = auftrag.anreise - timedelta(days=1)
    return max(issued, min(wanted, eve, *_deadlines(variante)))


def _deadlines(variante: Variante) -> list[date]:
    houses = (stay.unterkunft for stay in variante.aufenthalte if stay.unterkunft)
    transport = variante.transport
    quotes = (
        *(house.angebot for house in houses),
        transport.angebot,
        *(link.angebot for link in transport.anschluesse),
        *(item.angebot for item in variante.programm),
    )
    return [quote.option_bis for quote in quotes if quote]
