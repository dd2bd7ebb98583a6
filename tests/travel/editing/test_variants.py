from datetime import date

import pytest

from tests.travel.editing.edited import edited, october
from tests.travel.trips import HEUTE
from travel.editing import AddItem, AddStop, AddVariant, ChangeVariant, RemoveVariant, WriteDay
from travel.editing.copying import copied, next_time
from travel.messages import BadInput
from travel.model.directives import Klaerung, Vorgaben

PRAG = AddVariant(ziel="Prag")
TOUR = AddItem(name="Stadtführung Prag", tag=2, variante="Prag")


def test_a_variant_is_named_after_what_differs():
    trip = edited(PRAG, AddVariant(anreise=october(18), verkehrsmittel="bahn"))
    assert [one.name for one in trip.anfrage.varianten] == ["Prag", "18.10.2027, Bahn"]


def test_an_edit_of_a_variant_leaves_the_leading_one_alone():
    trip = edited(PRAG, TOUR, AddStop(ort="Pilsen", naechte=2, move_end=True, variante="prag"))
    assert trip.anfrage.model_copy(update={"varianten": ()}) == edited().anfrage
    prag = trip.request("Prag")
    assert [(stop.ort, stop.naechte) for stop in prag.stationen] == [("Prag", 6), ("Pilsen", 2)]
    assert (prag.abreise, prag.programm[0].datum) == (october(19), october(12))


def test_a_variants_items_move_with_its_own_dates_and_with_the_requests():
    trip = edited(PRAG, TOUR, ChangeVariant(variante="Prag", anreise=october(18)))
    assert trip.request("Prag").programm[0].datum == october(19)
    trip = edited(PRAG, TOUR).asking(anreise=october(4), abreise=october(10))
    assert trip.request("Prag").programm[0].datum == october(5)


def test_a_days_text_follows_its_variants_name_and_goes_with_it():
    edits = (PRAG, WriteDay(tag=1, text="Ahoj", variante="Prag"))
    (text,) = edited(*edits, ChangeVariant(variante="Prag", name="Moldau")).vorgaben.tagestexte
    assert text.variante == "Moldau"
    assert edited(*edits, RemoveVariant(variante="Prag")).vorgaben.tagestexte == ()


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([AddVariant(name="B")], "must differ"),
        ([AddVariant(verkehrsmittel="bus")], "must differ"),
        ([PRAG, PRAG], "twice"),
        ([AddVariant(anreise=date(2026, 1, 1))], "past"),
        ([AddVariant(abreise=october(1))], "last day"),
        ([AddVariant(ziel=town) for town in ("Prag", "Jena", "Gotha", "Erfurt")], "at most 4"),
        ([AddItem(name="Oper", tag=7), AddVariant(abreise=october(13))], "13.10.2027: “Oper”"),
        ([TOUR], "does not name"),
    ],
)
def test_an_impossible_variant_is_refused(edits, cause):
    with pytest.raises(BadInput, match=cause):
        edited(*edits)


def test_a_copy_has_every_day_a_year_later_and_nothing_that_suppliers_said():
    words = [Klaerung(kennung=s, stand=s, person="paula") for s in ("bestaetigt", "verzichtet")]
    directed = Vorgaben(aufschlag=12, klaerungen=words, ohne_posten=("unterkunft:2027-10-11",))
    trip = edited(PRAG, TOUR, AddItem(name="Oper", tag=3), vorgaben=directed)
    first = next_time(trip.anfrage, HEUTE)
    request, vorgaben = copied(trip.anfrage, trip.vorgaben, first, HEUTE)
    days = (request.anreise, request.varianten[0].programm[0].datum, request.programm[0].datum)
    assert days == (date(2028, 10, 9), date(2028, 10, 10), date(2028, 10, 11))
    kept = {"klaerungen": words[1:], "ohne_posten": ("unterkunft:2028-10-09",)}
    assert vorgaben == Vorgaben(aufschlag=12, **kept)
