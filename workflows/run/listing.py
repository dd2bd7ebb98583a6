"""What an inbox shows of a trip, so that it need not open the draft."""

from typing import Any

from travel.model.draft import Entwurf
from travel.model.request import Anfrage


def listed(anfrage: Anfrage, offer: Entwurf | None) -> dict[str, Any]:
    """As fields of `Lauf`."""
    return {
        "ziel": anfrage.ziel,
        "anreise": anfrage.anreise,
        "personen": anfrage.personen,
        "preis_pro_person": offer.kalkulation.preis_pro_person if offer else None,
    }
