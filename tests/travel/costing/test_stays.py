from datetime import date

import pytest

from tests.travel.costing.sound import draft, excluded, lines, refusal
from tests.travel.trips import (
    DRESDEN,
    LEIPZIG,
    WEIMAR,
    FixedRoads,
    anfrage,
    bahntarif,
    eingeholt,
    haus,
    katalog,
    muss,
    programmpunkt,
    round_trip,
    round_trip_rates,
    station,
    wunschpunkt,
)
from travel.costing import pick
from travel.model.directives import Vorgaben
from travel.purchase.removal import without_line

NEAR = FixedRoads(100, 90)


def houses(planned):
    return [stay.unterkunft and stay.unterkunft.name for stay in planned.aufenthalte]


async def test_a_round_trip_to_the_cent():
    planned = await draft(round_trip(freiplaetze=1), round_trip_rates(), roads=NEAR)
    beds, singles, driver = 6 * 42 * (48 + 17), 6 * 4 * 15, 6 * (48 + 17 + 15)
    sums = planned.kalkulation
    assert sums.einkauf == beds + singles + driver + 7 * 600 == 21420
    assert (sums.preis_pro_person, sums.ez_zuschlag) == (606, 107)  # 21,060 × 1.1785 / 41
    assert sums.gesamtpreis == 41 * 606 + 4 * 107
    assert [(leg.art, leg.datum.day, leg.nach) for leg in planned.transport.etappen] == [
        ("hinfahrt", 29, "Weimar"),
        ("weiterfahrt", 1, "Leipzig"),
        ("weiterfahrt", 3, "Dresden"),
        ("rueckfahrt", 5, "Kassel"),
    ]


async def test_a_stay_has_its_own_board_and_singles_and_all_share_the_further_ones():
    stays = (station(WEIMAR, 3), station(DRESDEN, 3, verpflegung="fruehstueck", einzelzimmer=6))
    planned = await draft(round_trip(stationen=stays), round_trip_rates(), roads=NEAR)
    assert [s.unterkunft.verpflegung for s in planned.aufenthalte] == ["halbpension", "fruehstueck"]
    assert planned.kalkulation.einzelzimmer == 4
    assert lines(planned)["einzelzimmer:2027-05-02:weitere"] == (2 * 3, 15)


async def test_each_leg_by_rail_pays_its_own_fare():
    class ShortHops(FixedRoads):
        async def between(self, von, nach):
            far = "Kassel" in (von.name, nach.name)
            return await FixedRoads(300 if far else 120).between(von, nach)

    rates = round_trip_rates(bahntarife=(bahntarif(), bahntarif(bis_km=150, preis=20)))
    planned = await draft(round_trip(verkehrsmittel="bahn"), rates, roads=ShortHops())
    assert (lines(planned)["bahn:1"], lines(planned)["bahn:2"]) == ((84, 45), (84, 20))


async def test_a_must_is_open_as_long_as_one_house_leaves_it_open():
    own = [haus(f"Hotel {t.name}", ort=t, merkmale=("sauna",)) for t in (WEIMAR, DRESDEN)]
    rates = round_trip_rates(haeuser=(*own, haus("Hotel Leipzig", ort=LEIPZIG)))
    request = round_trip(anforderungen=(muss("merkmal", "sauna"),))
    planned = await draft(request, rates, roads=NEAR, blocks=["muss"])
    assert [v.stand for v in planned.abgleich if v.anforderung.wert == "sauna"] == ["offen"]


async def test_the_stay_without_a_house_is_named_and_a_quote_for_it_fills_the_gap():
    rates = round_trip_rates(haeuser=(haus(ort=WEIMAR), haus("Hotel Elbe")))
    result = await refusal(round_trip(), rates, roads=NEAR)
    assert [(one.nummer, one.text.en) for one in result.hindernisse] == [
        (2, "The catalogue has no lodging for Leipzig.")
    ]
    assert "1 May 2027 to 3 May 2027" in result.lieferantenanfragen[0].betreff.en
    stay = anfrage(nach=LEIPZIG, anreise=date(2027, 5, 1), abreise=date(2027, 5, 3))
    quote = eingeholt(stay, "unterkunft", 120, verpflegung="halbpension", ez_zuschlag=30)
    planned = await draft(round_trip(), rates, Vorgaben(angebote=(quote,)), NEAR)
    assert lines(planned)["fahrerzimmer:angebot:2027-05-01"] == (1, 150)


@pytest.mark.parametrize("number", [0, 1])
async def test_picking_an_alternative_fixes_only_what_differs(number):
    rates = round_trip_rates()
    rates = rates.model_copy(
        update={"haeuser": (*rates.haeuser, haus("Hof", ort=LEIPZIG, preis=50))}
    )
    request = round_trip(verkehrsmittel=None)
    other = (await draft(request, rates, roads=NEAR)).alternativen[number]
    vorgaben = pick(Vorgaben(), other)
    fixed = vorgaben.model_dump(exclude_defaults=True)
    assert list(fixed) == [("befoerderer", "haeuser")[number]]
    picked = await draft(request, rates, vorgaben, NEAR)
    assert picked.kalkulation.gesamtpreis == other.kalkulation.gesamtpreis


async def test_removing_one_stays_beds_takes_its_house_out_of_the_offer():
    whole = await draft(round_trip(), round_trip_rates(), roads=NEAR)
    request, vorgaben = without_line(round_trip(), Vorgaben(), whole, "unterkunft:2027-05-01")
    planned = await draft(request, round_trip_rates(), vorgaben, NEAR)
    assert houses(planned) == ["Hotel Weimar", None, "Hotel Dresden"]
    assert not any("05-01" in line for line in lines(planned))
    assert "Lodging in Leipzig" in excluded(planned)


@pytest.mark.parametrize(
    ("fields", "is_package"),
    [
        ({}, False),
        ({"verkehrsmittel": "bahn"}, True),
        ({"programm": (wunschpunkt("Stadtführung"),)}, False),
        ({"programm": (wunschpunkt("Oper"),)}, True),
    ],
)
async def test_beds_alone_are_no_package(fields, is_package):
    rates = katalog(programm=(programmpunkt(), programmpunkt("Oper", preis=70, je="person")))
    assert (await draft(anfrage(**fields), rates)).konditionen.pauschalreise == is_package


async def test_a_tour_in_every_town_is_one_for_each_or_stays_open():
    request = round_trip(
        anforderungen=(
            muss("programm", "stadtfuehrung", wortlaut="in jeder Stadt eine Stadtführung"),
        )
    )
    assert len((await draft(request, round_trip_rates(), roads=NEAR)).programm) == 3
    only_one = round_trip_rates(programm=(programmpunkt(),))
    await draft(request, only_one, roads=NEAR, blocks=["muss"])


async def test_a_carriers_quote_does_not_hold_once_a_stop_is_added():
    quote = eingeholt(round_trip(), "transport", 3000, je="gruppe")
    vorgaben = Vorgaben(angebote=(quote.model_copy(update={"weitere_orte": ("Leipzig",)}),))
    result = await refusal(round_trip(), round_trip_rates(busse=()), vorgaben, NEAR)
    assert "angebot" in [one.kennung for one in result.hindernisse]


async def test_picking_a_house_for_the_second_stay_in_a_town_leaves_the_first():
    rates = round_trip_rates()
    rates = rates.model_copy(
        update={"haeuser": (*rates.haeuser, haus("Hof", ort=WEIMAR, preis=50))}
    )
    request = round_trip(stationen=(station(WEIMAR, 3), station(LEIPZIG, 2), station(WEIMAR, 1)))
    other = (await draft(request, rates, roads=NEAR)).alternativen[0]
    picked = await draft(request, rates, pick(Vorgaben(), other), NEAR)
    assert houses(picked) == ["Hotel Weimar", "Hotel Leipzig", "Hof"]
