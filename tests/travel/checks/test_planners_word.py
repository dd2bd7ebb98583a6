"""What only the planner can settle, and what merely informs."""

from datetime import date, time
from decimal import Decimal
from pathlib import Path

import pytest

from tests.travel import trips
from tests.travel.checks.drafts import blocking, changed, draft_of, findings, sound
from travel.model.directives import Klaerung, Vorgaben, Zusatzposten

BY_RAIL = trips.anfrage(verkehrsmittel="bahn")
WIFI = trips.anfrage(anforderungen=(trips.muss("merkmal", "wlan"),))


def word(kennung, stand="bestaetigt", anbieter=None):
    return (Klaerung(kennung=kennung, stand=stand, person="Eva", anbieter=anbieter),)


def test_a_must_that_the_data_cannot_confirm_waits_for_the_planner():
    [befund] = blocking(draft_of(WIFI))
    assert (befund.kennung, befund.anbieter) == ("merkmal:wlan", "Haus Elbblick")


@pytest.mark.parametrize("stand", ["bestaetigt", "verzichtet"])
def test_the_planners_word_settles_it(stand):
    vorgaben = Vorgaben(klaerungen=word("merkmal:wlan", stand, "Haus Elbblick"))
    assert blocking(draft_of(WIFI, vorgaben)) == []


@pytest.mark.parametrize("klaerungen", [(), word("merkmal:wlan", anbieter="Villa Abendrot")])
def test_a_confirmation_counts_only_if_it_was_given_and_for_this_supplier(klaerungen):
    confirmed = draft_of(WIFI, Vorgaben(klaerungen=word("merkmal:wlan")))
    [befund] = blocking(changed(confirmed, "auftrag.vorgaben.klaerungen", klaerungen))
    assert befund.kennung == "merkmal:wlan"


@pytest.mark.parametrize(
    "directive",
    [
        {"anzahlung": Decimal(30)},
        {"restzahlung_tage": 31},
        {"zusatzsaetze": ("Ihre Zimmer haben wir reserviert.",)},
        {"schluss": "Unsere Marge ist knapp."},
        {"zusatzposten": (Zusatzposten(text="Zimmer fest reserviert", preis=Decimal(10)),)},
        {"abholung": "Frankfurt Hbf"},
        {"zustiege": ("Hamburg",)},
    ],
)
def test_the_planner_has_to_stand_by_a_risky_directive(directive):
    [befund] = blocking(draft_of(BY_RAIL, Vorgaben(**directive)))
    assert befund.agent == "planer"
    assert blocking(draft_of(BY_RAIL, Vorgaben(klaerungen=word(befund.kennung), **directive))) == []


@pytest.mark.parametrize(
    ("regel", "asked", "directive", "figure"),
    [
        ("text_zahl", {}, {"zusatzsaetze": ("Die Kaution beträgt 50 €.",)}, "50 €"),
        ("zustieg", {"verkehrsmittel": "bus"}, {"zustiege": ("Frankfrut",)}, "Frankfrut"),
        ("budget", {"budget_pro_person": 200, "budget_ist_grenze": False}, {}, "€200.00"),
        ("gueltigkeit", {"gueltig_bis": date(2027, 6, 1)}, {}, "28 Apr 2027"),
        (
            "absagefrist",
            {"anreise": date(2026, 12, 18), "abreise": date(2026, 12, 20)},
            {},
            "11 Dec",
        ),
        ("feiertag", {"programm": (trips.wunschpunkt(datum=date(2027, 5, 1)),)}, {}, "1 May"),
        (
            "schulferien",
            {"gruppenart": "schule", "anreise": date(2027, 7, 12), "abreise": date(2027, 7, 15)},
            {},
            "HE",
        ),
    ],
)
def test_a_note_informs_without_blocking(regel, asked, directive, figure):
    entwurf = draft_of(trips.anfrage(**asked), Vorgaben(**directive))
    [befund] = findings(entwurf, regel)
    assert figure in befund.text.en
    assert blocking(entwurf) == []


def test_a_long_but_lawful_day_informs():
    request = changed(sound("coach").auftrag.anfrage, "personen", 40)
    entwurf = draft_of(request, roads=trips.FixedRoads(760, 570))
    assert [befund.blockiert for befund in findings(entwurf, "lenkzeit")] == [False, False]


def test_a_night_on_the_road_that_is_charged_as_a_bed_is_worth_a_note():
    entwurf = draft_of(trips.anfrage(verkehrsmittel="bus"), Vorgaben(abfahrt_ab=time(22)))
    [befund] = findings(entwurf, "ankunft")
    assert (befund.blockiert, "30 Apr 2027 03:30" in befund.text.en) == (False, True)
    assert findings(sound("coach"), "ankunft") == []


def test_a_school_trip_in_term_time_needs_no_note():
    assert findings(draft_of(trips.anfrage(gruppenart="schule")), "schulferien") == []


def test_a_missing_standard_form_only_informs():
    assert [befund.blockiert for befund in findings(sound("rail"), "formblatt")] == [False]
    with_form = changed(sound("rail"), "auftrag.veranstalter.formblatt", Path("f.pdf"))
    assert findings(with_form, "formblatt") == findings(sound("day"), "formblatt") == []


def test_the_sample_operators_address_is_worth_a_note_whatever_the_rates():
    renamed = changed(sound("own"), "auftrag.veranstalter.name", "Fördeblick")
    [befund] = findings(renamed, "veranstalter")
    assert not befund.blockiert
    assert befund.text.en.endswith("set: anschrift, email.")
    assert findings(changed(renamed, "muster", True), "veranstalter") == [befund]
