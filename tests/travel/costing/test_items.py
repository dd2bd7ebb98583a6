"""What is promised is priced, and a named item is never replaced."""

import pytest

from tests.travel.costing.sound import draft, excluded, lines, refusal
from tests.travel.trips import anfrage, katalog, muss, programmpunkt, wunsch, wunschpunkt
from travel.model.directives import Klaerung, Vorgaben
from travel.purchase.removal import without_line

SHEET = katalog(
    programm=(
        programmpunkt("DDR Museum", preis=8, je="person"),
        programmpunkt("Pergamon Panorama", preis=6, je="person", merkmale=("museum",)),
        programmpunkt("Skipass 1 Tag", preis=48, je="person"),
        programmpunkt("Skipass 3 Tage", preis=120, je="person"),
        programmpunkt("Stadtführung", max_personen=25),
    )
)


def names(planned):
    return [item.name for item in planned.programm]


async def test_an_item_for_some_is_priced_for_them_and_twice_if_it_is_asked_twice():
    asked = (wunschpunkt("Stadtführung"), wunschpunkt("stadtführung", personen=20))
    priced = lines(await draft(anfrage(programm=asked), SHEET))
    assert (priced["programm:Stadtführung"], priced["programm:Stadtführung:2"]) == (
        (2, 150),
        (1, 150),
    )


@pytest.mark.parametrize(
    ("kind", "words", "served"),
    [
        ("museum", "Wir möchten in ein Museum.", ["Pergamon Panorama"]),
        ("museum", "Am Dienstag Museum", ["Pergamon Panorama"]),
        ("museum", "danach DDR Museum", ["DDR Museum"]),
        ("museum", "unbedingt ins Jüdische Museum", []),
        ("museum", "ins Hygienemuseum", []),
        ("ski", "Skipässe für 3 Tage", ["Skipass 3 Tage"]),
        ("ski", "Skipässe für 2 Tage", []),
        ("ski", "Wir brauchen Skipässe", []),
    ],
)
async def test_no_item_stands_in_for_one_that_the_words_single_out(kind, words, served):
    request = anfrage(anforderungen=(muss("programm", kind, wortlaut=words),))
    assert names(await draft(request, SHEET, blocks=[] if served else ["muss"])) == served


async def test_a_named_item_serves_the_wish_and_is_not_replaced_once_it_is_removed():
    request = anfrage(
        anforderungen=(wunsch("programm", "museum"),), programm=(wunschpunkt("DDR Museum"),)
    )
    whole = await draft(request, SHEET)
    assert names(whole) == ["DDR Museum"]
    request, vorgaben = without_line(request, Vorgaben(), whole, "programm:DDR Museum")
    planned = await draft(request, SHEET, vorgaben)
    assert names(planned) == []
    assert "DDR" not in planned.text.model_dump_json()


async def test_a_named_item_is_not_dropped_to_keep_the_budget():
    request = anfrage(programm=(wunschpunkt("Skipass 3 Tage"),), budget_pro_person=300)
    result = await refusal(request, SHEET)
    assert "without Skipass 3 Tage: €236.00 a person" in [way.text.en for way in result.auswege]


async def test_an_unknown_name_gets_the_nearest_ones():
    result = await refusal(anfrage(programm=(wunschpunkt("DDR Musem"),)), SHEET)
    (obstacle,) = result.hindernisse
    assert (obstacle.nummer, obstacle.vorschlaege) == (1, ("DDR Museum",))
    assert "no item “DDR Musem”. The nearest names are “DDR Museum”." in obstacle.text.en
    assert [way.preis_pro_person for way in result.auswege] == [245, 236]


async def test_a_must_that_is_confirmed_at_a_price_is_charged_and_no_longer_excluded():
    request = anfrage(anforderungen=(muss("programm", "weinprobe"),))
    assert "wine tasting" in excluded(await draft(request, blocks=["muss"]))
    word = Klaerung(
        kennung="programm:weinprobe", stand="bestaetigt", person="anna", preis=15, je="person"
    )
    planned = await draft(request, vorgaben=Vorgaben(klaerungen=(word,)))
    assert planned.kalkulation.einkauf == 8575 + 42 * 15
    assert "wine tasting" not in excluded(planned)


@pytest.mark.parametrize(("means", "line"), [("bahn", "bahn"), ("bus", "bus:tage")])
async def test_removing_the_carriage_leaves_the_group_to_make_its_own_way(means, line):
    request = anfrage(verkehrsmittel=means)
    request, vorgaben = without_line(request, Vorgaben(), await draft(request), line)
    planned = await draft(request, vorgaben=vorgaben)
    assert (planned.transport.verkehrsmittel, planned.kalkulation.einkauf) == ("eigen", 8575)
