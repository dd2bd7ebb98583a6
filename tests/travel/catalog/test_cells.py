from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.travel.catalog.sheets import COACHES, LODGING, faulty_cells, lines, read, refusal
from travel.catalog.rates import Stichtag
from travel.catalog.sheets.days import stichtag
from travel.catalog.sheets.numbers import money
from travel.messages import BadInput, euros


@pytest.mark.parametrize(
    ("cell", "amount"),
    [
        ("48,50 €", "48.50"),
        ("EUR 48.5", "48.50"),
        ("48,- €", "48.00"),
        ("48 Euro", "48.00"),
        ("1.250,00", "1250.00"),
        ("1.250,-", "1250.00"),
        ("1 250,5", "1250.50"),
        ("1,250.00", "1250.00"),
        ("48.499999999999", "48.50"),
        ("4.85E+01", "48.50"),
        ("inkl.", "0.00"),
    ],
)
def test_an_amount_is_read_as_people_write_it(cell, amount):
    assert str(money(cell, None)) == amount


@pytest.mark.parametrize(
    "cell", ["-5", "48 CHF", "48-55", "ab 48", "6 %", "48,5055", "1.2.3", "NaN", "9" * 40, "1.250"]
)
def test_what_is_not_one_clear_amount_in_euros_is_refused(cell):
    with pytest.raises(BadInput):
        money(cell, None)


@given(st.decimals(0, 999_999, places=2))
def test_every_amount_that_the_product_writes_is_read_back(amount):
    assert money(euros(amount).de, None) == money(euros(amount).en, None) == amount


@pytest.mark.parametrize(("cell", "every"), [("jeder 21.", 21), ("21. Gast", 21), ("keine", None)])
def test_free_places_and_rooms_are_read_as_hotels_word_them(cell, every):
    header = f"{LODGING};freiplatz_ab;barrierefreie_zimmer"
    [saison] = read(lines(header, f"Haus;Dresden;1.1.;31.12.;50;40;{cell};nein")).haeuser[0].saisons
    assert (saison.freiplatz_ab, saison.barrierefreie_zimmer) == (every, 0)


def test_a_bed_for_nothing_is_refused():
    assert faulty_cells(lines(LODGING, "Haus;Dresden;1.1.;31.12.;50;0,00")) == [(2, "preis")]


def test_the_other_amounts_of_a_table_settle_what_a_dot_means():
    rows = ("Bus;Kassel;49;1.250;1.000;1,855", "Bus;Kassel;30;540,00;200;1")
    german = read(lines(COACHES, *rows)).busse[0]
    assert (german.tagessatz, german.km_inklusive) == (1250, 1000)
    assert german.km_preis == Decimal("1.855")
    (problem,) = refusal(lines(COACHES, "Bus;Kassel;49;1.250;200;2")).problems
    assert problem.text.en == "“1.250” is ambiguous. Write 1250 or 1.25."


@pytest.mark.parametrize(
    "cell",
    [
        "01.05.2027",
        "1.5.27",
        "Sa, 01.05.2027",
        "2027-05-01",
        "2027-05-01 00:00:00",
        "1. Mai 2027",
        "01-May-27",
        "May 1, 2027",
        Decimal(46508),
    ],
)
def test_a_day_with_a_year_is_read_in_any_spelling(cell):
    assert stichtag(cell, None) == Stichtag(tag=1, monat=5, jahr=2027)


@pytest.mark.parametrize("cell", ["01.03.", "1.3", "1. März", "01. Mrz", "1 March", "--03-01"])
def test_a_day_without_a_year_recurs(cell):
    assert stichtag(cell, None) == Stichtag(tag=1, monat=3)


@pytest.mark.parametrize(
    "cell", ["31.04.", "29.02.2027", "Ostern", "01.05.207", "Mai 27", "01/05/2027", Decimal("1.1")]
)
def test_an_impossible_or_ambiguous_day_is_refused(cell):
    with pytest.raises(BadInput):
        stichtag(cell, None)


@pytest.mark.parametrize(("bis", "monat"), [("31/10/2027", 5), ("10/31/2027", 1)])
def test_the_other_days_of_a_table_settle_the_order_of_day_and_month(bis, monat):
    katalog = read(lines(LODGING, f"Haus;Dresden;01/05/2027;{bis};50;48"))
    assert katalog.haeuser[0].saisons[0].von.monat == monat


def test_an_empty_supplement_is_not_offered_and_zero_is_free():
    header = LODGING + ";aufpreis_hp;aufpreis_vp;ez_zuschlag;freiplatz_ab"
    saison = read(lines(header, "Haus;Dresden;1.1.;31.12.;50;48;0;;-;0")).haeuser[0].saisons[0]
    assert (saison.aufpreis_hp, saison.aufpreis_vp, saison.ez_zuschlag) == (0, None, None)
    assert saison.freiplatz_ab is None


@pytest.mark.parametrize("stars", ["***", "3 Sterne", "3.0"])
def test_known_words_become_keys_and_others_stay(stars):
    row = f"Haus;Dresden;1.1.;31.12.;50;48;DJH;{stars};Seminarraum, keine Sauna, Sternwarte"
    (haus,) = read(lines(LODGING + ";art;kategorie;merkmale", row)).haeuser
    assert (haus.art, haus.kategorie) == ("jugendherberge", "3")
    assert haus.merkmale == ("tagungsraum", "keine Sauna", "Sternwarte")


@pytest.mark.parametrize("town", ["Dresden", "DRESDEN", "01067 Dresden", "01067", "1067"])
def test_a_town_may_be_given_by_name_or_postcode(town):
    assert read(lines(LODGING, f"Haus;{town};1.1.;31.12.;50;48")).haeuser[0].ort.name == "Dresden"


@pytest.mark.parametrize("cell", ["1.000", "1,000", "1 000 km", "1000.0"])
def test_a_count_never_has_three_decimal_places(cell):
    assert read(lines("name;bis_km;preis", f"Gruppe;{cell};72,00")).bahntarife[0].bis_km == 1000


def test_counts_and_answers_must_make_sense():
    rows = ("A;Kassel;49,5;600;200;1,5;ja", "B;Kassel;0;600;200;1,5;vielleicht")
    assert faulty_cells(lines(COACHES + ";hublift", *rows)) == [
        (2, "sitze"),
        (3, "sitze"),
        (3, "hublift"),
    ]
