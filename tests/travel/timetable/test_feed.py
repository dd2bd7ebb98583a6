import random

import pytest

from tests.travel.timetable.feeds import STOPS, feed, names, ride, tables, zipped
from travel.messages import BadInput
from travel.timetable import Fahrplan, archive, read_feed, stop_times

TRAIN = "ICE 1: A 08:10, B 09:00-09:05, C 10:00"
CLEAN = tables(TRAIN)


def refusal(data):
    with pytest.raises(BadInput) as refused:
        read_feed("bahn.zip", data)
    assert refused.value.text.de.startswith("bahn.zip: ")
    return refused.value.text.en


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", "\n  \n"),
        lambda text: text.replace(",", " , "),
        lambda text: text.replace(" Hbf", "\xa0Hbf"),
        lambda text: text.replace("\n", ",,\n"),
        lambda text: "".join('"' + row.replace(",", '","') + '"\n' for row in text.splitlines()),
        lambda text: "\n".join([text.splitlines()[0].upper(), *text.splitlines()[:0:-1]]),
    ],
)
async def test_the_way_a_table_was_saved_changes_nothing(saved):
    files = {name: saved(text) for name, text in CLEAN.items()}
    assert await ride(feed(**files)) == await ride(feed(TRAIN))


async def test_a_zipped_folder_is_a_feed_too():
    assert await names(read_feed("bahn.zip", zipped(CLEAN, "gtfs/"))) == ["ICE 1"]


@pytest.mark.parametrize(
    ("table", "old", "new", "cause"),
    [
        ("stop_times", "08:10:00,A", "8.10,A", "stop_times.txt, line 2: departure_time “8.10”"),
        ("stop_times", ",C,", ",Z,", "stop_times.txt, line 4: stop_id “Z”"),
        ("stop_times", "t0,10", "t9,10", "stop_times.txt, line 4: trip_id “t9”"),
        ("stop_times", ",", ";", "separated by commas"),
        ("stops", "51.0,7.0", "51,0,7,0", "stops.txt, line 2 has more cells than columns"),
        ("stops", "51.0,7.0", "nan,7", "stop_lat “nan”"),
        ("stops", "B,Bedorf", "A,Bedorf", "stops.txt, line 3: stop_id “A” is there twice"),
        ("calendar", "20271231", "31.12.2027", "end_date “31.12.2027”"),
        ("calendar", "daily,1", "daily,x", "monday “x”"),
        ("agency", "Europe/Berlin", "Europe", "agency_timezone “Europe”"),
        ("agency", "Europe/Berlin", "../../x", "agency_timezone"),
        ("trips", ",r0", ",r9", "trips.txt, line 2: route_id “r9”"),
        ("routes", ",2", ",3", "has no train"),
    ],
)
def test_a_bad_cell_is_named(table, old, new, cause):
    assert cause in refusal(zipped(CLEAN | {table: CLEAN[table].replace(old, new)}))


@pytest.mark.parametrize("table", CLEAN)
def test_a_missing_table_is_named(table):
    assert f"{table}.txt" in refusal(zipped(CLEAN | {table: None}))


async def test_a_mistyped_cancellation_is_refused_and_an_unused_one_is_not():
    cancelled = "service_id,date,exception_type\n{},20270429,2\n".format
    assert "service_id “Daily”" in refusal(zipped(CLEAN | {"calendar_dates": cancelled("Daily")}))
    assert await names(feed(TRAIN, calendar_dates=cancelled("buses"))) == ["ICE 1"]


def test_another_encoding_is_refused_rather_than_misread():
    stops = STOPS.replace("Aheim", "Öheim").encode("cp1252")
    assert "stops.txt is not CSV in UTF-8" in refusal(zipped(CLEAN | {"stops": stops}))


@pytest.mark.parametrize("data", [b"", b"<html>404</html>", zipped(CLEAN)[:-30]])
def test_a_failed_download_is_named(data):
    assert "not a readable zip" in refusal(data)


def test_two_feeds_in_one_zip_are_refused():
    assert "several feeds" in refusal(zipped(CLEAN | {"alt/stop_times": "x"}))


async def test_a_damaged_zip_is_refused_or_read_right():
    dice, sound, expected = random.Random(1), zipped(CLEAN), await ride(feed(TRAIN))
    for _ in range(400):
        damaged = bytearray(sound)
        damaged[dice.randrange(len(sound))] = dice.randrange(256)
        try:
            read = read_feed("bahn.zip", bytes(damaged))
        except BadInput:
            continue
        assert await ride(read) == expected


@pytest.mark.parametrize(
    ("module", "limit"),
    [(archive, "MAX_ZIP_MB"), (archive, "MAX_UNPACKED_MB"), (stop_times, "MAX_CALLS")],
)
def test_a_feed_past_a_limit_is_refused(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    assert "too large" in refusal(zipped(CLEAN))


def test_an_endless_line_is_refused_before_it_is_read_whole():
    assert "line 1 is longer" in refusal(zipped(CLEAN | {"stops": "," * 1_000_000}))


def test_a_train_whose_times_run_backwards_is_left_out_and_counted():
    summary = feed(TRAIN, "IC 2: A 09:00, B 08:00").summary
    assert (summary.fahrten, summary.ausgelassen, summary.bahnhoefe) == (1, 1, 3)


@pytest.mark.parametrize(("line", "name"), [("ICE", "ICE 571"), ("RE7", "RE7 (571)"), ("", "571")])
async def test_a_train_is_named_by_line_and_number(line, name):
    trips = "trip_id,route_id,service_id,trip_short_name\nt0,r0,daily,00571\n"
    assert await names(feed(TRAIN.replace("ICE 1", line), trips=trips)) == [name]


@pytest.mark.parametrize("spoil", [lambda data: data[:-5], lambda data: b"fahrplan 0" + data[10:]])
def test_a_stored_timetable_that_is_damaged_or_foreign_is_refused(spoil):
    with pytest.raises(BadInput, match="Import the GTFS file again"):
        Fahrplan.from_bytes(spoil(feed(TRAIN).to_bytes()))
