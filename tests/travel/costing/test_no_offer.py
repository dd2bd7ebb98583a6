from datetime import date

import pytest

from tests.travel import trips
from tests.travel.costing.sound import refusal
from tests.travel.trips import FixedRoads, anfrage, eingeholt, haus, katalog, muss, saison, trip
from travel.messages import BadInput
from travel.model.directives import Vorgaben


def in_the_way(result):
    return [obstacle.kennung for obstacle in result.hindernisse]


def changes(result):
    """What each way out changes in the usual request."""
    usual = anfrage().model_dump(mode="json", exclude={"stationen"}).items()
    ways = (way.anfrage.model_dump(mode="json") for way in result.auswege)
    return [{name: way[name] for name, value in usual if way[name] != value} for way in ways]


async def test_a_budget_too_small_gets_ways_out_whose_prices_can_be_had():
    result = await refusal(anfrage(budget_pro_person=200))
    assert in_the_way(result) == ["budget"]
    assert [way.text.en for way in result.auswege[:2]] == [
        "breakfast instead of half board: €179.00 a person",
        "a budget of €236.00 a person: €236.00 a person",
    ]
    for way in result.auswege:
        _, chosen = await trip(way.anfrage, vorgaben=way.vorgaben)
        assert chosen.kalkulation.preis_pro_person == way.preis_pro_person


@pytest.mark.parametrize(
    ("house", "kennung", "change"),
    [
        (haus(betten=40), "personen", {"personen": 40}),
        (haus(einzelzimmer=2), "einzelzimmer", {"einzelzimmer": 2}),
        (haus(ez_zuschlag=None), "einzelzimmer", {"einzelzimmer": 0}),
        (haus(aufpreis_hp=None), "verpflegung", {"verpflegung": "fruehstueck"}),
        (
            haus("Ab Mai", saison((5, 1), (9, 30))),
            "anreise",
            {"anreise": "2027-05-06", "abreise": "2027-05-09"},
        ),
    ],
)
async def test_the_must_in_the_way_is_named_with_the_smallest_change(house, kennung, change):
    result = await refusal(rates=katalog(haeuser=(house,)))
    assert in_the_way(result) == [kennung]
    assert changes(result) == [change]


async def test_two_changes_are_offered_where_one_is_not_enough():
    result = await refusal(rates=katalog(haeuser=(haus(aufpreis_hp=None, einzelzimmer=2),)))
    assert changes(result) == [{"verpflegung": "fruehstueck", "einzelzimmer": 2}]


async def test_a_broken_must_can_be_waived():
    request = anfrage(anforderungen=(muss("art", "hotel"),))
    result = await refusal(request, katalog(haeuser=(haus(art="hostel"),)))
    assert in_the_way(result) == ["art:hotel"]
    assert result.auswege[0].text.en.startswith("waiving “hotel”")


@pytest.mark.parametrize(
    ("directed", "kennung", "price"),
    [
        ({"zielpreis": 210}, "zielpreis", 211),
        ({"marge": 4}, "marge", 211),
        ({"haus": "Ritz"}, "haus", 236),
    ],
)
async def test_a_directive_that_cannot_be_followed_is_named(directed, kennung, price):
    result = await refusal(vorgaben=Vorgaben(**directed))
    [lifted] = [way for way in result.auswege if way.vorgaben != Vorgaben(**directed)]
    assert (in_the_way(result), lifted.preis_pro_person) == ([kennung], price)


async def test_a_trip_that_nobody_pays_for_is_refused():
    assert in_the_way(await refusal(vorgaben=Vorgaben(freiplaetze=42))) == ["freiplaetze"]
    assert in_the_way(await refusal(anfrage(abreise=date(2027, 4, 29)))) == ["leistungen"]


async def test_no_coach_drives_longer_than_two_drivers_may():
    result = await refusal(anfrage(verkehrsmittel="bus"), roads=FixedRoads(1600, 1201))
    assert in_the_way(result) == ["lenkzeit"]


async def test_no_coach_starts_back_before_its_drivers_have_rested():
    request = anfrage(verkehrsmittel="bus", abreise=date(2027, 4, 30))
    assert "ruhezeit" in in_the_way(await refusal(request, roads=FixedRoads(1300, 1000)))


@pytest.mark.parametrize(
    ("ziel", "overland"),
    [
        (trips.DRESDEN, 2),
        (trips.ort("Lissabon", 38.7, -9.1, "PT"), 0),
    ],
)
async def test_going_by_land_is_a_way_out_of_a_flight_only_within_reach(ziel, overland):
    result = await refusal(anfrage(nach=ziel, verkehrsmittel="flug"))
    assert len(result.auswege) == overland


async def test_what_the_catalogue_lacks_is_asked_of_suppliers_without_the_budget():
    request = anfrage(verkehrsmittel="flug", budget_pro_person=777, rollstuehle=1)
    result = await refusal(request, katalog(haeuser=()))
    assert (in_the_way(result), result.auswege) == (["katalog", "katalog"], ())
    lodging, flight = (enquiry.text.de for enquiry in result.lieferantenanfragen)
    assert all(
        fact in lodging
        for fact in ("Dresden", "29.04.2027", "42 Personen", "Halbpension", "barrierefrei")
    )
    assert "Flug Kassel – Dresden" in flight
    assert "777" not in lodging + flight


async def test_a_quote_lets_the_run_go_on_and_bounds_the_offers_validity():
    request = anfrage(verkehrsmittel="flug")
    quote = eingeholt(request, "transport", 180, option_bis=date(2026, 12, 20))
    _, chosen = await trip(request, vorgaben=Vorgaben(angebote=(quote,)))
    assert chosen.kalkulation.einkauf == 8575 + 42 * 180
    assert chosen.konditionen.gueltig_bis == date(2026, 12, 20)
    assert [(tier.von, tier.bis) for tier in chosen.kalkulation.staffeln] == [(42, 42)]


@pytest.mark.parametrize(
    ("since", "option_bis"),
    [
        ({}, date(2026, 12, 14)),
        ({"personen": 37}, date(2027, 1, 1)),
        ({"abreise": date(2027, 5, 3)}, date(2027, 1, 1)),
    ],
)
async def test_a_quote_holds_neither_past_its_option_nor_for_another_trip(since, option_bis):
    quote = eingeholt(anfrage(), "transport", 180, option_bis=option_bis)
    result = await refusal(
        anfrage(verkehrsmittel="flug", **since), vorgaben=Vorgaben(angebote=(quote,))
    )
    assert "angebot" in in_the_way(result)


@pytest.mark.parametrize(
    "fields", [{"personen": None}, {"abreise": date(2027, 4, 1)}, {"personen": 10**6}]
)
def test_an_incomplete_or_absurd_request_gets_no_brief(fields):
    with pytest.raises(BadInput):
        trips.auftrag(anfrage(**fields))


async def test_with_beds_but_no_carriers_the_group_could_make_its_own_way():
    result = await refusal(anfrage(verkehrsmittel=None), katalog(busse=(), bahntarife=()))
    assert [way.text.en for way in result.auswege] == ["own transport: €236.00 a person"]
