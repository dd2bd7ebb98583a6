from datetime import date, time

from tests.travel.prose.drafts import draft, ski_rates, ski_request, three_towns
from tests.travel.trips import (
    DRESDEN,
    LEIPZIG,
    WEIMAR,
    anfrage,
    eingeholt,
    round_trip,
    round_trip_rates,
    station,
    wunschpunkt,
)
from travel.differences.drafts import compare
from travel.model.directives import DIRECTIVES, Tagestext


def differing(old, new):
    return {one.was.en: (one.vorher.en, one.nachher.en) for one in compare(old, new)}


def test_the_same_draft_has_no_difference():
    assert compare(*(draft(three_towns(), round_trip_rates()) for _ in range(2))) == ()


def test_a_moved_item_shows_both_its_days_and_nothing_else():
    old, new = (
        draft(anfrage(programm=(wunschpunkt(datum=day, uhrzeit=time(10)),)))
        for day in (date(2027, 4, 30), date(2027, 5, 1))
    )
    assert differing(old, new) == {
        "Programme": ("Stadtführung (Day 2, 10:00)", "Stadtführung (Day 3, 10:00)")
    }


def test_a_change_in_one_stay_names_its_town():
    stays = (
        station(WEIMAR, 1),
        station(LEIPZIG, 3, verpflegung="fruehstueck"),
        station(DRESDEN, 2),
    )
    found = differing(
        *(draft(r, round_trip_rates()) for r in (round_trip(), round_trip(stationen=stays)))
    )
    assert found["Board, Leipzig"] == ("half board", "breakfast")
    assert "Board, Dresden" not in found
    assert found["Stays"][1] == "Weimar: 1 night; Leipzig: 3 nights; Dresden: 2 nights"
    assert found["Further legs"] == ("Day 3: Weimar – Leipzig", "Day 2: Weimar – Leipzig")


def test_each_classs_price_and_the_extras_are_compared():
    found = differing(*(draft(ski_request(), ski_rates(), aufschlag=rate) for rate in (10, 30)))
    assert {"Price per person, Pupils", "Price per person, Teachers", "Optional extras"} <= set(
        found
    )


def test_variants_that_go_and_changes_within_one_are_shown():
    leipzig, dresden = (request := three_towns()).varianten
    fewer = three_towns(varianten=(leipzig.model_copy(update={"verkehrsmittel": "bus"}),))
    found = differing(*(draft(one, round_trip_rates()) for one in (request, fewer)))
    assert found["Leipzig: Transport"] == ("rail", "coach")
    assert found["Variants"][0].startswith(dresden.name)
    assert "Transport" not in found


def test_a_directive_is_shown_under_its_declared_label_with_the_value_that_held_before():
    own = {
        "aufschlag": 12,
        "tagestexte": (Tagestext(tag=2, text="Ausschlafen"),),
        "angebote": (eingeholt(anfrage(), "programm", 12, leistung="Dampferfahrt"),),
    }
    found = differing(draft(), draft(**own))
    markup, text, quote = (found[DIRECTIVES[name].label.en] for name in own)
    assert markup == ("15", "12")
    assert "Ausschlafen" in text[1]
    assert "Dampferfahrt, €12.00 per person" in quote[1]
