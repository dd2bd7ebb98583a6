import random

import pytest

from tests.travel.editing.edited import edited, october
from travel.briefing import contradictions
from travel.editing import AddItem, AddStop, ChangeStop, RemoveStop
from travel.editing.applying import applied
from travel.messages import BadInput, Refused

ROUND = (AddStop(ort="Leipzig", naechte=2), AddStop(ort="Dresden", naechte=2))
OPERA = AddItem(name="Semperoper", ort="Dresden", datum=october(16))


def stops(trip):
    return [(stop.ort, stop.naechte) for stop in trip.anfrage.stationen], trip.anfrage.abreise.day


@pytest.mark.parametrize(
    ("edit", "towns", "last"),
    [
        (ChangeStop(stop=1), [("Weimar", 2), ("Leipzig", 2), ("Dresden", 2)], 17),
        (ChangeStop(stop=1, naechte=1), [("Weimar", 1), ("Leipzig", 3), ("Dresden", 2)], 17),
        (ChangeStop(stop=3, naechte=4), [("Weimar", 1), ("Leipzig", 1), ("Dresden", 4)], 17),
        (
            ChangeStop(stop=3, naechte=4, move_end=True),
            [("Weimar", 2), ("Leipzig", 2), ("Dresden", 4)],
            19,
        ),
        (
            ChangeStop(stop="Dresden", position=1),
            [("Dresden", 2), ("Weimar", 2), ("Leipzig", 2)],
            17,
        ),
        (RemoveStop(stop="Leipzig"), [("Weimar", 4), ("Dresden", 2)], 17),
        (RemoveStop(stop=1, move_end=True), [("Leipzig", 2), ("Dresden", 2)], 15),
    ],
)
def test_the_dates_stay_unless_the_end_may_move(edit, towns, last):
    trip = edited(*ROUND, edit)
    assert stops(trip) == (towns, last)
    assert trip.anfrage.ziel == towns[0][0]


def test_a_stop_that_leaves_another_no_night_is_refused():
    with pytest.raises(BadInput, match="6 nights"):
        edited(*ROUND, AddStop(ort="Jena", naechte=4))


def test_a_day_trip_gains_a_night_by_its_first_stop():
    assert stops(edited(AddStop(ort="Weimar"), abreise=october(11))) == ([("Weimar", 1)], 12)


def test_nights_that_did_not_add_up_can_be_mended():
    wrong = [{"ort": "Weimar", "naechte": 2}, {"ort": "Leipzig", "naechte": 2}]
    trip = edited(ChangeStop(stop=2, naechte=4), stationen=wrong)
    assert stops(trip) == ([("Weimar", 2), ("Leipzig", 4)], 17)


def test_an_item_moves_with_its_stop_and_goes_with_it():
    (item,) = edited(*ROUND, OPERA, ChangeStop(stop=3, position=1)).anfrage.programm
    assert item.datum == october(12)
    trip = edited(*ROUND, OPERA, RemoveStop(stop=3))
    assert trip.anfrage.programm == ()
    assert "Removed “Semperoper”." in [said.en for said in trip.done]


def test_a_house_is_named_for_its_town_alone():
    trip = edited(*ROUND, ChangeStop(stop=2, haus="Thomashof"))
    assert [(one.ort, one.name) for one in trip.vorgaben.haeuser] == [("Leipzig", "Thomashof")]


def test_no_series_of_edits_makes_a_trip_that_contradicts_itself():
    chance, trip, done = random.Random(7), edited(*ROUND, OPERA), 0
    for _ in range(300):
        stop, position, nights = (chance.randint(1, 4) for _ in range(3))
        town, move_end = chance.choice(["Jena", "Gotha", "Dresden"]), chance.random() < 0.3
        edit = chance.choice(
            [
                AddStop(ort=town, naechte=nights, position=position, move_end=move_end),
                ChangeStop(stop=stop, naechte=nights, position=position, move_end=move_end),
                RemoveStop(stop=stop, move_end=move_end),
            ]
        )
        try:
            after = applied(trip, [edit])
        except (BadInput, Refused):
            continue
        assert contradictions(after.anfrage) == []
        if not move_end and len(after.anfrage.stationen) > 1:
            assert after.anfrage.abreise == trip.anfrage.abreise
        trip, done = after, done + 1
    assert done > 100
