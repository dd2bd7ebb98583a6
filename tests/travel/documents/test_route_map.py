from itertools import combinations

import numpy as np
import pytest
from lxml import etree

from tests.travel.prose.drafts import draft
from tests.travel.trips import DRESDEN, KASSEL, TUNIS, round_trip, round_trip_rates
from travel.documents.map_frame import Frame
from travel.documents.palette import Palette
from travel.documents.route_map import Inks, route_svg
from travel.prose.variants import trips_of


def test_the_map_names_each_stop_and_no_name_covers_another():
    trips = trips_of(draft(round_trip(), round_trip_rates()))
    svg = etree.fromstring(route_svg(trips, 165, 52, Inks.light(Palette.of("#0f4c5c"))))
    names = [one.text for one in svg.iter("{*}text") if one.get("font-weight") == "600"]
    assert names == ["Weimar", "Leipzig", "Dresden", "Kassel"]
    sides = ("x", "y", "width", "height")
    plates = [[float(one.get(s)) for s in sides] for one in svg.iter("{*}rect") if one.get("rx")]
    for (x, y, width, height), (u, v, wide, high) in combinations(plates, 2):
        assert x + width <= u or u + wide <= x or y + height <= v or v + high <= y


@pytest.mark.parametrize("other", [KASSEL, DRESDEN, TUNIS], ids=lambda place: place.name)
def test_north_is_up_east_is_right_and_every_place_is_in_the_frame(other):
    frame = Frame.around([KASSEL, other], 165, 96)
    here, there = frame.of(KASSEL), frame.of(other)
    towards = (other.laenge - KASSEL.laenge, KASSEL.breite - other.breite)
    assert list(np.sign(there - here)) == list(np.sign(towards))
    assert all(0 < x < 165 and 0 < y < 96 for x, y in (here, there))
