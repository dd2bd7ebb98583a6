"""A wish in free words that names an item of the programme sheet."""

import pytest

from tests.travel.trips import anfrage, katalog, muss, programmpunkt, trip, wunsch
from travel.checks import check
from travel.prose import write

SIGHTS = katalog(
    programm=(
        programmpunkt("Grünes Gewölbe"),
        programmpunkt("Führung durch den Zwinger", preis=200),
        programmpunkt("Eintritt Zwinger Dresden", preis=120),
        programmpunkt("Führung"),
    )
)


@pytest.mark.parametrize(
    ("words", "priced"),
    [
        ("Ein Besuch im Grünen Gewölbe wäre schön.", ["Grünes Gewölbe"]),
        ("Gern den Zwinger und das Grüne Gewölbe", ["Grünes Gewölbe", "Eintritt Zwinger Dresden"]),
        ("Den Zwinger brauchen wir nicht.", []),
        ("Unsere Führung möchte im Grünen sitzen.", []),
    ],
)
async def test_each_sight_that_is_named_is_priced_once(words, priced):
    request = anfrage(anforderungen=(wunsch("sonstiges", wortlaut=words),))
    auftrag, chosen = await trip(request, SIGHTS)
    assert [item.name for item in chosen.programm] == priced
    assert chosen.abgleich[-1].stand == ("erfuellt" if priced else "offen")
    assert not any(befund.blockiert for befund in check(auftrag, chosen, write(auftrag, chosen)))


@pytest.mark.parametrize("demand", [wunsch, muss])
async def test_a_sight_in_the_price_does_not_vouch_for_the_rest_of_its_sentence(demand):
    words = "Wir möchten in den Zwinger und eine Ballonfahrt machen."
    auftrag, chosen = await trip(
        anfrage(anforderungen=(demand("sonstiges", wortlaut=words),)), SIGHTS
    )
    text = write(auftrag, chosen)
    assert [item.name for item in chosen.programm] == ["Eintritt Zwinger Dresden"]
    assert [verdict.stand for verdict in chosen.abgleich[-2:]] == ["erfuellt", "offen"]
    assert "Wie gewünscht" not in text.model_dump_json()
    blocking = [befund.regel for befund in check(auftrag, chosen, text) if befund.blockiert]
    assert blocking == (["muss"] if demand is muss else [])


async def test_an_open_wishs_fragment_is_not_quoted():
    request = anfrage(anforderungen=(wunsch("sonstiges", wortlaut="und grillen gern."),))
    assert "grillen" not in write(*await trip(request)).model_dump_json()
