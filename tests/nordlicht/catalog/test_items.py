import pytest

from tests.travel.catalog.sheets import lines
from travel.places import resolve_place
from travel.roads.distances import estimate

WEIMAR, DRESDEN, HAMBURG = map(resolve_place, ("Weimar", "Dresden", "Hamburg"))
ITEMS = (
    *(f"Stadtführung;{town}" for town in ("Weimar", "Dresden", "Hamburg", "Kassel")),
    "Skipass 1 Tag;Oberstdorf",
    "Skipass 5 Tage;Oberstdorf",
    "Miniatur Wunderland Eintritt;Hamburg",
    "Dampfer Dresden–Pillnitz;Dresden",
    "Fähre Helgoland;Cuxhaven",
)


def sheet(*items):
    return [("programm.csv", lines("name;ort;preis;je", *(f"{one};9;person" for one in items)))]


def shown(items):
    return [f"{item.name};{item.ort.name}" for item in items]


@pytest.fixture
async def filled(catalog):
    await catalog.import_files(sheet(*ITEMS))
    return catalog


async def test_an_item_is_found_by_its_whole_name_in_any_town(filled):
    found = await filled.items_named(["skipass 5 tage", "Dampfer Dresden-Pillnitz", "Skipass"])
    assert shown(found.programm) == ["Skipass 5 Tage;Oberstdorf", ITEMS[-2]]


async def test_of_namesakes_the_nearest_to_each_stay_is_read(filled):
    found = await filled.items_named(["Stadtführung"], [resolve_place("Erfurt"), DRESDEN])
    assert sorted(shown(found.programm)) == ["Stadtführung;Dresden", "Stadtführung;Weimar"]


@pytest.mark.parametrize(
    ("name", "likeliest"),
    [
        ("Skipas 5 Tage", ("Skipass 5 Tage",)),
        ("Wunderland", ("Miniatur Wunderland Eintritt",)),
        ("Bowling", ()),
        ("???", ()),
    ],
)
async def test_an_unknown_name_gets_the_nearest_names(filled, name, likeliest):
    assert (await filled.nearest_names(name, [WEIMAR]))[:1] == likeliest


async def test_the_search_takes_parts_of_name_and_town_and_puts_the_nearest_first(filled):
    assert shown(await filled.find_items("fuehr", [HAMBURG], 2)) == [ITEMS[2], ITEMS[3]]
    assert shown(await filled.find_items("oberst 5", [HAMBURG])) == [ITEMS[5]]


async def test_the_names_follow_an_import(filled):
    assert not await filled.find_items("Zoo")
    await filled.import_files(sheet("Zoo;Dresden"))
    assert shown(await filled.find_items("Zoo")) == ["Zoo;Dresden"]


async def test_own_rates_and_the_sample_both_have_ferries(catalog):
    [crossing] = estimate(HAMBURG, resolve_place("Helgoland")).ueberfahrten
    assert [one.fundstelle.name for one in await catalog.ferries(crossing)] == [
        "muster-programm.csv"
    ]
    await catalog.import_files(sheet(*ITEMS))
    assert [one.fundstelle.name for one in await catalog.ferries(crossing)] == ["programm.csv"]


async def test_the_samples_items_are_found_and_marked(catalog):
    found = await catalog.items_named(["Stadtführung", "Wartburg"], [WEIMAR])
    assert shown(found.programm) == ["Stadtführung;Weimar", "Wartburg;Eisenach"]
    assert found.muster
