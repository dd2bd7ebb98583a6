"""A trip day by day. The itinerary and the editor both show this."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from travel.model.brief import Auftrag
from travel.model.draft import Variante
from travel.model.journey import Etappe
from travel.model.trip import Aufenthalt, Leistung


@dataclass(frozen=True)
class Tag:
    nummer: int
    """From 1."""
    datum: date
    ablauf: tuple[Etappe | Leistung, ...]
    """Legs and timed items, in their order."""
    ganztags: tuple[Leistung, ...]
    """What has no time of its own, on each day that it lasts."""
    nacht: Aufenthalt | None
    """Where the group sleeps after this day."""


def days_of(auftrag: Auftrag, variante: Variante) -> list[Tag]:
    begun: list[tuple[datetime, Etappe | Leistung]] = [
        *((leg.ab, leg) for leg in variante.transport.etappen),
        *((item.beginn, item) for item in variante.programm if item.beginn),
    ]
    timed = [entry for _, entry in sorted(begun, key=lambda pair: pair[0])]
    untimed = [item for item in variante.programm if not item.beginn]
    dates = (auftrag.anreise + timedelta(n) for n in range(auftrag.naechte + 1))
    return [
        Tag(
            nummer,
            datum,
            tuple(entry for entry in timed if entry.datum == datum),
            tuple(item for item in untimed if item.datum <= datum <= (item.bis or item.datum)),
            next((s for s in variante.aufenthalte if s.anreise <= datum < s.abreise), None),
        )
        for nummer, datum in enumerate(dates, 1)
    ]
