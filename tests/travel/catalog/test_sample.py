from datetime import date, timedelta

import pytest

from scripts.build_sample import sheets
from tests.files import matching
from travel.catalog import SampleRates, read_sheets, sample, sample_catalog
from travel.catalog.depots import serving
from travel.places import covers, resolve_place, straight_km
from travel.vocabulary import keys


async def extract(start, ziel):
    return await SampleRates().extract(resolve_place(start), resolve_place(ziel))


def test_the_shipped_sheets_are_what_the_script_writes():
    for name, content in sheets().items():
        assert (sample.FOLDER / name).read_text("utf-8") == content


def test_the_sample_is_five_ordinary_rate_sheets_marked_as_a_sample():
    heads = [
        (p.name, p.read_bytes().splitlines(True)[:58]) for p in matching(sample.FOLDER, "*.csv")
    ]
    # The first 57 seasons are those of two group houses, with three rules each.
    heads = [(name, rows[:7] if name == sample.TERMS else rows) for name, rows in heads]
    katalog, notes = read_sheets([(name, b"".join(rows)) for name, rows in heads])
    for part in ("haeuser", "busse", "bahntarife", "programm"):
        own = getattr(katalog, part)
        assert own and own == getattr(sample_catalog(), part)[: len(own)]
    assert sample_catalog().muster and notes == ()


def test_each_of_over_a_hundred_destinations_takes_150_heads_and_has_accessible_rooms():
    towns = {}
    for haus in sample_catalog().haeuser:
        towns.setdefault(haus.ort.name, []).append(haus)
    assert len(towns) > 100
    for houses in towns.values():
        large = {haus.art for haus in houses if haus.saisons[0].betten >= 150}
        assert {"jugendherberge", "hotel"} <= large
        assert any(haus.saisons[0].barrierefreie_zimmer for haus in houses)
        assert {"tagungsraum", "probenraum"} <= {word for haus in houses for word in haus.merkmale}


def test_every_night_of_a_leap_year_has_one_season():
    calendars = {tuple((s.von, s.bis) for s in h.saisons): h for h in sample_catalog().haeuser}
    for haus in calendars.values():
        for night in (date(2028, 1, 1) + timedelta(n) for n in range(366)):
            assert sum(saison.covers(night) for saison in haus.saisons) == 1


def test_the_sample_uses_only_words_that_requests_are_matched_by():
    katalog = sample_catalog()
    assert {word for haus in katalog.haeuser for word in haus.merkmale} <= set(keys("merkmal"))
    assert {word for item in katalog.programm for word in item.merkmale} <= set(keys("programm"))


def test_every_german_destination_has_a_coach_with_a_lift_nearby():
    depots = {bus.standort for bus in sample_catalog().busse if bus.hublift}
    for town in {haus.ort for haus in sample_catalog().haeuser if haus.ort.land == "DE"}:
        assert straight_km(town, serving(town, depots)[0]) < 110


@pytest.mark.parametrize("ziel", ["Dresden", "Harz", "Rügen", "Gardasee"])
async def test_an_extract_has_exactly_the_houses_that_the_destination_covers(ziel):
    found, ort = await extract("Kassel", ziel), resolve_place(ziel)
    assert found.muster and found.haeuser and found.programm
    assert found.haeuser == tuple(h for h in sample_catalog().haeuser if covers(ort, h.ort))
    assert "Kassel" in {bus.standort.name for bus in found.busse}
    assert all(straight_km(resolve_place("Kassel"), bus.standort) < 150 for bus in found.busse)


async def test_a_place_that_the_sample_lacks_has_no_houses():
    assert (await extract("Kassel", "Salzgitter")).haeuser == ()


@pytest.mark.parametrize(("heads", "coach_wins"), [(42, True), (15, False)])
async def test_four_days_by_coach_beat_the_train_only_for_a_full_group(heads, coach_wins):
    found = await extract("Kassel", "Dresden")
    rail = 2 * heads * min(fare.preis for fare in found.bahntarife if fare.bis_km >= 372)
    coach = 4 * min(bus.tagessatz + bus.nebenkosten for bus in found.busse if bus.sitze >= heads)
    assert (coach < rail) == coach_wins
