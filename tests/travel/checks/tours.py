"""Sound drafts of the wider trip. Roads are estimated, so that distances and the sea are real."""

from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache

from tests.travel import trips
from tests.travel.checks.drafts import draft_of
from tests.travel.trips import DRESDEN, LEIPZIG, WEIMAR, wunschpunkt
from travel.costing import bind
from travel.model.asked import Grenze
from travel.model.directives import Vorgaben, Zusatzposten
from travel.model.party import Klasse
from travel.places import resolve_place
from travel.roads.distances import EstimatedRoads

FRIDAY, SUNDAY, TUESDAY = date(2027, 4, 30), date(2027, 5, 2), date(2027, 5, 4)
MEISSEN, HELGOLAND, ZURICH = map(resolve_place, ("Meißen", "Helgoland", "Zürich"))
TOWNS = (WEIMAR, LEIPZIG, DRESDEN, HELGOLAND, ZURICH)
_HOUSE = {"preis_kind": 30, "kind_bis_alter": 13, "freiplatz_ab": 25, "ortstaxe": 2}
_EACH = {"je": "person", "dauer": "2 h"}
FERRY = trips.programmpunkt("Fähre Helgoland", ort=HELGOLAND, preis=40, je="person")
RATES = trips.katalog(
    haeuser=(
        *(trips.haus(f"Hotel {t.name}", ort=t, merkmale=("sauna",), **_HOUSE) for t in TOWNS),
        trips.haus("Villa Ilm", ort=WEIMAR, preis=70, merkmale=("sauna",)),
    ),
    busse=(trips.bus(), trips.bus(sitze=19, tagessatz=350)),
    bahntarife=(trips.bahntarif(bis_km=200, preis=20), trips.bahntarif()),
    programm=(
        trips.programmpunkt("Stadtführung Weimar", ort=WEIMAR, max_personen=25, dauer="2 h"),
        trips.programmpunkt("Zoo", ort=LEIPZIG, preis=12, oeffnungstage=(5, 6), **_EACH),
        trips.programmpunkt("Oper", ort=LEIPZIG, preis=40, **_EACH),
        trips.programmpunkt("Albrechtsburg", ort=MEISSEN, preis=9, **_EACH),
        FERRY,
    ),
)
WITHOUT_FERRY = RATES.model_copy(update={"programm": ()})
CLASS_TRIP = trips.round_trip(
    personen=60,
    klassen=(
        Klasse(name="schueler", personen=56, alter=12),
        Klasse(name="lehrkraefte", personen=4, frei=2, begleitung=True),
    ),
    abfahrt=time(7),
    zustiege=("Göttingen",),
    programm=(
        wunschpunkt("Stadtführung Weimar", datum=FRIDAY, uhrzeit=time(10)),
        wunschpunkt("Zoo", datum=SUNDAY, klasse="schueler"),
        wunschpunkt("Oper", datum=SUNDAY, personen=20, optional=True),
        wunschpunkt("Albrechtsburg", datum=TUESDAY),
    ),
    anforderungen=(trips.muss("merkmal", "sauna"),),
    grenzen=(
        Grenze(betrag=900, waehrung="CHF", kurs=Decimal("1.05")),
        Grenze(betrag=80, teil="unterkunft", je="person_nacht"),
    ),
)
GUIDE = Vorgaben(zusatzposten=(Zusatzposten(text="Reiseleitung", preis=Decimal(400)),))
ISLAND = trips.anfrage(nach=HELGOLAND, verkehrsmittel="bus")
_FLIGHT = trips.anfrage(nach=ZURICH, verkehrsmittel="flug")
_TIMES = {"hin_ab": time(9), "hin_an": time(10), "rueck_ab": time(18), "rueck_an": time(19)}
_QUOTES = (
    trips.eingeholt(_FLIGHT, "transport", 200, personen_bis=44, gepaeck="23 kg", **_TIMES),
    trips.eingeholt(_FLIGHT, "transport", 180, personen_von=45, gepaeck="23 kg", **_TIMES),
    trips.eingeholt(_FLIGHT, "transfer", 900, je="gruppe", personen_von=30, personen_bis=50),
)
_DAILY = tuple(
    trips.wunschpunkt("Albrechtsburg", datum=FRIDAY + timedelta(n), uhrzeit=time(11))
    for n in range(7)
)
_TOURS = {
    "class": (CLASS_TRIP, GUIDE),
    "rail": (trips.round_trip(verkehrsmittel="bahn"), None),
    "singles": (trips.round_trip(personen=12, einzelzimmer=12), None),
    "island": (ISLAND, None),
    "swiss": (trips.anfrage(nach=ZURICH, verkehrsmittel="bus"), None),
    "flight": (_FLIGHT, Vorgaben(angebote=_QUOTES)),
    "week": (trips.anfrage(verkehrsmittel="bus", abreise=date(2027, 5, 7), programm=_DAILY), None),
}
NAMES = (*_TOURS, "bound")


def planned(request, vorgaben=None, rates=RATES):
    return draft_of(request, vorgaben, rates, EstimatedRoads())


@cache
def tour(name):
    """ "bound" is a round trip that was sent for 42, and is now for 39."""
    if name == "bound":
        sent = bind(planned(trips.round_trip()), date(2026, 12, 29))
        return planned(trips.round_trip(personen=39), Vorgaben(zusagen=sent))
    return planned(*_TOURS[name])
