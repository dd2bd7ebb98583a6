from random import Random

import pytest

from tests.travel import trips
from tests.travel.costing import brute_force
from travel.model.directives import Vorgaben
from travel.model.draft import KeinAngebot
from travel.model.preference import Vorliebe
from travel.search import find_lodging

FEATURES = ("wlan", "sauna", "kueche")
TASTES = (
    ("verkehrsmittel", "bahn"),
    ("art", "hotel"),
    ("merkmal", "wlan"),
    ("merkmal", "sauna"),
    ("programm", "museum"),
    ("programm", "zoo"),
)


def some_house(dice, name):
    seasons = (
        trips.saison(
            von,
            bis,
            betten=dice.choice((43, 44, 60, 90)),
            preis=dice.randint(40, 44),
            aufpreis_hp=dice.choice((None, 10, 11, 25)),
            ez_zuschlag=dice.choice((None, *range(5, 60, 5))),
            einzelzimmer=dice.randint(3, 12),
            freiplatz_ab=dice.choice((10, 21, 50)),
            ortstaxe=dice.choice(("0", "1.35")),
        )
        for von, bis in (((1, 1), (4, 30)), ((5, 1), (12, 31)))
    )
    return trips.haus(
        name,
        *seasons,
        art=dice.choice(("hotel", "hostel")),
        belegung=dice.choice((2, 4)),
        merkmale=tuple(dice.sample(FEATURES, dice.randint(0, 2))),
    )


def some_catalogue(dice, houses):
    return trips.katalog(
        haeuser=tuple(some_house(dice, f"Haus {n}") for n in range(houses)),
        busse=tuple(
            trips.bus(
                f"Bus {n}",
                sitze=dice.choice((20, 30, 50)),
                tagessatz=dice.randint(200, 700),
                zweiter_fahrer=dice.choice((None, 200)),
            )
            for n in range(3)
        ),
        bahntarife=(trips.bahntarif(preis=dice.randint(20, 50), bis_km=400),),
        programm=tuple(
            trips.programmpunkt(
                f"Punkt {n}", merkmale=(kind,), je="person", preis=dice.randint(3, 30)
            )
            for n, kind in enumerate(("museum", "museum", "zoo"))
        ),
    )


def some_request(dice, **fields):
    budgets = (
        {},
        {"budget_pro_person": dice.randint(210, 330)},
        {"budget_gruppe": dice.randint(9000, 14000)},
    )
    usual = {
        "verkehrsmittel": None,
        "verpflegung": dice.choice((None, "halbpension")),
        "personen_min": dice.choice((None, 37)),
        "einzelzimmer": dice.randint(0, 5),
        "anforderungen": tuple(trips.wunsch(*t) for t in dice.sample(TASTES, dice.randint(0, 3))),
    }
    return trips.anfrage(**usual | dice.choice(budgets) | fields)


@pytest.mark.parametrize("seed", range(80))
async def test_the_choice_is_the_one_that_brute_force_finds(seed):
    dice = Random(seed)
    rates, request = some_catalogue(dice, dice.randint(4, 25)), some_request(dice)
    preferred = dice.sample((*TASTES, ("verpflegung", "halbpension")), dice.randint(0, 3))
    stored = {
        value: Vorliebe(thema=topic, bevorzugt=value, wortlaut=value) for topic, value in preferred
    }
    free_places, km = dice.randint(0, 2), dice.choice((90, 360, 480))

    result = await trips.plan(
        trips.auftrag(request, Vorgaben(freiplaetze=free_places), stored),
        trips.sources(rates, trips.FixedRoads(km, km)),
    )

    expected = brute_force.best(request, rates, preferred, free_places, km, km)
    if isinstance(result, KeinAngebot):
        assert expected is None
        assert result.hindernisse
    else:
        met = [v.anforderung for v in result.abgleich if v.stand == "erfuellt"]
        origins = [demand.von for demand in met if not demand.muss]
        total = result.kalkulation.gesamtpreis
        assert (origins.count("anfrage"), origins.count("vorliebe"), total) == expected


async def test_the_order_of_the_catalogue_changes_nothing():
    houses = tuple(trips.haus(f"Haus {n}") for n in range(9))
    coaches = tuple(trips.bus(f"Bus {n}") for n in range(4))
    request = trips.anfrage(verkehrsmittel=None)
    forwards = await trips.trip(request, trips.katalog(haeuser=houses, busse=coaches))
    backwards = await trips.trip(request, trips.katalog(haeuser=houses[::-1], busse=coaches[::-1]))
    assert forwards == backwards


async def test_a_search_stays_small_among_thousands_of_houses():
    dice = Random(1)
    request = some_request(dice, einzelzimmer=3, anforderungen=(trips.wunsch("merkmal", "wlan"),))
    found = await find_lodging(trips.auftrag(request), trips.sources(some_catalogue(dice, 2000)))
    assert 0 < len(found.model_dump_json()) < 80_000
