from datetime import date

import pytest

from tests.travel.trips import anfrage, bahntarif, haus, katalog, trip, wunsch
from travel.costing import pick
from travel.model.directives import Vorgaben
from travel.model.preference import Vorliebe

RATES = katalog(
    haeuser=(
        haus("Hostel", art="hostel", preis=30),
        haus("Hotel", art="hotel", kategorie="3"),
        haus("Saunahof", art="gasthof", merkmale=("sauna",), preis=60),
    )
)


def open_request(**fields):
    return anfrage(**{"verkehrsmittel": None, "verpflegung": None} | fields)


def stored(thema, bevorzugt=None, vermeidet=None):
    return {
        thema: Vorliebe(thema=thema, bevorzugt=bevorzugt, vermeidet=vermeidet, wortlaut="wie immer")
    }


def outline(chosen):
    stay = chosen.unterkunft
    return {stay.name, stay.verpflegung, chosen.transport.verkehrsmittel} | {
        item.name for item in chosen.programm
    }


@pytest.mark.parametrize(
    ("preference", "change"),
    [
        (stored("verkehrsmittel", "bahn", "bus"), "bahn"),
        (stored("verkehrsmittel", vermeidet="bus"), "bahn"),
        (stored("verkehrsmittel", "flug", "bus"), "bahn"),
        (stored("verpflegung", "halbpension"), "halbpension"),
        (stored("art", "hotel"), "Hotel"),
        (stored("art", vermeidet="jugendherberge"), "Hotel"),
        (stored("kategorie", "3"), "Hotel"),
        (stored("merkmal", "sauna"), "Saunahof"),
        (stored("programm", "stadtfuehrung"), "Stadtführung"),
    ],
)
async def test_each_kind_of_preference_changes_the_draft_and_is_given_as_the_reason(
    preference, change
):
    _, plain = await trip(open_request(), RATES)
    _, chosen = await trip(open_request(), RATES, vorlieben=preference)
    assert outline(chosen) - outline(plain) == {change}
    assert chosen.kalkulation.gesamtpreis > plain.kalkulation.gesamtpreis
    assert "stored preference “wie immer”" in chosen.begruendung[0].en


async def test_the_coach_is_taken_for_a_preference_where_rail_is_cheaper():
    rates = katalog(bahntarife=(bahntarif(preis=10),))
    _, chosen = await trip(open_request(), rates, vorlieben=stored("verkehrsmittel", "bus", "bahn"))
    assert chosen.transport.verkehrsmittel == "bus"


@pytest.mark.parametrize(
    "said",
    [
        {"verkehrsmittel": "bus"},
        {"anforderungen": (wunsch("verkehrsmittel", "flug", verneint=True),)},
    ],
)
async def test_anything_the_request_says_on_a_topic_suspends_its_preferences(said):
    order, chosen = await trip(open_request(**said), vorlieben=stored("verkehrsmittel", "bahn"))
    assert chosen.transport.verkehrsmittel == "bus"
    assert [wish.vorliebe for wish in order.ausgesetzt] == ["verkehrsmittel"]


async def test_one_wish_outranks_any_number_of_preferences():
    request = open_request(anforderungen=(wunsch("merkmal", "sauna"),))
    _, chosen = await trip(
        request, RATES, vorlieben=stored("art", "hotel") | stored("kategorie", "3")
    )
    assert chosen.unterkunft.name == "Saunahof"


async def test_a_preference_goes_before_the_kind_of_house_that_is_only_assumed():
    _, chosen = await trip(
        open_request(gruppenart="schule"), RATES, vorlieben=stored("art", "hotel")
    )
    assert chosen.unterkunft.name == "Hotel"


async def test_preferences_give_way_to_the_budget():
    _, plain = await trip(open_request(), RATES)
    dear = (
        stored("verkehrsmittel", "bahn")
        | stored("programm", "stadtfuehrung")
        | stored("verpflegung", "vollpension")
    )
    _, chosen = await trip(
        open_request(budget_pro_person=plain.kalkulation.preis_pro_person), RATES, vorlieben=dear
    )
    assert outline(chosen) == outline(plain)
    assert {verdict.stand for verdict in chosen.abgleich} == {"verfehlt"}


async def test_a_preference_on_no_topic_is_only_shown():
    _, plain = await trip(open_request(), RATES)
    _, chosen = await trip(open_request(), RATES, vorlieben=stored("sonstiges"))
    assert chosen.kalkulation == plain.kalkulation
    assert [(v.anforderung.wortlaut, v.stand) for v in chosen.abgleich] == [("wie immer", "offen")]


async def test_preferences_about_houses_do_not_touch_a_day_trip():
    order, _ = await trip(open_request(abreise=date(2027, 4, 29)), vorlieben=stored("art", "hotel"))
    assert order.anforderungen == ()


async def test_alternatives_really_differ_and_picking_one_gives_its_price():
    _, chosen = await trip(open_request(), RATES)
    assert [other.unterschied.en.split(":")[0] for other in chosen.alternativen] == [
        "rail instead of coach",
        "Hotel instead of Hostel",
    ]
    for other in chosen.alternativen:
        _, picked = await trip(open_request(), RATES, pick(Vorgaben(), other))
        assert picked.kalkulation.posten == other.kalkulation.posten
