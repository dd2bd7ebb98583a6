"""The means of transport that a request admits."""

from typing import get_args

from travel.model.directives import Vorgaben
from travel.model.quotes import Lieferantenangebot
from travel.model.request import Anforderung, Anfrage
from travel.model.values import Verkehrsmittel
from travel.vocabulary import key_of

MEANS: tuple[Verkehrsmittel, ...] = get_args(Verkehrsmittel)
_CARRIAGE = {"bahn", "bus", "bus:tage", "transport", "transport:angebot"}


def is_carried(vorgaben: Vorgaben) -> bool:
    """Once its line is removed, the group makes its own way."""
    return _CARRIAGE.isdisjoint(vorgaben.ohne_posten)


def quoted_means(quote: Lieferantenangebot, anfrage: Anfrage) -> Verkehrsmittel:
    """A quote that names no means of transport answers the enquiry, which named one."""
    described = key_of("verkehrsmittel", quote.beschreibung)
    by_description = next((means for means in MEANS if means == described), None)
    return quote.verkehrsmittel or anfrage.verkehrsmittel or by_description or "bus"


def admissible(
    anfrage: Anfrage, vorgaben: Vorgaben, demands: list[Anforderung]
) -> tuple[Verkehrsmittel, ...]:
    if not is_carried(vorgaben):
        return ("eigen",)
    if anfrage.verkehrsmittel:
        return (anfrage.verkehrsmittel,)
    waived = {word.kennung for word in vorgaben.klaerungen if word.stand == "verzichtet"}
    said = [d for d in demands if d.thema == "verkehrsmittel" and d.kennung not in waived]
    quotes = (entry.angebot for entry in vorgaben.angebote)
    wanted = {d.wert for d in said if d.muss and not d.verneint} or {
        "bahn",
        "bus",
        *(d.wert for d in said if not d.verneint),
        *(quoted_means(quote, anfrage) for quote in quotes if quote.art == "transport"),
    }
    excluded = {d.wert for d in said if d.muss and d.verneint}
    allowed = [means for means in MEANS if means not in excluded]
    return tuple([means for means in allowed if means in wanted] or allowed[:1] or MEANS[:1])
