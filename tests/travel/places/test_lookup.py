import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.gazetteer.entry import curated, listed
from travel.messages import BadInput
from travel.places import (
    by_postcode,
    distinct_name,
    find_places,
    likeliest,
    resolve_place,
    written_name,
)
from travel.places.extract import table, treffer


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("Frankfurt am Main", "Frankfurt|Frankfurt/Main|Frankfurt a. M.|FRANKFURT (MAIN)|Ffm"),
        ("Frankfurt (Oder)", "Frankfurt/Oder|Frankfurt an der Oder|Frankfurt/O."),
        ("Halle (Saale)", "Halle|Halle/Saale|Halle a. d. Saale|Halle/S."),
        ("Neustadt an der Weinstraße", "Neustadt a.d. Weinstrasse|Neustadt/Wstr."),
        ("Weiden in der Oberpfalz", "Weiden i.d.OPf."),
        ("München", "Muenchen|Munich|Munchen|" + unicodedata.normalize("NFD", "München")),
        ("Gießen", "Giessen|GIESSEN"),
        ("Sankt Peter-Ording", "St. Peter-Ording|St.Peter Ording"),
        ("Danzig", "Gdańsk|Gdansk"),
        ("Mailand", "Milan|Milano"),
        ("Barcelona", "barcelona"),
        ("Bayerischer Wald", "Bayerischen Wald|Bavarian Forest"),
        ("Rügen", "Insel Rügen|Ruegen"),
    ],
)
def test_every_usual_spelling_finds_the_place_under_its_german_name(name, spellings):
    assert {likeliest(find_places(one)).name for one in spellings.split("|")} == {name}


@pytest.mark.parametrize("name", ["Neustadt", "Friedberg", "Bergen"])
def test_namesakes_of_like_weight_are_not_guessed(name):
    assert likeliest(find_places(name)) is None
    with pytest.raises(BadInput, match="ambiguous"):
        resolve_place(name)


def test_munster_does_not_become_muenster():
    assert "Münster" not in {one.ort.name for one in find_places("Munster")}


def test_the_word_oder_is_not_the_river():
    assert find_places("Frankfurt oder") == ()


@pytest.mark.parametrize(
    ("text", "name", "bundesland"),
    [
        ("01067", "Dresden", "SN"),
        ("D-34117 Kassel", "Kassel", "HE"),
        ("23730 Neustadt", "Neustadt in Holstein", "SH"),
        ("Neustadt, Sachsen", "Neustadt in Sachsen", "SN"),
        ("Bergen auf Rügen", "Bergen auf Rügen", "MV"),
        ("Hamburg-Altona", "Hamburg", "HH"),
        ("Berlin-Mitte", "Berlin", "BE"),
        ("Dresden-Neustadt", "Dresden", "SN"),
        ("A-6020 Innsbruck", "Innsbruck", None),
        ("im Spreewald", "Spreewald", "BB"),
        ("Tölz", "Bad Tölz", "BY"),
    ],
)
def test_a_postcode_or_a_qualifier_settles_the_place(text, name, bundesland):
    ort = resolve_place(text)
    assert (ort.name, ort.bundesland) == (name, bundesland)


def test_two_cities_with_a_hyphen_are_no_district():
    with pytest.raises(BadInput):
        resolve_place("Kassel-Dresden")


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("freiburg", "Freiburg"),
        ("87435 Kempten", "Kempten"),
        ("Waren (Müritz)", "Waren (Müritz)"),
        ("Wittenberg", "Wittenberg"),
        ("Frankfurt a. M.", "Frankfurt am Main"),
        ("Munich", "München"),
        ("Weimar (Thüringen)", "Weimar"),
        ("Tölz", "Bad Tölz"),
    ],
)
def test_a_german_name_stays_as_long_as_it_was_written(words, name):
    assert written_name(resolve_place(words), words) == name


def test_a_postcode_leads_to_the_municipality_not_to_its_hamlets():
    assert [one.ort.name for one in by_postcode("57319")] == ["Bad Berleburg"]


def test_a_postcode_that_contradicts_the_name_is_refused():
    with pytest.raises(BadInput):
        resolve_place("01067 Kassel")


@pytest.mark.parametrize("name", ["Sachsen", "Wales", "Italien"])
def test_a_country_is_not_taken_for_a_village_of_its_name(name):
    with pytest.raises(BadInput, match="whole country or state"):
        resolve_place(name)


def test_a_misspelt_name_is_refused_with_a_suggestion():
    with pytest.raises(BadInput, match="Do you mean Dresden"):
        resolve_place("Dresdn")


@pytest.mark.parametrize("source", ["names.csv", "regions.csv"])
def test_the_shipped_extract_holds_every_name_of_its_sources(source):
    for row in curated(source):
        for name in filter(None, [row["de"], row["en"], *listed(row["also"])]):
            assert resolve_place(name).name == row["de"]


def test_a_distinct_name_leads_back_to_its_place():
    sample = [treffer(row[0]) for row in list(table("places").starting_with(""))[::100]]
    for one in [*sample, *find_places("Neustadt"), *find_places("Halle")]:
        assert resolve_place(distinct_name(one.ort)) == one.ort


@given(st.text())
def test_any_text_gives_a_place_or_a_refusal(text):
    try:
        assert resolve_place(text).name
    except BadInput as refused:
        assert refused.text.de
