"""The group by train: the fare of its distance band, and times from the timetable."""

from datetime import timedelta

from travel.catalog.rates import Bahntarif, Katalog
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.journey import Fahrt
from travel.model.options import Hindernis, Transport
from travel.model.sources import Sources
from travel.places import Ort
from travel.search.times import way_back, way_there

PROVISIONAL_KMH = 90
PROVISIONAL_EXTRA_MINUTES = 30


async def by_rail(
    auftrag: Auftrag, katalog: Katalog, sources: Sources
) -> list[Transport | Hindernis]:
    strecke = await sources.roads.between(auftrag.start, auftrag.ziel)
    reaching = [fare for fare in katalog.bahntarife if fare.bis_km >= strecke.km]
    if not reaching:
        text = say("The catalogue has no rail fare for {km} km.", km=strecke.km)
        return [Hindernis(kennung="katalog", text=text)]
    bands: dict[str, Bahntarif] = {}
    for fare in sorted(reaching, key=lambda fare: (fare.bis_km, fare.preis)):
        if (fare.mindestgruppe or 0) <= auftrag.personen_preis:
            bands.setdefault(fare.name, fare)
    if not bands:
        text = say(
            "The group fares for rail start at {n} travellers.",
            n=min(fare.mindestgruppe or 0 for fare in reaching),
        )
        return [Hindernis(kennung="mindestgruppe", text=text)]

    minutes = PROVISIONAL_EXTRA_MINUTES + strecke.km * 60 // PROVISIONAL_KMH
    duration = timedelta(minutes=minutes)
    there = await _timed(sources, auftrag.start, auftrag.ziel, way_there(auftrag, duration))
    back = await _timed(sources, auftrag.ziel, auftrag.start, way_back(auftrag, duration, there.an))
    return [
        Transport(
            verkehrsmittel="bahn",
            name=fare.name,
            hinfahrt=there,
            rueckfahrt=back,
            strecke=strecke,
            bahntarif=fare,
        )
        for fare in bands.values()
    ]


async def _timed(sources: Sources, von: Ort, nach: Ort, provisional: Fahrt) -> Fahrt:
    return await sources.trains.connection(von, nach, provisional.ab) or provisional
