"""What an offer binds once it is sent."""

from datetime import date

from travel.model.binding import Hauswahl, Zusage
from travel.model.draft import Entwurf
from travel.model.imprint import imprint_of


def bind(entwurf: Entwurf, gueltig_bis: date | None) -> tuple[Zusage, ...]:
    """For each variant. `gueltig_bis` is None once the offer is accepted."""
    return tuple(
        Zusage(
            variante=one.auftrag.variante,
            haeuser=tuple(
                Hauswahl(ort=stay.ort, name=stay.unterkunft.name)
                for stay in one.aufenthalte
                if stay.unterkunft
            ),
            befoerderer=one.transport.name,
            flotte=tuple(bus.name for bus in one.transport.flotte),
            depot=one.transport.bus.standort.id if one.transport.bus else None,
            anforderungen=tuple(demand.kennung for demand in one.auftrag.anforderungen),
            personen=one.auftrag.personen,
            staffeln=one.kalkulation.staffeln,
            ez_zuschlag=one.kalkulation.ez_zuschlag,
            abdruck=imprint_of(one.auftrag, one),
            gueltig_bis=gueltig_bis,
        )
        for one in (entwurf, *entwurf.varianten)
    )
