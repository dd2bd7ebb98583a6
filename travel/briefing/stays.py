"""The stays of a request, with their days and rooms."""

from collections.abc import Iterator
from datetime import date, timedelta

from travel.model.asked import Station
from travel.model.brief import Quartier
from travel.model.directives import Vorgaben
from travel.model.request import Anfrage
from travel.places import Ort, resolve_place
from travel.vocabulary.lexicon import fold


def stays_of(
    anfrage: Anfrage, vorgaben: Vorgaben, ziel: Ort, first: date, last: date
) -> Iterator[Quartier]:
    nights = (last - first).days
    only = (Station(ort=ziel.name, punkt=ziel, naechte=nights),) if nights else ()
    for station in anfrage.stationen or only:
        own = station.einzelzimmer
        yield Quartier(
            ort=station.punkt or resolve_place(station.ort),
            anreise=first,
            naechte=station.naechte,
            verpflegung=station.verpflegung,
            einzelzimmer=(anfrage.einzelzimmer or 0) if own is None else own,
            ohne_haus=_beds_removed(vorgaben, first, station.naechte),
        )
        first += timedelta(station.naechte)


def unplanned_stops(anfrage: Anfrage) -> list[str]:
    """The further stops that the mail names and that no stay has taken up."""
    planned = [fold(stay.ort) for stay in anfrage.stationen[1:]]
    return [stop for stop in anfrage.weitere_ziele if not any(t in fold(stop) for t in planned)]


def _beds_removed(vorgaben: Vorgaben, first: date, nights: int) -> bool:
    """An offer cannot promise a house for only some of a stay's nights or travellers."""
    days = {"", *(str(first + timedelta(n)) for n in range(nights) if vorgaben.ohne_posten)}
    parts = (gone.replace(":angebot", "").partition(":") for gone in vorgaben.ohne_posten)
    return any(kind in ("unterkunft", "kinder") and day in days for kind, _, day in parts)
