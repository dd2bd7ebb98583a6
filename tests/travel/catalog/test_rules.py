import pytest

from tests.travel.trips import regel
from travel.catalog.rates import Stichtag
from travel.catalog.rule_words import beds_in
from travel.catalog.rules import BadRule, rule_of


@pytest.mark.parametrize(
    ("row", "cells", "column"),
    [
        (("preis", 0, "person_nacht"), {}, "betrag"),
        (("preis", -3, "person_nacht"), {}, "betrag"),
        (("zuschlag", 3), {}, "je"),
        (("zuschlag", 3, "km"), {}, "je"),
        (("zuschlag", 3, "tag", "bus"), {"bis_alter": 12}, "bis_alter"),
        (("zuschlag", 45, "stunde", "bus"), {"posten": "Überstunde"}, "ab_stunden"),
        (("mindestpersonen", 12, "person_nacht"), {"ab_personen": 20}, "betrag"),
        (("zuschlag", 3, "person"), {"ab_alter": 12, "bis_alter": 6}, "bis_alter"),
        (("zuschlag", 3, "person"), {"von": Stichtag(monat=5, tag=1)}, "bis"),
    ],
)
def test_a_rule_that_cannot_be_priced_is_refused_at_its_column(row, cells, column):
    with pytest.raises(BadRule) as refusal:
        regel(*row, **cells)
    assert refusal.value.column == column


@pytest.mark.parametrize(
    ("words", "beds"),
    [
        *(("DZ zur Einzelnutzung", 1), ("Zweibettzimmer", 2), ("4-Bett-Zimmer", 4)),
        *(("12-Bett-Zimmer", 12), ("Schlafsaal", 0), ("EZ oder DZ", None), ("Bettwäsche", None)),
    ],
)
def test_a_kind_of_room_is_read_from_its_words(words, beds):
    assert beds_in(words) == beds


def test_a_stored_rule_reads_back_as_itself():
    rule = regel("zuschlag", 45, "stunde", "bus", posten="Je angefangene Stunde ab der 9. Stunde")
    assert (rule.ab_stunden, rule.takt) == (8, 60)
    assert rule_of("bus", rule.model_dump(exclude_defaults=True), rule.fundstelle) == rule
