from decimal import Decimal

import pytest

from tests.travel.costing.sound import draft, refusal
from tests.travel.trips import anfrage, haus, katalog, wunsch
from travel.model.asked import Grenze
from travel.model.directives import Klaerung, Vorgaben, Zusatzposten

HOUSES = katalog(haeuser=(haus("Einfach", preis=40), haus("Fein", preis=60, merkmale=("sauna",))))


def limited(**limit):
    return anfrage(anforderungen=(wunsch("merkmal", "sauna"),), grenzen=(Grenze(**limit),))


@pytest.mark.parametrize(
    ("limit", "house"),
    [
        ({"betrag": 91, "teil": "unterkunft", "je": "person_nacht"}, "Fein"),
        ({"betrag": 90, "teil": "unterkunft", "je": "person_nacht"}, "Einfach"),
        ({"betrag": 1, "teil": "programm"}, "Fein"),
        ({"betrag": 270, "waehrung": "CHF", "kurs": Decimal("1.05")}, "Fein"),
        ({"betrag": 250, "waehrung": "CHF", "kurs": Decimal("1.05")}, "Einfach"),
    ],
)
async def test_a_limit_for_a_part_or_in_another_currency_is_kept(limit, house):
    assert (await draft(limited(**limit), HOUSES)).unterkunft.name == house


async def test_a_limit_that_cannot_be_kept_is_named_with_the_one_that_can():
    result = await refusal(limited(betrag=150, teil="unterkunft"), HOUSES)
    assert result.hindernisse[0].text.en == (
        "The budget of €150.00 a person for the lodging is not enough: "
        "the cheapest trip costs €201.53."
    )
    raised = next(way for way in result.auswege if "budget" in way.text.en)
    assert (await draft(raised.anfrage, HOUSES)).unterkunft.name == "Einfach"


async def test_a_limit_without_a_rate_blocks_even_if_it_is_confirmed():
    request = limited(betrag=250, waehrung="CHF")
    word = Klaerung(kennung="sonstiges:grenze:reise:person:CHF", stand="bestaetigt", person="anna")
    await draft(request, HOUSES, Vorgaben(klaerungen=(word,)), blocks=["grenze"])
    waiver = word.model_copy(update={"stand": "verzichtet"})
    assert (await draft(request, HOUSES, Vorgaben(klaerungen=(waiver,)))).unterkunft.name == "Fein"


async def test_an_own_line_that_breaks_the_budget_is_named_and_the_first_way_out_removes_it():
    tip, guide = Zusatzposten(text="Trinkgeld", preis=50), Zusatzposten(text="Leitung", preis=900)
    result = await refusal(
        anfrage(budget_pro_person=240), vorgaben=Vorgaben(zusatzposten=(tip, guide))
    )
    assert result.hindernisse[0].posten == ("zusatz:Leitung",)
    assert "“Leitung” (€900.00)" in result.hindernisse[0].text.en
    assert result.auswege[0].vorgaben.zusatzposten == (tip,)
