"""The habits of Germany's national feed, as reported in mfdz/GTFS-Issues."""

from datetime import datetime

import pytest

from tests.travel.timetable.feeds import STOPS, feed, names, ride, tables, zipped
from travel.places import resolve_place
from travel.timetable import read_feed

TRAIN = "ICE 1: A 08:10, B 09:00-09:05, C 10:00"
OTHER = "IC 2: C 12:00, D 13:00"


@pytest.mark.parametrize(
    ("town", "first", "second", "arrival"),
    [
        (
            "Stuttgart",
            "Stuttgart-Bad Cannstatt,48.801,9.217",
            "Hauptbahnhof (oben),48.784,9.182",
            "Stuttgart Hauptbahnhof (oben)",
        ),
        (
            "Regensburg",
            "Regensburg-Prüfening,49.016,12.048",
            "Hauptbahnhof West (Bus),49.0117,12.0996",
            "Regensburg Hauptbahnhof West",
        ),
        ("Fulda", "Fulda-Süd,50.52,9.68", ",50.554,9.684", "Fulda Bahnhof"),
        ("Neu-Ulm", "Hauptbahnhof,48.399,9.983", "Neu-Ulm,48.393,10.005", "Neu-Ulm"),
        (
            "Ludwigshafen am Rhein",
            "Hauptbahnhof,49.479,8.469",
            "Hauptbahnhof,49.477,8.434",
            "Ludwigshafen am Rhein Hauptbahnhof",
        ),
    ],
)
async def test_a_main_station_is_found_without_its_towns_name(town, first, second, arrival):
    stops = f"{STOPS}K,Kassel Hbf,51.318,9.49\nX,{first}\nY,{second}\n"
    trains = feed("IC 1: K 08:00, X 11:00, Y 11:10", stops=stops)
    fahrt = await trains.connection(
        *map(resolve_place, ("Kassel", town)), datetime.fromisoformat("2027-04-29 08:00")
    )
    assert fahrt.nach == arrival


async def test_a_station_without_a_name_takes_its_platforms():
    stops = STOPS.replace("stop_lon", "stop_lon,parent_station").replace("Cestadt Hbf", "")
    stops += "C1,Gleis 1,51,9,C\nC2,Cestadt Hbf,51,9,C\n"
    assert (await ride(feed("IC 1: A 08:00, C1 09:00", stops=stops))).nach == "Cestadt Hbf"


def route(line, number):
    return {
        "routes": f"route_id,route_short_name,route_type\n{line}\nr1,IC 2,2\n",
        "trips": "trip_id,route_id,service_id,trip_short_name\n"
        f"t0,{line.split(',')[0]},daily,{number}\nt1,r1,daily,\n",
    }


@pytest.mark.parametrize(
    ("line", "number", "name"),
    [
        ("11,101", "000571", "ICE 571"),
        (",101", "571", "ICE 571"),
        ("55,102", "", "IC 55"),
        ("27,102", "EC 171", "EC 171"),
        ("FLX10,102", "", "FLX10"),
        ("RE50,106", "063052", "RE50 (63052)"),
        ("3,109", "", "S3"),
        (",2", "", "Zug"),
    ],
)
async def test_a_train_without_a_category_gets_that_of_its_route_type(line, number, name):
    assert await names(feed(TRAIN, OTHER, **route(f"r0,{line}", number))) == [name]


@pytest.mark.parametrize("line", ["de:VBB:1|Bus|X9:_106,X9,106", "r0,857,106", "r0,SEV RB1,2"])
async def test_a_bus_that_is_listed_as_a_train_is_not_taken(line):
    assert await ride(feed(TRAIN, OTHER, **route(line, ""))) is None


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [
        ("stop_times", ",B,", ',"",'),
        ("stop_times", "t0,09", ",09"),
        ("stops", "Bedorf Hbf", ""),
        ("stops", "51.0,8.0", ","),
        ("stops", "E,Efeld", ",Efeld"),
        ("trips", "t1,r1", "t1,"),
        ("trips", "r1,daily", "r1,"),
        ("routes", "IC 2,2", "IC 2,"),
    ],
)
async def test_one_empty_name_or_id_does_not_refuse_the_feed(table, old, new):
    changed = (clean := tables(TRAIN, OTHER)[table]).replace(old, new)
    assert changed != clean
    assert await names(feed(TRAIN, OTHER, **{table: changed})) == ["ICE 1"]


def test_a_trip_whose_stops_have_no_ids_is_counted_as_left_out():
    times = tables(TRAIN, OTHER)["stop_times"].replace("C,0", ",0").replace("D,1", ",1")
    assert feed(TRAIN, OTHER, stop_times=times).summary.ausgelassen == 1


def test_progress_rises_through_the_tables_that_are_read():
    files, shares = tables(TRAIN, OTHER, shapes="x" * 10_000_000), []
    files["stop_times"] += "t1,,,D,9\n" * 41_000
    read_feed("bahn.zip", zipped(files), shares.append)
    assert shares == sorted(shares)
    assert any(0.3 < share < 0.7 for share in shares)
    assert 0.9 < shares[-1] <= 1
