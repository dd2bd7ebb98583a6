import pytest

from tests.travel.prose.drafts import draft, section, ski_rates, ski_request, words
from tests.travel.trips import (
    DRESDEN,
    LEIPZIG,
    WEIMAR,
    anfrage,
    muss,
    round_trip,
    round_trip_rates,
    station,
    wunschpunkt,
)
from travel.messages import euros
from travel.model.directives import Klaerung, Zusatzposten
from travel.purchase.removal import without_line


@pytest.mark.parametrize(
    ("line", "promises"),
    [
        ("programm:Stadtführung", ["Stadtführung"]),
        ("bus:tage", ["Reisebus", "Busfahrt", "Fuldatal"]),
        ("unterkunft:2027-04-29", ["Elbblick", "Übernachtung mit", "Ortstaxe"]),
        ("zusatz:Reiseleitung", ["Reiseleitung"]),
    ],
)
def test_a_removed_service_loses_its_sentence_and_its_place_in_the_day(line, promises):
    request = anfrage(verkehrsmittel="bus", programm=(wunschpunkt(),))
    whole = draft(request, zusatzposten=(Zusatzposten(text="Reiseleitung", preis=300),))
    request, vorgaben = without_line(request, whole.auftrag.vorgaben, None, line)
    left = draft(request, **dict(vorgaben))
    promised = left.model_copy(
        update={"text": left.text.model_copy(update={"nicht_enthalten": ()})}
    )
    assert [one for one in promises if one not in words(whole)] == []
    assert [one for one in promises if one in words(promised)] == []


def test_insurance_that_is_included_is_not_also_excluded():
    line = Zusatzposten(text="Reiserücktrittsversicherung", preis=9, je="person")
    assert "ersicherung" in " ".join(draft().text.nicht_enthalten)
    assert "ersicherung" not in " ".join(draft(zusatzposten=(line,)).text.nicht_enthalten)


def test_an_optional_item_has_a_price_of_its_own_and_is_neither_included_nor_excluded():
    entwurf = draft(ski_request(), ski_rates())
    (extra,) = entwurf.kalkulation.extras
    assert "Sauna" not in " ".join((*entwurf.text.leistungen, *entwurf.text.nicht_enthalten))
    assert "Auf Wunsch, gegen Aufpreis: Sauna" in words(entwurf)
    assert f"Sauna: {euros(extra.preis).de} pro Person, bei 10 Personen" in section(
        entwurf, "preis"
    )


def test_each_class_has_its_price_in_the_letter_and_free_places_say_whose_they_are():
    entwurf = draft(ski_request(), ski_rates())
    pupils, teachers = (euros(one.preis).de for one in entwurf.kalkulation.preise)
    assert (
        f"{pupils} (Schülerinnen und Schüler) und {teachers} (Lehrkräfte)"
        in entwurf.text.einleitung
    )
    assert "1 Freiplatz (Lehrkräfte)" in entwurf.text.leistungen


def test_with_singles_for_all_no_supplement_is_named():
    entwurf = draft(anfrage(einzelzimmer=42))
    assert "Einzelzimmer für alle" in entwurf.text.leistungen
    assert "uschlag" not in words(entwurf)


def test_each_stay_has_its_own_board_and_singles():
    stays = (
        station(WEIMAR, 2, verpflegung="fruehstueck"),
        station(LEIPZIG, 2, einzelzimmer=7),
        station(DRESDEN, 2),
    )
    entwurf = draft(round_trip(stationen=stays), round_trip_rates())
    weimar, leipzig, _ = section(entwurf, "verpflegung").splitlines()
    assert weimar.startswith("Weimar: Frühstück")
    assert leipzig.startswith("Leipzig: Halbpension")
    assert "Leipzig: insgesamt 7 Einzelzimmer" in entwurf.text.leistungen


def settled(wortlaut, **word):
    must = muss("sonstiges", wortlaut=wortlaut)
    klaerung = Klaerung(kennung=must.kennung, stand="bestaetigt", person="anna", **word)
    return draft(anfrage(anforderungen=(must,)), klaerungen=(klaerung,))


def test_a_confirmation_with_a_price_is_a_service():
    assert "Probenraum" in settled("Probenraum", preis=200).text.leistungen


def test_an_answer_stands_in_the_letter_and_is_not_taken_for_a_yes():
    entwurf = settled("Darf der Dackel mit?", antwort="Leider nicht.")
    assert entwurf.text.schluss.startswith("Sie schrieben: „Darf der Dackel mit?“ – Leider nicht.")
    assert section(entwurf, "wuensche") is None


def test_an_item_that_is_booked_twice_is_listed_with_its_count():
    assert "Stadtführung (2 ×)" in draft(anfrage(programm=(wunschpunkt(),) * 2)).text.leistungen
