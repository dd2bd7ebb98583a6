"""A request whose parts change, contradict each other, or form a variant."""

from datetime import date

import pytest

from tests.travel.costing.sound import refusal
from tests.travel.trips import LEIPZIG, WEIMAR, anfrage, auftrag, round_trip, station, wunschpunkt
from travel.briefing import as_request, contradictions, in_step, variant_briefs
from travel.model.asked import Abwandlung
from travel.model.directives import Vorgaben
from travel.model.party import Klasse
from travel.model.request import Anfrage

TOUR = wunschpunkt(datum=date(2027, 4, 30))
PUPILS = Klasse(name="schueler", personen=40)


def after(before, **changes):
    before = in_step(Anfrage(), before)
    return in_step(before, before.model_copy(update=changes))


def test_a_single_stay_follows_the_dates_and_a_day_trip_has_none():
    assert [s.naechte for s in after(anfrage(), abreise=date(2027, 5, 4)).stationen] == [5]
    assert after(anfrage(), abreise=date(2027, 4, 29)).stationen == ()


def test_items_move_with_the_trip_but_not_with_an_earlier_start():
    moved = after(anfrage(programm=(TOUR,)), anreise=date(2027, 5, 6), abreise=date(2027, 5, 9))
    assert moved.programm[0].datum == date(2027, 5, 7)
    assert after(anfrage(programm=(TOUR,)), anreise=date(2027, 4, 28)).programm == (TOUR,)


def test_a_new_head_count_keeps_the_escorts_and_whoever_takes_part():
    classes = (PUPILS, Klasse(name="lehrkraefte", personen=2, begleitung=True))
    items = tuple(wunschpunkt(personen=n) for n in (42, 40, 7))
    changed = after(anfrage(klassen=classes, programm=items), personen=37)
    assert [one.personen for one in changed.klassen] == [35, 2]
    assert [item.personen for item in changed.programm] == [None, 35, 7]


def test_a_new_head_count_asks_where_it_is_not_clear_who_leaves():
    classes = (PUPILS, Klasse(name="erwachsene", personen=2))
    (found,) = contradictions(after(anfrage(klassen=classes), personen=37))
    assert found.text.en.endswith("but 37 are travelling. How many are in each class?")


@pytest.mark.parametrize(
    ("request_", "sentence"),
    [
        (
            round_trip(abreise=date(2027, 5, 4)),
            "add up to 6 nights (Weimar 2, Leipzig 2, Dresden 2)",
        ),
        (anfrage(programm=(wunschpunkt(datum=date(2027, 5, 3)),)), "is set for 3 May 2027, but"),
        (anfrage(programm=(wunschpunkt(personen=43),)), "for 43 people, but there are only 42"),
        (anfrage(programm=(wunschpunkt(klasse="kinder"),)), "is for the class “kinder”"),
    ],
)
async def test_an_impossible_trip_gets_one_sentence_with_its_cause(request_, sentence):
    (obstacle,) = (await refusal(request_)).hindernisse
    assert sentence in obstacle.text.en


def test_a_variant_on_other_dates_keeps_the_programme_and_one_elsewhere_does_not():
    request = in_step(Anfrage(), anfrage(programm=(TOUR,)))
    later = as_request(request, Abwandlung(name="Mai", anreise=date(2027, 5, 13)))
    assert (later.abreise, later.programm[0].datum) == (date(2027, 5, 16), date(2027, 5, 14))
    stays = (station(WEIMAR, 1), station(LEIPZIG, 1))
    elsewhere = as_request(request, Abwandlung(name="Zwei Städte", stationen=stays))
    assert (elsewhere.ziel, elsewhere.abreise, elsewhere.programm) == (
        "Weimar",
        date(2027, 5, 1),
        (),
    )


def test_a_house_that_was_named_binds_only_the_variants_in_its_town():
    variants = (
        Abwandlung(name="Bahn", verkehrsmittel="bahn"),
        Abwandlung(name="Weimar", ziel="Weimar", ziel_punkt=WEIMAR),
    )
    briefs = variant_briefs(auftrag(anfrage(varianten=variants), Vorgaben(haus="Elbblick")))
    assert [(one.variante, one.verkehrsmittel, one.vorgaben.haus) for one in briefs] == [
        ("Bahn", ("bahn",), "Elbblick"),
        ("Weimar", ("eigen",), None),
    ]
