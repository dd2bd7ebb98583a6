"""Tells whether a trip is still the one that was sent, whatever its heads."""

import json
from collections.abc import Iterable
from decimal import Decimal
from hashlib import sha256

from travel.model.brief import Auftrag
from travel.model.draft import Variante
from travel.model.options import Unterkunft
from travel.model.party import taking_part
from travel.model.values import Verkehrsmittel

_TERMS = {
    *("aufschlag", "marge", "zielpreis", "rundung", "puffer", "zusatzposten", "ohne_posten"),
    *("befoerderer", "ohne_befoerderer", "zweiter_fahrer"),
}


def imprint_of(auftrag: Auftrag, variante: Variante) -> str:
    houses = (stay.unterkunft for stay in variante.aufenthalte)
    items = (item.id for item in variante.programm if not item.optional)
    return imprint(auftrag, houses, variante.transport.verkehrsmittel, items)


def imprint(
    auftrag: Auftrag,
    houses: Iterable[Unterkunft | None],
    means: Verkehrsmittel,
    items: Iterable[str],
) -> str:
    """`items` are the ids of the services in the price."""
    anfrage, vorgaben = auftrag.anfrage, auftrag.vorgaben
    asked = (
        str((one.name, _plain(one.preis), taking_part(auftrag.klassen, one.personen, one.klasse)))
        for one in anfrage.programm
        if not one.optional
    )
    facts = [
        [auftrag.start.id, auftrag.ziel.id, auftrag.anreise, means, sorted(auftrag.zustiege)],
        [(q.ort.id, q.naechte, q.einzelzimmer >= auftrag.personen) for q in auftrag.quartiere],
        [house and (house.name, house.verpflegung) for house in houses],
        [sorted(items), sorted(asked), sorted(one.ort for one in anfrage.ausfluege)],
        [auftrag.freiplaetze, anfrage.bus_bleibt, [one.name for one in anfrage.klassen]],
        [(word.kennung, word.preis, word.je) for word in vorgaben.klaerungen if word.preis],
        sorted({one.angebot.art for one in vorgaben.angebote} & {"transfer", "faehre"}),
        vorgaben.model_dump(mode="json", include=_TERMS),
    ]
    return sha256(json.dumps(facts, default=_plain).encode()).hexdigest()[:24]


def _plain(value: object) -> str:
    """An amount reads the same before and after it was stored."""
    return f"{value:.2f}" if isinstance(value, Decimal) else str(value)
