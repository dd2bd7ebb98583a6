"""Rules of every kind, mixed at random. The pruefer must come to the same lines and prices."""

from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from tests.travel import trips
from travel.catalog.rates import Stichtag
from travel.catalog.rules import BadRule
from travel.checks.money import cheapest_fleet, prices, promises, sums, tiers
from travel.checks.trip import musts, stays
from travel.model.asked import Sonderwunsch, Zimmer
from travel.model.party import Klasse

MAY = {"von": Stichtag(monat=5, tag=1), "bis": Stichtag(monat=5, tag=31)}
ANY = (
    *({"ab_naechte": 2}, {"bis_naechte": 2}, {"ab_personen": 25}, {"bis_personen": 23}, MAY),
    *({"wochentage": (4, 5)}, {"wochentage": (3,)}, {"gruppenart": ("Schulen",)}),
    *({"bei": "Seminarraum"}, {"waehrung": "CHF"}, {"mwst": Decimal(19)}),
)
AGES = ({"bis_alter": 12}, {"ab_alter": 6, "bis_alter": 17}, {"ab_alter": 18})
IN_HOUSES = (
    *({"zimmer": beds} for beds in (0, 1, 1, 2, 3)),
    *({"verpflegung": (board,)} for board in ("halbpension", "fruehstueck")),
    {"posten": "Kurtaxe"},
)
ON_ROADS = ({"ab_km": 300}, {"bis_km": 299}, {"ab_stunden": Decimal(4)}, {"takt": 60})
KINDS = {
    "unterkunft": (
        "person_nacht person zimmer_nacht zimmer_nacht nacht tag gruppe",
        AGES + IN_HOUSES,
    ),
    "bus": ("tag nacht gruppe stunde wartestunde km", ON_ROADS),
    "programm": ("person gruppe", AGES),
    "bahn": ("person gruppe", AGES),
}
CHECKS = (
    *(sums.lines, prices.price, prices.extras, tiers.tiers, cheapest_fleet.cheapest_fleet),
    *(promises.services, stays.stays, stays.beds, musts.requirements),
)


def some_rules(dice, sparte, most):
    units, conditions = KINDS[sparte]
    for _ in range(dice.randint(0, most)):
        wirkung = dice.choice(["preis", "zuschlag"] * 3 + ["mindestbetrag", "mindestpersonen"])
        je = dice.choice(units.split())
        cents = dice.randint(100, 300) if je == "km" else dice.randint(2000, 9000)
        betrag = {
            "preis": dice.choice([Decimal(cents) / 100] * 3 + ["70%"]),
            "zuschlag": dice.choice((Decimal(cents // 10) / 100, "-1.10", "7.5%", "-5%")),
            "mindestbetrag": dice.choice((cents // 100, cents // 4)) or 1,
            "mindestpersonen": 26,
        }[wirkung]
        cells = {"anteil": 85} if wirkung == "mindestpersonen" else {}
        for condition in dice.sample(ANY + conditions * 2, dice.randint(0, 2)):
            cells |= condition
        try:
            yield trips.regel(wirkung, betrag, je, sparte, **cells)
        except BadRule:
            continue


def some_rates(dice):
    def money():
        return dice.choice(({}, {}, {"waehrung": "CHF"}, {"mwst": 7}))

    def rules(sparte, most=4):
        return tuple(some_rules(dice, sparte, most))

    usual = money() | dice.choice(
        ({}, {"preis_kind": 30, "kind_bis_alter": 12}, {"preis": None, "preis_ohne": 31})
    )
    usual |= {"freiplatz_ab": dice.choice((None, 10)), "ortstaxe": dice.choice(("0", "1.35"))}
    usual |= {"ez_zuschlag": dice.choice((None, 15, 15, 15))}
    seasons = (
        trips.saison(bis=(4, 30), aufpreis_hp=dice.choice((None, 17, 17)), **usual),
        trips.saison((5, 1), aufpreis_hp=19, **usual),
    )
    house = trips.haus(
        "Haus", *seasons, belegung=dice.choice((None, 2, 4)), regeln=rules("unterkunft", 7)
    )
    item = {"je": dice.choice(("person", "gruppe")), "preis": 19, "max_personen": 20}
    return trips.katalog(
        haeuser=(house,),
        busse=tuple(trips.bus(sitze=n, regeln=rules("bus"), **money()) for n in (20, 49)),
        bahntarife=(trips.bahntarif(regeln=rules("bahn"), **money()),),
        programm=(trips.programmpunkt(regeln=rules("programm"), **item, **money()),),
    )


def some_request(dice):
    classes = (
        Klasse(name="schueler", personen=dice.randint(14, 19), alter=dice.choice((11, 16, None))),
        Klasse(name="kinder", personen=3, alter=4),
        Klasse(name="begleitung", personen=4, frei=1, begleitung=True),
    )[: dice.choice((1, 3))]
    takers = dice.choice(({}, {"personen": 7}, {"klasse": "schueler"}, {"optional": True}))
    return trips.anfrage(
        abreise=date(2027, 4, 29) + timedelta(dice.randint(1, 4)),
        personen=sum(one.personen for one in classes),
        klassen=classes,
        verkehrsmittel=dice.choice(("bus", "bus", "bahn", "eigen")),
        bus_bleibt=dice.random() < 0.5,
        verpflegung=dice.choice((None, "halbpension")),
        einzelzimmer=dice.choice((0, 0, 3)),
        gruppenart=dice.choice((None, "schule")),
        zimmer=dice.choice(((), (), (Zimmer(betten=2, anzahl=3),))),
        extras=dice.choice(
            (
                (),
                (
                    Sonderwunsch(
                        name="Tagungsraum",
                        tage=dice.choice((None, 1, 5)),
                        anzahl=dice.choice((None, 5)),
                    ),
                ),
            )
        ),
        programm=(trips.wunschpunkt(datum=dice.choice((None, date(2027, 4, 30))), **takers),),
    )


@pytest.mark.parametrize("seed", range(4))
async def test_the_pruefer_confirms_any_mix_of_rules(seed):
    dice, offers = Random(seed), 0
    for _ in range(15):
        order = trips.auftrag(some_request(dice), veranstalter=trips.with_francs("1.0638"))
        chosen = await trips.plan(order, trips.sources(some_rates(dice)))
        if chosen.ergebnis == "angebot":
            offers += 1
            found = (befund for rule in CHECKS for befund in rule(order, chosen))
            assert [one.text.en for one in found if one.blockiert and not one.kennung] == []
    assert offers >= 5
