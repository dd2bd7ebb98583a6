"""Seeded requests and directives of every kind, planned on the sample catalogue."""

import random
from datetime import date, time, timedelta
from decimal import Decimal

from tests.travel import trips
from travel.catalog import SampleRates
from travel.model.directives import Vorgaben, Zusatzposten
from travel.model.preference import Vorliebe
from travel.model.request import Kontakt
from travel.model.sources import Sources
from travel.model.tour_operator import Veranstalter
from travel.places import resolve_place
from travel.roads.distances import EstimatedRoads

SAMPLE = Sources(SampleRates(), EstimatedRoads(), trips.NoTimetable())
STARTS = ("Kassel", "Köln", "Hamburg", "Leipzig", "München", "Frankfurt am Main", "Bad Hersfeld")
GOALS = (
    "Dresden",
    "Berlin",
    "Weimar",
    "Prag",
    "Wien",
    "Rügen",
    "Harz",
    "Zürich",
    "Trier",
    "London",
)
DEMANDS = (
    *(("merkmal", key) for key in ("sauna", "wlan", "tagungsraum", "doppelzimmer", "zentral")),
    *(("programm", key) for key in ("stadtfuehrung", "museum", "ausflug", "weinprobe")),
    *(("art", key) for key in ("hotel", "jugendherberge", "pension")),
    *(("verkehrsmittel", key) for key in ("bahn", "bus", "flug")),
    ("verpflegung", "halbpension"),
    ("kategorie", "3"),
    ("sonstiges", None),
)
DIRECTIVES = {
    "ohne_haeuser": [("Hotel",), ("Jugendherberge",)],
    "haus": ["Hotel"],
    "ohne_befoerderer": [("Mustertarif Gruppe",)],
    "befoerderer": ["Reisen"],
    "abfahrt_ab": [time(6, 30), time(13)],
    "rueckfahrt_ab": [time(9, 15), time(18)],
    "zweiter_fahrer": [True],
    "abholung": ["Schulhof, Goethestraße 12", "Gleis 3."],
    "zustiege": [("Fulda",), ("Rastplatz A7 Nord", "Göttingen")],
    "rundung": [5, 10],
    "puffer": [Decimal("2.5"), Decimal(10)],
    "freiplaetze": [1, 3],
    "anzahlung": [Decimal(0), Decimal("12.5")],
    "restzahlung_tage": [0, 21],
    "zusatzposten": [
        (Zusatzposten(text="Reiseleitung, 2 Tage", preis="333.33"),),
        (Zusatzposten(text="Rabatt", preis=-5, je="person"), Zusatzposten(text="Sekt", preis=0)),
    ],
    "ohne_posten": [
        ("ortstaxe",),
        ("bus:nebenkosten", "programm"),
        ("fahrerzimmer", "puffer", "einzelzimmer"),
        ("unterkunft",),
        ("bahn", "bus", "transport"),
    ],
    "anrede": ["du"],
    "sprache": ["de", "en"],
    "kurz": [True],
    "einleitung": ["Schön, dass es auch 2027 wieder klappt, zum 3. Mal!"],
    "schluss": ["Rufen Sie mich an: 0431 12345."],
    "zusatzsaetze": [("Das Haus nimmt 50 € Kaution.", "Bitte {Handtücher} mitbringen")],
}
PRICING = [{}, {}, {"aufschlag": Decimal("12.5")}, {"marge": Decimal(18)}, {"zielpreis": 499}]


def random_order(seed):
    dice = random.Random(seed)
    request = _request(dice)
    directives = {key: dice.choice(DIRECTIVES[key]) for key in DIRECTIVES if dice.random() < 0.15}
    quotes = [_quote(dice, request, art) for art in ("unterkunft", "transport", "programm")]
    held = tuple(quote for quote in quotes if dice.random() < 0.2)
    liked = {"1": Vorliebe(thema="verkehrsmittel", bevorzugt="bahn", wortlaut="Lieber Bahn")}
    return trips.auftrag(
        request,
        Vorgaben(angebote=held, **directives, **dice.choice(PRICING)),
        dice.choice([{}, liked]),
        dice.choice([None, Veranstalter(name="Reisen 2000", telefon="0431 555-0", storno=())]),
    )


def _request(dice):
    def maybe(*values):
        return dice.choice(values) if dice.random() < 0.25 else None

    heads = dice.choice([8, 19, 25, 42, 49, 57, 101])
    first = trips.HEUTE + timedelta(days=dice.choice([5, 25, *range(40, 500, 9)]))
    demands = [
        trips.wunsch(
            *demand, wortlaut="2 Ständchen", muss=dice.random() < 0.4, verneint=dice.random() < 0.15
        )
        for demand in dice.sample(DEMANDS, dice.randint(0, 3))
    ]
    return trips.anfrage(
        resolve_place(dice.choice(STARTS)),
        resolve_place(dice.choice(GOALS)),
        anreise=first,
        abreise=first + timedelta(days=dice.choice([0, 1, 2, 3, 4, 7, 14])),
        personen=heads,
        personen_min=maybe(heads - 5, heads - 1),
        verkehrsmittel=dice.choice([None, None, None, "bus", "bus", "bahn", "eigen", "flug"]),
        verpflegung=dice.choice([None, "ohne", "fruehstueck", "halbpension", "vollpension"]),
        einzelzimmer=maybe(0, 1, 4, heads),
        kinder=maybe(heads - 3, 4),
        kinder_alter=dice.choice([None, 10, 16]),
        barrierefrei=dice.random() < 0.1,
        rollstuehle=maybe(None, None, 0, 2),
        budget_pro_person=maybe(Decimal(300), Decimal(900)),
        budget_gruppe=maybe(None, Decimal(20_000)),
        budget_ist_grenze=dice.random() < 0.5,
        gruppenart=maybe("schule", "senioren", "firma", "verein"),
        gueltig_bis=maybe(date(2027, 2, 28)),
        anforderungen=tuple(demands),
        angenommen=maybe(("personen", "anreise")) or (),
        sprache=dice.choice(["de", "de", "en"]),
        kontakt=Kontakt(name=maybe("Frau Dr. Berlin", "Tom Weimar"), organisation="TSV 1860"),
    )


def _quote(dice, request, art):
    price, je = dice.choice([("89.90", "person"), ("2400", "gruppe")])
    details = {
        "unterkunft": {
            "anbieter": "Hotel 3 Könige",
            "verpflegung": dice.choice([None, request.verpflegung]),
            "kategorie": dice.choice([None, "3", "4*S", "drei Sterne", "***"]),
            "ez_zuschlag": dice.choice([None, Decimal(60)]),
        },
        "transport": {"verkehrsmittel": dice.choice([None, "flug", "bus"])},
        "programm": {"beschreibung": "Weinprobe mit 5 Weinen im „Ratskeller“"},
    }
    outside = dice.choice([None, Decimal(40)])
    return trips.eingeholt(request, art, price, je=je, ausserhalb_eu=outside, **details[art])
