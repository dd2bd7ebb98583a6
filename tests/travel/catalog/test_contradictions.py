from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.travel.catalog.sheets import COACHES, LODGING, faulty_cells, lines, read, refusal
from travel.catalog.rates import Fundstelle, Saison, Stichtag
from travel.catalog.sheets.seasons import overlaps


def house(*periods):
    return lines(LODGING, *(f"Haus;Dresden;{period};50;48" for period in periods))


@pytest.mark.parametrize(
    "periods",
    [
        ("1.1.;2.5.", "1.5.;31.12."),
        ("1.11.;31.3.", "1.3.;30.4."),
        ("1.5.2027;31.5.2027", "30.5.2027;1.6.2028"),
        ("1.1.;31.12.", "1.5.2027;3.5.2027"),
    ],
)
def test_seasons_that_share_a_night_are_refused_and_both_rows_named(periods):
    (problem,) = refusal(house(*periods)).problems
    assert (problem.zeile, problem.spalte) == (3, "von")
    assert "in row 2" in problem.text.en


@pytest.mark.parametrize("year", ["", "2027"])
def test_the_day_on_which_one_season_ends_and_the_next_begins_is_the_next_ones(year):
    data = house(f"6.1.{year};1.2.{year}", f"1.2.{year};1.3.{year}")
    first, second = read(data).haeuser[0].saisons
    assert first.covers(date(2027, 1, 31))
    assert (first.covers(date(2027, 2, 1)), second.covers(date(2027, 2, 1))) == (False, True)


def test_an_overlap_is_found_across_files():
    assert "row 2 (datei1)" in str(refusal(house("1.1.;1.6."), house("1.5.;31.12.")))


def test_namesakes_in_two_towns_are_two_houses():
    rows = (f"Zur Post;{town};1.1.;31.12.;50;48" for town in ("Dresden", "Kassel"))
    assert len(read(lines(LODGING, *rows)).haeuser) == 2


@pytest.mark.parametrize("period", ["1.5.2027;30.4.2027", "1.5.2027;31.10."])
def test_a_dated_season_needs_an_end_with_a_year_after_its_start(period):
    assert faulty_cells(house(period)) == [(2, "bis")]


def test_what_holds_for_the_house_may_stand_once_but_not_differ():
    header, winter, summer = LODGING + ";art", "H;Bonn;1.1.;1.5.;9;48;", "H;Bonn;2.5.;1.9.;9;48;"
    assert read(lines(header, winter, summer + "Hotel")).haeuser[0].art == "hotel"
    assert faulty_cells(lines(header, winter + "Hostel", summer + "Hotel")) == [(3, "art")]


def test_one_coach_cannot_have_two_prices():
    rows = ("Bus;Kassel;49;600;200;2", "Bus;Kassel;30;500;200;2", "bus;Kassel;49;650;200;2")
    assert faulty_cells(lines(COACHES, *rows)) == [(4, "name")]


@st.composite
def seasons(draw):
    first = draw(st.dates(date(2027, 1, 1), date(2028, 6, 1)))
    last, dated = first + timedelta(draw(st.integers(0, 200))), draw(st.booleans())
    von, bis = (
        Stichtag(tag=day.day, monat=day.month, jahr=day.year if dated else None)
        for day in (first, last)
    )
    return Saison(von=von, bis=bis, betten=1, preis=1, fundstelle=Fundstelle(name="x"))


@settings(max_examples=30)
@given(st.lists(seasons(), min_size=2, max_size=3))
def test_an_overlap_is_found_exactly_when_some_night_has_two_seasons(saisons):
    nights = (date(2027, 1, 1) + timedelta(n) for n in range(731))
    twice = any(sum(saison.covers(night) for saison in saisons) > 1 for night in nights)
    assert bool(overlaps(saisons)) == twice
