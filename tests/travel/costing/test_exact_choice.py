from datetime import date, timedelta
from random import Random

import pytest

from tests.travel import trips
from tests.travel.costing import brute_force
from travel.model.asked import Grenze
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


def some_house(dice, name, town):
    for_children = dice.choice(({}, {"preis_kind": dice.randint(20, 38), "kind_bis_alter": 14}))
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
            **for_children,
        )
        for von, bis in (((1, 1), (4, 30)), ((5, 1), (12, 31)))
    )
    return trips.haus(
        name,
        *seasons,
        ort=town,
        art=dice.choice(("hotel", "hostel")),
        belegung=dice.choice((2, 4)),
        merkmale=tuple(dice.sample(FEATURES, dice.randint(0, 2))),
    )


def some_catalogue(dice, houses, towns=(trips.DRESDEN,)):
    return trips.katalog(
        haeuser=tuple(
            some_house(dice, f"Haus {n} {town.name}", town) for town in towns for n in range(houses)
        ),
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
                f"Punkt {n}",
                ort=towns[-1],
                merkmale=(kind,),
                je="person",
                preis=dice.randint(3, 30),
            )
            for n, kind in enumerate(("museum", "museum", "zoo"))
        ),
    )


def some_request(dice, nights=((trips.DRESDEN, 3),), **fields):
    length = sum(count for _, count in nights)
    each = dice.randint(55, 95) * length + 25 * len(nights)
    budgets = (
        {},
        {"budget_pro_person": each},
        {"budget_gruppe": 42 * each},
        {"grenzen": (Grenze(betrag=dice.randint(46, 62) * length, teil="unterkunft"),)},
    )
    usual = {
        "stationen": tuple(trips.station(town, count) for town, count in nights),
        "abreise": date(2027, 4, 29) + timedelta(length),
        "verkehrsmittel": None,
        "verpflegung": dice.choice((None, "halbpension")),
        "personen_min": dice.choice((None, 37)),
        "einzelzimmer": dice.randint(0, 5),
        "anforderungen": tuple(trips.wunsch(*t) for t in dice.sample(TASTES, dice.randint(0, 3))),
        **dice.choice(({}, {"kinder": dice.choice((30, 39)), "kinder_alter": 12})),
    }
    return trips.anfrage(nach=nights[0][0], **usual | dice.choice(budgets) | fields)


@pytest.mark.parametrize(("stays", "houses"), [(1, 20), (2, 9), (3, 5)])
@pytest.mark.parametrize("seed", range(30))
async def test_the_choice_is_the_one_that_brute_force_finds(seed, stays, houses):
    dice = Random(f"{seed} {stays}")
    towns = (trips.WEIMAR, trips.LEIPZIG, trips.DRESDEN)[:stays]
    rates = some_catalogue(dice, houses, towns)
    request = some_request(dice, [(town, dice.randint(1 + (stays == 1), 3)) for town in towns])
    preferred = dice.sample((*TASTES, ("verpflegung", "halbpension")), dice.randint(0, 3))
    stored = {
        value: Vorliebe(thema=topic, bevorzugt=value, wortlaut=value) for topic, value in preferred
    }
    vorgaben = Vorgaben(
        freiplaetze=dice.randint(0, 2),
        rundung=dice.choice((1, 1, 10)),
        puffer=dice.choice((None, 10)),
    )
    km = dice.choice((90, 360, 480))

    result = await trips.plan(
        trips.auftrag(request, vorgaben, stored), trips.sources(rates, trips.FixedRoads(km, km))
    )

    expected = brute_force.best(request, rates, preferred, vorgaben, km)
    if isinstance(result, KeinAngebot):
        assert expected is None
        assert result.hindernisse
    else:
        verdicts = [v for stay in result.aufenthalte for v in stay.unterkunft.abgleich]
        verdicts += [
            v for v in result.abgleich if v.anforderung.thema in ("verkehrsmittel", "programm")
        ]
        missed = [v.anforderung.von for v in verdicts if v.stand != "erfuellt"]
        total = result.kalkulation.gesamtpreis
        assert (missed.count("anfrage"), missed.count("vorliebe"), total) == expected


async def test_the_order_of_the_catalogue_changes_nothing():
    houses = tuple(trips.haus(f"Haus {n}") for n in range(9))
    coaches = tuple(trips.bus(f"Bus {n}") for n in range(4))
    request = trips.anfrage(verkehrsmittel=None)
    forwards = await trips.trip(request, trips.katalog(haeuser=houses, busse=coaches))
    backwards = await trips.trip(request, trips.katalog(haeuser=houses[::-1], busse=coaches[::-1]))
    assert forwards == backwards


async def test_a_search_stays_small_among_thousands_of_houses():
    dice = Random(1)
    request = some_request(
        dice, kinder=None, einzelzimmer=3, anforderungen=(trips.wunsch("merkmal", "wlan"),)
    )
    found = await find_lodging(trips.auftrag(request), trips.sources(some_catalogue(dice, 2000)))
    assert 0 < len(found.model_dump_json()) < 100_000
