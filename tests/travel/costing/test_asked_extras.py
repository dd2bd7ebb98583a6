"""What a request asks of a house that charges for it."""

import pytest

from tests.travel import trips
from tests.travel.costing import sound
from tests.travel.costing.test_terms import cost, rates, request
from tests.travel.trips import regel
from travel.catalog.rule_words import group_kind
from travel.model.asked import Sonderwunsch


async def test_a_charge_that_every_group_pays_meets_the_must_for_it():
    katalog = rates(regel("zuschlag", 8, "person", posten="Bettwäsche"))
    planned = await sound.draft(request(extras=(Sonderwunsch(name="Bettwäsche"),)), katalog)
    assert planned.kalkulation.einkauf == 3160
    assert {one.stand for one in planned.abgleich} == {"erfuellt"}


@pytest.mark.parametrize(
    ("words", "is_charged"),
    [
        ("Bettwäsche bringen wir selbst mit.", False),
        ("Wir haben eigene Bettwäsche, brauchen aber Handtücher.", False),
        ("We bring our own bed linen.", False),
        ("Wir bringen keine Bettwäsche mit.", True),
        ("Handtücher bringen wir mit, Bettwäsche hätten wir gern.", True),
        ("Wir kommen im eigenen Bus und brauchen Bettwäsche.", True),
    ],
)
async def test_linen_that_the_group_brings_is_not_charged(words, is_charged):
    katalog = rates(regel("zuschlag", 8, "person", bei="Bettwäsche"))
    wish = trips.wunsch("merkmal", wert="bettwaesche", wortlaut=words)
    assert await cost(katalog, anforderungen=(wish,)) == 3000 + 160 * is_charged


@pytest.mark.parametrize("word", ["Kindergärten", "Kindertagesstätten", "Kitas"])
def test_a_kindergartens_rate_is_known_in_the_plural(word):
    assert group_kind(word) == "kindergarten"
