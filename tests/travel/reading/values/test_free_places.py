from datetime import date

import pytest

from tests.travel.marked import given
from travel.mail import typed
from travel.reading import read


@pytest.mark.parametrize(
    ("written", "free"),
    [
        ("[free 1 Freiplatz] für [free die Lehrkräfte]", 1),
        ("einen [free Freiplatz] für die Lehrkräfte", 1),
        ("zwei [free Freiplätze] für die Lehrkräfte", 2),
        ("[free Freiplätze] für die Lehrkräfte", 3),
    ],
)
def test_a_stated_number_of_free_places_beats_the_size_of_their_takers(written, free):
    text, reader = given(f"[heads 27 Schüler] und [heads 3 Lehrkräfte]. Wir brauchen {written}.")
    lesung = read(typed(text, "kundenmail"), date(2026, 12, 15), reader)
    assert lesung.anfrage.freiplaetze == free
