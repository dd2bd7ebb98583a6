"""Drafts of really costed trips, with their text."""

import asyncio
from datetime import date

from tests.travel import trips
from travel.briefing import variant_briefs
from travel.model.asked import Abwandlung
from travel.model.directives import Vorgaben
from travel.model.draft import Auswahl, Entwurf
from travel.model.party import Klasse
from travel.prose import write

PUPILS_AND_TEACHERS = (
    Klasse(name="schueler", personen=38, alter=14),
    Klasse(name="lehrkraefte", personen=4, begleitung=True),
)


def draft(
    request=None, rates=None, vorlieben=None, veranstalter=None, trains=None, roads=None, **vorgaben
):
    order = trips.auftrag(request, Vorgaben(**vorgaben), vorlieben, veranstalter)
    outside = trips.sources(rates, roads, trains)
    leading, *others = (_written(one, outside) for one in (order, *variant_briefs(order)))
    return leading.model_copy(update={"varianten": tuple(others)})


def _written(order, outside):
    chosen = asyncio.run(trips.plan(order, outside))
    assert isinstance(chosen, Auswahl), chosen
    return Entwurf(**dict(chosen), auftrag=order, text=write(order, chosen))


def ski_request(**fields):
    """Pupils and teachers each have their own pass. Some hire skis, and the sauna is optional."""
    programm = (
        trips.wunschpunkt("Skipass 2 Tage Jugend", klasse="schueler"),
        trips.wunschpunkt("Skipass 2 Tage Erwachsene", klasse="lehrkraefte"),
        trips.wunschpunkt("Skiverleih", personen=30),
        trips.wunschpunkt("Sauna", personen=10, optional=True),
    )
    usual = {"klassen": PUPILS_AND_TEACHERS, "programm": programm, "freiplaetze": 1}
    return trips.anfrage(**usual | {"verkehrsmittel": "bus"} | fields)


def ski_rates(**house):
    prices = {"Skipass 2 Tage Jugend": 61, "Skipass 2 Tage Erwachsene": 117, "Skiverleih": 23}
    items = [trips.programmpunkt(name, preis=p, je="person") for name, p in prices.items()]
    haus = trips.haus(**{"preis_kind": 33, "kind_bis_alter": 15, "freiplatz_ab": 21} | house)
    return trips.katalog(haeuser=(haus,), programm=(*items, trips.programmpunkt("Sauna")))


def three_towns(**fields):
    """Weimar, or Leipzig by rail, or Dresden a week later. It needs `round_trip_rates`."""
    varianten = (
        Abwandlung(name="Leipzig", ziel="Leipzig", ziel_punkt=trips.LEIPZIG, verkehrsmittel="bahn"),
        Abwandlung(
            name="Dresden im Mai",
            ziel="Dresden",
            ziel_punkt=trips.DRESDEN,
            anreise=date(2027, 5, 6),
        ),
    )
    usual = {"nach": trips.WEIMAR, "verkehrsmittel": "bus", "varianten": varianten}
    return trips.anfrage(**usual | fields)


def strings(value):
    """Every string in nested dicts and sequences."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def words(entwurf):
    return "\n".join(strings(entwurf.text.model_dump()))


def section(entwurf, name):
    return next((part.text for part in entwurf.text.bedingungen if part.id == name), None)
