"""The cost of a supplier's quote for a given head count."""

from decimal import Decimal

from travel.catalog.rates import Fundstelle
from travel.messages import Text
from travel.model.brief import Auftrag
from travel.model.prices import Postenart
from travel.model.quotes import Eingeholt, Lieferantenangebot
from travel.purchase.lines import Line


def quote_at(
    auftrag: Auftrag, quote: Lieferantenangebot, heads: int, takers: int | None = None
) -> Lieferantenangebot | None:
    """The quote, or the same supplier's for the same service, that holds for so many."""
    entries = auftrag.vorgaben.angebote
    own = [entry for entry in entries if entry.angebot == quote]
    subjects = set(map(subject, own))
    for entry in (*own, *reversed(entries)):
        running = entry.angebot.option_bis >= auftrag.heute
        if running and entry.covers(heads, takers) and subject(entry) in subjects:
            return entry.angebot
    return None


def subject(entry: Eingeholt) -> tuple[object, ...]:
    """Equal for one supplier's quotes for one service, whatever their ranges."""
    quote = entry.angebot
    what = quote.service if quote.art == "programm" else (quote.verkehrsmittel, quote.verpflegung)
    return quote.art, quote.anbieter, quote.ort, what, entry.ziel, entry.anreise, entry.abreise


def quoted_line(
    line_id: str, art: Postenart, quote: Lieferantenangebot, takers: int, outside: Decimal
) -> Line:
    return Line(
        line_id,
        art,
        takers if quote.je == "person" else 1,
        quote.preis,
        Fundstelle(art="angebot", name=quote.anbieter),
        outside if quote.ausserhalb_eu is None else quote.ausserhalb_eu,
        lambda: Text.same(": ".join(filter(None, (quote.anbieter, quote.beschreibung)))),
    )


def cost_of(quote: Lieferantenangebot, takers: int) -> Decimal:
    return quote.preis * (takers if quote.je == "person" else 1)
