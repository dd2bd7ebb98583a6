"""Seeded trips with several stays, a programme and price classes, on the sample catalogue."""

import random
from datetime import time, timedelta
from decimal import Decimal

from tests.travel import trips
from tests.travel.checks.random_trips import DIRECTIVES, PRICING, SAMPLE, STARTS
from travel.model.asked import Ausflug, Grenze, Programmwunsch, Station
from travel.model.binding import Hauswahl
from travel.model.directives import Tagestext, Vorgaben
from travel.model.party import Klasse
from travel.model.quotes import Eingeholt
from travel.places import resolve_place

REGIONS = (
    ("Weimar", "Leipzig", "Dresden", "Erfurt", "Berlin", "Prag", "Potsdam"),
    ("Hamburg", "Lübeck", "Bremen", "Helgoland", "Sylt", "Kiel"),
    ("München", "Salzburg", "Zürich", "Wien", "Innsbruck"),
    ("Köln", "Trier", "Koblenz", "Brüssel", "London", "Paris"),
)
_ELSEWHERE = ("haus", "befoerderer", "freiplaetze")


async def random_tour(seed):
    dice = random.Random(seed)
    start, region = resolve_place(dice.choice(STARTS)), dice.choice(REGIONS)
    towns = [resolve_place(name) for name in dice.sample(region, dice.choice([1, 2, 2, 3, 5]))]
    stays = [_station(dice, town) for town in towns] if dice.random() < 0.9 else []
    first = trips.HEUTE + timedelta(dice.randint(40, 400))
    heads = dice.choice([12, 29, 45, 53, 70, 118])
    classes = _classes(dice, heads)
    rows = [row for t in towns for row in (await SAMPLE.rates.extract(start, t)).programm]
    free_days = _free_days(stays, first)
    rows = [row for row in rows if free_days.get(row.ort)]
    picked = dice.sample(rows, min(len(rows), dice.randint(0, 6)))
    other = resolve_place(dice.choice(region))
    outings = [
        (Ausflug(ort=other.name, punkt=other, datum=d),) for d in free_days.get(towns[0], ())
    ]
    request = trips.anfrage(
        start,
        towns[0],
        anreise=first,
        abreise=first + timedelta(sum(stay.naechte for stay in stays)),
        stationen=tuple(stays),
        personen=heads,
        personen_min=_maybe(dice, heads - 4),
        klassen=classes,
        freiplaetze=_maybe(dice, 1, 2),
        einzelzimmer=dice.choice([0, 0, 3, 3, 4, heads if heads < 20 else 1]),
        verkehrsmittel=dice.choice([None, "bus", "bus", "bus", "bahn", "eigen", "flug"]),
        verpflegung=dice.choice([None, None, "halbpension"]),
        abfahrt=_maybe(dice, time(6, 30), time(9)),
        rueckfahrt=_maybe(dice, time(14), time(17)) if stays else None,
        zustiege=_maybe(dice, ("Fulda",), ("Hannover", "Rastplatz Nord")) or (),
        programm=tuple(_item(dice, row, free_days, classes) for row in picked),
        ausfluege=_maybe(dice, *outings or [()]) or (),
        grenzen=_maybe(dice, *((limit,) for limit in _LIMITS)) or (),
        rollstuehle=_maybe(dice, None, None, 1),
        sprache=dice.choice(["de", "de", "en"]),
    )
    keys = (key for key in DIRECTIVES if key not in _ELSEWHERE and dice.random() < 0.05)
    directives = {key: dice.choice(DIRECTIVES[key]) for key in keys} | dice.choice(PRICING)
    words = _maybe(dice, (Tagestext(tag=1, titel="Los um 7", text="Picknick in Gießen."),))
    directives |= {"angebote": tuple(_quotes(dice, request)), "tagestexte": words or ()}
    directives["haeuser"] = _maybe(dice, (Hauswahl(ort=towns[-1].name, name="Hotel"),)) or ()
    return trips.auftrag(request, Vorgaben(**directives))


_LIMITS = (
    Grenze(betrag=900, waehrung="CHF", kurs=Decimal("1.07")),
    Grenze(betrag=900, waehrung="GBP"),
    Grenze(betrag=85, teil="unterkunft", je="person_nacht"),
    Grenze(betrag=9000, teil="transport", je="gruppe"),
    Grenze(betrag=90, teil="programm"),
)


def _maybe(dice, *values):
    return dice.choice(values) if dice.random() < 0.25 else None


def _station(dice, town):
    return Station(
        ort=town.name,
        punkt=town,
        naechte=dice.randint(1, 3),
        verpflegung=_maybe(dice, "fruehstueck", "halbpension"),
        einzelzimmer=_maybe(dice, 0, 6),
    )


def _classes(dice, heads):
    pupils = Klasse(name="schueler", personen=heads - 3, alter=dice.choice([10, 15]))
    teachers = Klasse(name="lehrkraefte", personen=3, frei=dice.choice([0, 2, 3]), begleitung=True)
    family = (
        Klasse(name="erwachsene", personen=heads - 6),
        Klasse(name="U12", personen=4, alter=11),
        Klasse(name="Minis", personen=2, alter=3, frei=1),
    )
    return dice.choice([(), (pupils, teachers), family])


def _free_days(stays, first):
    """For each town, the days on which the group neither arrives nor leaves."""
    days = {}
    for stay in stays:
        days[stay.punkt] = [first + timedelta(n) for n in range(1, stay.naechte)]
        first += timedelta(stay.naechte)
    return days


def _item(dice, row, free_days, classes):
    """A day and a time are asked for only where the group can keep them."""
    day = _maybe(dice, *free_days.get(row.ort) or [None])
    own = {"name": "Picknick mit 3 Gängen", "preis": Decimal("7.50")} if dice.random() < 0.1 else {}
    return Programmwunsch(
        **{"name": row.name, "ort": row.ort.name, "punkt": row.ort} | own,
        datum=day,
        uhrzeit=day and dice.choice([None, time(10), time(15, 30)]),
        personen=_maybe(dice, 3, 7),
        klasse=_maybe(dice, None, *(one.name for one in classes)),
        optional=dice.random() < 0.2,
    )


def _quotes(dice, request):
    def ranges(art, price, **details):
        """One supplier's two prices, for fewer and for more heads."""
        middle = request.personen + dice.choice([-2, 2])
        lower, upper = {"personen_bis": middle}, {"personen_von": middle + 1}
        yield trips.eingeholt(request, art, price, **lower, **details)
        yield trips.eingeholt(request, art, price - 3, **upper, **details)

    if request.verkehrsmittel == "flug":
        times = {"hin_ab": time(9, 40), "hin_an": time(11), "gepaeck": "1 × 23 kg"}
        back = {"rueck_ab": time(18, 5), "rueck_an": time(19, 30)}
        yield from ranges("transport", 180, **dice.choice([{}, times | back]))
        yield from _maybe(dice, ranges("transfer", 600, je="gruppe")) or ()
    yield from _maybe(dice, ranges("transport", 2500, je="gruppe", verkehrsmittel="bus")) or ()
    yield from _maybe(dice, ranges("programm", 20, leistung="Weinprobe mit 5 Weinen")) or ()
    for stay in request.stationen[:1]:
        leaves = request.anreise + timedelta(stay.naechte)
        board = stay.verpflegung or request.verpflegung
        for one in _maybe(dice, ranges("unterkunft", 60, ez_zuschlag=30, verpflegung=board)) or ():
            yield Eingeholt(**dict(one) | {"abreise": leaves})
