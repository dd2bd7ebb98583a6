from datetime import time

import pytest

from tests.travel.editing.edited import edited, october
from travel.editing import (
    AddExcursion,
    AddItem,
    AddPoint,
    ChangeItem,
    RemoveExcursion,
    RemoveItem,
    SetJourney,
    SetParty,
    SetRate,
    WriteDay,
)
from travel.editing.points import points_of
from travel.messages import BadInput
from travel.model.asked import Grenze
from travel.model.directives import Klaerung, Vorgaben
from travel.model.party import Klasse

TOUR = AddItem(name="Stadtführung Weimar", tag=2, uhrzeit=time(10), personen=20)
SCHOOL = SetParty(
    klassen=[Klasse(name="Schüler", personen=27), Klasse(name="teachers", personen=2)]
)


def test_a_change_leaves_out_what_stays_and_clears_with_none():
    (item,) = edited(TOUR, ChangeItem(item="stadtführung", tag=4, personen=None)).anfrage.programm
    assert (item.datum, item.uhrzeit, item.personen) == (october(14), time(10), None)


def test_a_time_of_day_replaces_the_hour():
    (item,) = edited(TOUR, ChangeItem(item=1, tageszeit="abend")).anfrage.programm
    assert (item.uhrzeit, item.tageszeit) == (None, "abend")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (AddItem(name="Oper", datum=october(18)), "runs from 11 Oct 2027 to 17 Oct 2027"),
        (AddItem(name="Oper", tag=8), "no day 8"),
        (AddItem(name="Oper", tag=1, datum=october(11)), "not both"),
        (AddItem(name="Oper", personen=46), "only 45"),
        (AddItem(name="Oper", klasse="Kinder"), "the classes are"),
        (AddItem(name="Oper", ort="Dresdn"), "Do you mean Dresden"),
        (RemoveItem(item=2), "1. Stadtführung Weimar"),
        (WriteDay(tag=9, text="Frei"), "no day 9"),
        (SetParty(freiplaetze=45), "Someone has to pay"),
        (SetParty(klassen=[Klasse(name="Chor", personen=19)]), "only 19"),
        (SetRate(waehrung="chf", kurs=1), "no limit"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_cause(edit, cause):
    with pytest.raises(BadInput, match=cause):
        edited(TOUR, edit)


def test_a_contradiction_that_was_there_before_does_not_bar_other_edits():
    trip = edited(TOUR, programm=[{"name": "Oper", "datum": october(30)}])
    assert [item.name for item in trip.anfrage.programm] == ["Oper", "Stadtführung Weimar"]


def test_a_class_is_known_by_its_name_in_either_language():
    request = edited(SCHOOL, AddItem(name="Skipass", klasse="Pupils")).anfrage
    assert [(one.name, one.begleitung) for one in request.klassen] == [
        ("schueler", False),
        ("lehrkraefte", True),
    ]
    assert (request.personen, request.programm[0].klasse) == (29, "schueler")


def test_a_days_text_is_kept_in_part_and_goes_when_it_is_empty():
    written = [WriteDay(tag=2, titel="Goethe"), WriteDay(tag=2, text="Ein Tag im Park.")]
    (day,) = edited(*written).vorgaben.tagestexte
    assert (day.titel, day.text) == ("Goethe", "Ein Tag im Park.")
    assert edited(*written, WriteDay(tag=2, titel="", text=None)).vorgaben.tagestexte == ()


def test_an_excursion_is_added_once_and_removed_by_its_town():
    outing = AddExcursion(ort="Erfurt", tag=3)
    assert [one.datum for one in edited(outing, outing).anfrage.ausfluege] == [october(13)]
    assert edited(outing, RemoveExcursion(excursion="Erfurt")).anfrage.ausfluege == ()


def test_the_journey_replaces_what_was_directed_before():
    before = Vorgaben(abfahrt_ab=time(9), rueckfahrt_ab=time(15), zustiege=("Peine",))
    trip = edited(SetJourney(abfahrt=time(7), zustiege=["Hannover"]), vorgaben=before)
    assert (trip.anfrage.abfahrt, trip.anfrage.zustiege) == (time(7), ("Hannover",))
    assert trip.vorgaben == Vorgaben(rueckfahrt_ab=time(15))


def test_a_rate_makes_a_foreign_limit_comparable():
    trip = edited(
        SetRate(waehrung="chf", kurs="1.05"), grenzen=[Grenze(betrag=400, waehrung="CHF")]
    )
    assert trip.anfrage.grenzen[0].euro == 420


@pytest.mark.parametrize(
    ("word", "stand"),
    [
        (None, "offen"),
        ({"stand": "verzichtet"}, "verzichtet"),
        ({"stand": "bestaetigt", "antwort": "Gern."}, "beantwortet"),
        ({"stand": "bestaetigt", "preis": 20}, "geplant"),
    ],
)
def test_a_point_is_open_until_the_planner_speaks(word, stand):
    words = [Klaerung(kennung="sonstiges:Hund im Bus?", person="paula", **word)] if word else []
    trip = edited(AddPoint(wortlaut="Hund im Bus?"), vorgaben=Vorgaben(klaerungen=words))
    (point,) = points_of(trip.anfrage, trip.vorgaben, None)
    assert (point.id, point.wortlaut, point.stand) == ("p1", "Hund im Bus?", stand)
