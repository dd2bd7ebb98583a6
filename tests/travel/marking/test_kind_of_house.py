import pytest

from travel.marking import PlainReader
from travel.marking.choice import mended
from travel.marking.notation import parse


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Wir hätten gern ein Hotel mit [board Halbpension].", ["Hotel"]),
        ("Wir möchten ins Hotel.", ["Hotel"]),
        ("Die Rückfahrt beginnt am Hotel.", []),
        ("Letztes Jahr hatten wir ein Hotel.", []),
        ("Wir möchten ein Hotel. Besser: eine [lodging Pension].", ["Pension"]),
    ],
)
def test_a_kind_of_house_that_the_network_passed_over_is_taken(written, expected):
    network = parse(written)
    marked = mended(network, PlainReader().mark(network.text, "request"), "request")
    assert [marked.words(mark) for mark in marked.tagged("lodging")] == expected
