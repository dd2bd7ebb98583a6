from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.trips import (
    FixedRoads,
    anfrage,
    bahntarif,
    bus,
    haus,
    katalog,
    muss,
    trip,
    wunsch,
)
from travel.model.directives import Vorgaben
from travel.model.journey import Fahrt

A_WEEK = date(2027, 5, 6)


def travel_lines(chosen):
    lines = chosen.kalkulation.posten
    return {p.id: (p.menge, p.einzelpreis) for p in lines if p.art in ("transport", "fahrer")}


async def by_coach(*coaches, house=None, vorgaben=None, roads=None, **fields):
    rates = katalog(busse=coaches or (bus(),), haeuser=(house or haus(),))
    return (await trip(anfrage(verkehrsmittel="bus", **fields), rates, vorgaben, roads=roads))[1]


async def test_a_coach_that_stays_costs_days_kilometres_tolls_and_the_drivers_room():
    chosen = await by_coach(bus(tagessatz=300, km_inklusive=150, nebenkosten=20))
    assert travel_lines(chosen) == {
        "fahrerzimmer:2027-04-29": (3, 48 + 17 + 15),
        "bus:tage": (4, 300),
        "bus:km": (720 - 600, Decimal("1.5")),
        "bus:nebenkosten": (4, 20),
    }


async def test_two_transfers_are_taken_where_they_are_cheaper():
    chosen = await by_coach(abreise=A_WEEK)
    assert not chosen.transport.bleibt
    assert travel_lines(chosen) == {"bus:tage": (2, 600), "bus:km": (4 * 360 - 400, Decimal("1.5"))}


async def test_the_coach_stays_for_an_excursion_and_its_kilometres_count():
    asked = wunsch("programm", "ausflug", wortlaut="einen Ausflug nach Meißen")
    chosen = await by_coach(bus(km_inklusive=0), abreise=A_WEEK, anforderungen=(asked,))
    assert (chosen.transport.bleibt, chosen.transport.ausflug_km) == (True, 720)
    assert travel_lines(chosen)["bus:km"][0] == 720 + 720


async def test_kilometres_run_from_depot_to_depot():
    coach = bus(standort=trips.ort("Fulda", 50.55, 9.68), tagessatz=10, km_inklusive=0)
    chosen = await by_coach(coach, roads=FixedRoads(100, 90))
    assert travel_lines(chosen)["bus:km"][0] == 400


async def test_a_group_too_big_for_one_coach_takes_several_and_lodges_every_driver():
    chosen = await by_coach(bus(tagessatz=100), personen=100)
    assert chosen.transport.fahrzeuge == 3
    assert travel_lines(chosen) == {"fahrerzimmer:2027-04-29": (9, 80), "bus:tage": (12, 100)}


@pytest.mark.parametrize(("minutes", "drivers"), [(600, 1), (601, 2)])
async def test_a_second_driver_comes_after_ten_hours(minutes, drivers):
    chosen = await by_coach(roads=FixedRoads(760, minutes))
    assert chosen.transport.fahrer == drivers
    assert travel_lines(chosen).get("bus:zweiter_fahrer") == ((4, 250) if drivers == 2 else None)
    assert travel_lines(chosen)["fahrerzimmer:2027-04-29"][0] == 3 * drivers


async def test_on_a_day_trip_the_waiting_counts_as_duty():
    day_trip = {"abreise": date(2027, 4, 29), "roads": FixedRoads(150, 120)}
    assert (await by_coach(**day_trip)).transport.fahrer == 1
    late = Vorgaben(rueckfahrt_ab=time(21, 30))
    assert (await by_coach(vorgaben=late, **day_trip)).transport.fahrer == 2


async def test_the_coach_goes_home_if_the_house_has_no_room_for_its_driver():
    chosen = await by_coach(bus(tagessatz=100), house=haus(einzelzimmer=4))
    assert not chosen.transport.bleibt


async def test_the_times_hold_the_drivers_break_and_the_planners_word():
    vorgaben = Vorgaben(abfahrt_ab=time(6, 30), abholung="Vereinsheim", zweiter_fahrer=True)
    transport = (await by_coach(vorgaben=vorgaben)).transport
    assert (transport.hinfahrt.von, transport.fahrer) == ("Vereinsheim", 2)
    assert transport.hinfahrt.an == datetime.fromisoformat("2027-04-29T06:30") + timedelta(
        minutes=285 + 45
    )


async def test_a_further_pick_up_lengthens_the_way():
    chosen = await by_coach(vorgaben=Vorgaben(zustiege=("Eisenach",)), roads=FixedRoads(100, 90))
    assert chosen.transport.strecke.km == 200


async def test_wheelchair_places_are_counted():
    coaches = (
        bus("Ohne", hublift=False, tagessatz=100),
        bus("Knapp", hublift=True, rollstuhlplaetze=1, tagessatz=400),
        bus("Unbekannt", tagessatz=300),
        bus("Genug", hublift=True, rollstuhlplaetze=2),
    )
    assert (await by_coach(*coaches, rollstuehle=2)).transport.name == "Genug"


@pytest.mark.parametrize(
    "vorgaben", [Vorgaben(befoerderer="Teuer"), Vorgaben(ohne_befoerderer=("Billig",))]
)
async def test_the_planner_names_or_excludes_a_carrier(vorgaben):
    chosen = await by_coach(bus("Billig", tagessatz=100), bus("Teuer"), vorgaben=vorgaben)
    assert chosen.transport.name == "Teuer"


async def test_a_named_carrier_gives_way_to_the_customer_and_that_is_said():
    _, chosen = await trip(
        anfrage(verkehrsmittel="bahn"), vorgaben=Vorgaben(befoerderer="Fuldatal")
    )
    assert chosen.transport.verkehrsmittel == "bahn"
    assert any("Fuldatal" in reason.en for reason in chosen.begruendung)


@pytest.mark.parametrize(("km", "fare"), [(200, 20), (201, 35)])
async def test_rail_costs_the_fare_of_the_distance_band_each_way(km, fare):
    fares = (
        bahntarif(bis_km=400, preis=35),
        bahntarif(bis_km=200, preis=20),
        bahntarif("Großgruppe", preis=5, mindestgruppe=43),
    )
    _, chosen = await trip(
        anfrage(verkehrsmittel="bahn"), katalog(bahntarife=fares), roads=FixedRoads(km)
    )
    assert travel_lines(chosen) == {"bahn": (84, fare)}
    assert chosen.transport.hinfahrt.vorlaeufig
    assert "Transfers between station and lodging" in [note.en for note in chosen.nicht_enthalten]


async def test_a_timetable_replaces_the_provisional_times():
    class Hourly:
        async def connection(self, von, nach, ab):
            ab += timedelta(minutes=14)
            return Fahrt(
                von=von.name, nach=nach.name, ab=ab, an=ab + timedelta(hours=4), vorlaeufig=False
            )

    order = trips.auftrag(anfrage(verkehrsmittel="bahn"))
    chosen = await trips.plan(order, trips.sources(trains=Hourly()))
    assert chosen.transport.hinfahrt.ab.time() == time(8, 14)
    assert not any("provisional" in note.en for note in chosen.annahmen)


@pytest.mark.parametrize(
    ("said", "admissible"),
    [
        ((), ("bahn", "bus")),
        ((muss("verkehrsmittel", "bus", verneint=True),), ("bahn",)),
        ((wunsch("verkehrsmittel", "flug"),), ("bahn", "bus", "flug")),
        (tuple(muss("verkehrsmittel", m, verneint=True) for m in ("bus", "bahn")), ("flug",)),
    ],
)
def test_open_transport_admits_rail_and_coach_unless_the_request_says_more(said, admissible):
    assert (
        trips.auftrag(anfrage(verkehrsmittel=None, anforderungen=said)).verkehrsmittel == admissible
    )
