import pytest

from travel.places import resolve_place, taxed_in_eu
from travel.places.extract import table, treffer
from travel.roads import crosses_sea, share_outside_eu
from travel.roads.distances import estimate


def way(von, nach):
    return estimate(resolve_place(von), resolve_place(nach))


@pytest.mark.parametrize(
    ("von", "nach", "crossings"),
    [
        ("Hamburg", "Helgoland", ["Helgoland"]),
        ("Kassel", "Borkum", ["Borkum"]),
        ("Kassel", "Keitum", ["Sylt"]),
        ("Stralsund", "Hiddensee", ["Hiddensee"]),
        ("Köln", "Mallorca", ["Mallorca"]),
        ("München", "Palermo", ["Sizilien"]),
        ("München", "Malta", ["Sizilien", "Malta"]),
        ("Köln", "Dublin", ["Ärmelkanal", "Irische See"]),
        ("Dublin", "Köln", ["Irische See", "Ärmelkanal"]),
        ("London", "Dublin", ["Irische See"]),
        ("Hamburg", "Stockholm", ["Öresund"]),
        ("Berlin", "Stockholm", ["Ostsee"]),
        ("Borkum", "Juist", ["Borkum–Juist"]),
        ("Kassel", "Naxos", ["Náxos"]),
        ("Kassel", "Rügen", []),
        ("Kassel", "Fehmarn", []),
        ("Kassel", "Usedom", []),
        ("Kassel", "Nordfriesland", []),
        ("Kassel", "Kopenhagen", []),
        ("Kassel", "Venedig", []),
        ("Westerland", "Keitum", []),
        ("London", "Edinburgh", []),
        ("Oslo", "Stockholm", []),
    ],
)
def test_the_sea_is_crossed_where_no_road_leads(von, nach, crossings):
    assert [one.name for one in way(von, nach).ueberfahrten] == crossings
    assert crosses_sea(resolve_place(von), resolve_place(nach)) == bool(crossings)


def test_the_coach_drives_only_to_the_port_and_stays_there():
    there, to_port = way("Hamburg", "Helgoland"), way("Hamburg", "Cuxhaven")
    [ferry], [back] = there.ueberfahrten, way("Helgoland", "Hamburg").ueberfahrten
    assert (there.km, there.minuten) == (to_port.km, to_port.minuten)
    assert (ferry.von, ferry.nach_minuten, ferry.mit_bus) == ("Cuxhaven", to_port.minuten, False)
    assert (back.nach, back.nach_minuten) == ("Cuxhaven", 0)


def test_every_island_can_be_reached_from_the_mainland():
    kassel = resolve_place("Kassel")
    places = [treffer(row[0]).ort for row in list(table("places").starting_with(""))[::25]]
    overseas = [ort for ort in places if crosses_sea(kassel, ort)]
    assert len(overseas) > 100
    assert all(estimate(kassel, ort).ueberfahrten for ort in overseas)


def test_the_road_to_copenhagen_goes_round_the_baltic():
    legs = way("Berlin", "Kolding").km + way("Kolding", "Kopenhagen").km
    assert way("Berlin", "Kopenhagen").km == pytest.approx(legs, abs=1)
    assert way("Odense", "Kopenhagen").km < 200


@pytest.mark.parametrize(
    ("von", "nach", "least", "most"),
    [
        ("Kassel", "Wien", 0, 0),
        ("Nizza", "Monaco", 0, 0),
        ("Zürich", "Bern", 100, 100),
        ("Basel", "Lugano", 75, 100),
        ("Kassel", "Zürich", 5, 15),
        ("Stuttgart", "Mailand", 40, 60),
        ("Frankfurt", "New York", 85, 99),
    ],
)
def test_the_share_outside_the_eu_follows_the_way_and_not_its_ends(von, nach, least, most):
    assert least <= share_outside_eu(resolve_place(von), resolve_place(nach)) <= most


def test_only_the_driving_in_britain_is_outside_the_eu():
    assert way("Köln", "London").km_ausserhalb_eu == way("Dover, GB", "London").km


def test_monaco_is_taxed_like_france():
    assert taxed_in_eu(resolve_place("Monaco"))
    assert not taxed_in_eu(resolve_place("Zürich"))
