from datetime import date
from decimal import Decimal

import pytest

from tests.travel.trips import anfrage, haus, katalog, muss, saison, trip, wunsch
from travel.model.directives import Klaerung, Vorgaben


def lines(chosen):
    return {line.id: (line.menge, line.einzelpreis) for line in chosen.kalkulation.posten}


def stands(chosen):
    return {verdict.anforderung.kennung: verdict.stand for verdict in chosen.abgleich}


async def stay(*houses, vorgaben=None, **fields):
    return (await trip(anfrage(**fields), katalog(haeuser=houses), vorgaben))[1]


async def test_each_season_has_its_lines_and_each_line_its_row():
    _, chosen = await trip()
    assert [
        (p.id, p.menge, p.einzelpreis, p.fundstelle.zeile) for p in chosen.kalkulation.posten
    ] == [
        ("unterkunft:2027-04-29", 80, 65, 2),
        ("einzelzimmer:2027-04-29", 8, 15, 2),
        ("ortstaxe:2027-04-29", 84, Decimal("2.5"), 2),
        ("unterkunft:2027-05-01", 40, 72, 3),
        ("einzelzimmer:2027-05-01", 4, 15, 3),
        ("ortstaxe:2027-05-01", 42, Decimal("2.5"), 3),
    ]


async def test_the_day_of_departure_needs_no_season():
    chosen = await stay(haus("Bis Mai", saison((1, 1), (5, 1))))
    assert lines(chosen)["unterkunft:2027-04-29"] == (126, 65)


@pytest.mark.parametrize(
    ("asked", "room_only", "board", "rate"),
    [
        (None, 40, "fruehstueck", 48),
        ("ohne", 40, "ohne", 40),
        ("ohne", None, "fruehstueck", 48),
        ("vollpension", None, "vollpension", 76),
    ],
)
async def test_board_is_breakfast_unless_another_is_asked_for_and_priced(
    asked, room_only, board, rate
):
    chosen = await stay(haus(preis_ohne=room_only), verpflegung=asked)
    assert (chosen.unterkunft.verpflegung, chosen.kalkulation.posten[0].einzelpreis) == (
        board,
        rate,
    )


async def test_children_pay_their_price_and_no_city_tax_and_adults_take_the_free_places():
    house = haus(preis_kind=30, kind_bis_alter=14, ortstaxe=2, freiplatz_ab=21)
    chosen = await stay(house, kinder=37, kinder_alter=14, einzelzimmer=0)
    assert lines(chosen) == {
        "unterkunft:2027-04-29": (5 * 3, 65),
        "freiplatz:2027-04-29": (2 * 3, -65),
        "kinder:2027-04-29": (37 * 3, 47),
        "ortstaxe:2027-04-29": (5 * 3, 2),
    }


async def test_a_larger_class_is_priced_with_more_children_and_not_more_adults():
    house = haus(preis_kind=30, kind_bis_alter=14)
    chosen = await stay(house, kinder=40, kinder_alter=11, einzelzimmer=0)
    prices = [tier.preis_pro_person for tier in chosen.kalkulation.staffeln]
    assert prices == sorted(prices, reverse=True)


@pytest.mark.parametrize("age", [None, 15])
async def test_children_of_unknown_or_higher_age_pay_as_adults(age):
    house = haus(preis_kind=30, kind_bis_alter=14, ortstaxe=2)
    chosen = await stay(house, kinder=37, kinder_alter=age, einzelzimmer=0)
    assert chosen.kalkulation.einkauf == 42 * 3 * (65 + 2)


@pytest.mark.parametrize(("beds_a_room", "asked", "singles"), [(2, 3, 4), (2, 4, 4), (4, 3, 3)])
async def test_an_odd_traveller_among_double_rooms_needs_a_single(beds_a_room, asked, singles):
    chosen = await stay(haus(belegung=beds_a_room), einzelzimmer=asked)
    assert chosen.kalkulation.einzelzimmer == singles


async def test_beds_are_counted_at_the_upper_end_of_a_range_and_priced_at_the_lower():
    small, large = haus("Klein", betten=39, preis=30), haus("Groß", betten=40)
    chosen = await stay(small, large, personen=40, personen_min=35)
    assert chosen.unterkunft.name == "Groß"
    assert chosen.kalkulation.personen == chosen.konditionen.mindestgruppe == 35


@pytest.mark.parametrize(
    ("group", "name"), [("schule", "Hostel"), ("senioren", "Hotel"), ("verein", "Zelt")]
)
async def test_the_kind_of_house_suits_the_group_and_that_is_said(group, name):
    houses = (
        haus("Hotel", art="hotel"),
        haus("Hostel", art="hostel"),
        haus("Zelt", art="camping", preis=9),
    )
    chosen = await stay(*houses, gruppenart=group)
    assert chosen.unterkunft.name == name
    assert any("suit the group" in note.en for note in chosen.annahmen) == (group != "verein")


async def test_several_kinds_that_are_musts_mean_one_of_them():
    houses = haus("Hostel", art="hostel", preis=20), haus("Gasthof", art="gasthof")
    chosen = await stay(*houses, anforderungen=(muss("art", "hotel"), muss("art", "pension")))
    assert chosen.unterkunft.name == "Gasthof"


async def test_stars_are_a_lower_bound():
    houses = haus("Zwei", kategorie="**", preis=20), haus("Vier", kategorie="4 Sterne Superior")
    chosen = await stay(*houses, anforderungen=(muss("kategorie", "3"),))
    assert (chosen.unterkunft.name, stands(chosen)["kategorie:3"]) == ("Vier", "erfuellt")


async def test_accessible_rooms_that_are_counted_go_before_a_cheaper_house_that_is_silent():
    houses = (
        haus("Zu wenige", barrierefreie_zimmer=1, preis=20),
        haus("Unbekannt", preis=30),
        haus("Genug", barrierefreie_zimmer=2),
    )
    chosen = await stay(*houses, barrierefrei=True, rollstuehle=2)
    assert chosen.unterkunft.name == "Genug"
    assert [other.unterkunft.name for other in chosen.alternativen] == ["Unbekannt"]


async def test_what_the_sheet_does_not_say_leaves_a_must_open_and_passes_a_wish_over():
    chosen = await stay(
        haus(), anforderungen=(muss("merkmal", "klavier"), wunsch("merkmal", "sauna"))
    )
    assert (stands(chosen)["merkmal:klavier"], stands(chosen)["merkmal:sauna"]) == (
        "offen",
        "verfehlt",
    )


@pytest.mark.parametrize("must", [muss("merkmal", "klavier"), muss("sonstiges", wortlaut="ruhig")])
async def test_a_confirmation_holds_only_for_its_house(must):
    houses = [haus(f"Haus {n}", preis=40 + n) for n in range(9)]
    word = Klaerung(kennung=must.kennung, stand="bestaetigt", person="Ute", anbieter="Haus 8")
    chosen = await stay(*houses, vorgaben=Vorgaben(klaerungen=(word,)), anforderungen=(must,))
    assert (chosen.unterkunft.name, stands(chosen)[must.kennung]) == ("Haus 8", "bestaetigt")
    assert stands(chosen.alternativen[0])[must.kennung] == "offen"


async def test_a_waived_must_no_longer_shuts_a_house_out():
    word = Klaerung(kennung="art:hotel", stand="verzichtet", person="Ute")
    chosen = await stay(
        haus(art="hostel"),
        vorgaben=Vorgaben(klaerungen=(word,)),
        anforderungen=(muss("art", "hotel"),),
    )
    assert stands(chosen)["art:hotel"] == "verzichtet"


@pytest.mark.parametrize(
    "vorgaben", [Vorgaben(haus="post"), Vorgaben(ohne_haeuser=("Hotel Adler",))]
)
async def test_the_planner_names_or_excludes_a_house(vorgaben):
    chosen = await stay(haus("Hotel Adler", preis=30), haus("Hotel Post"), vorgaben=vorgaben)
    assert chosen.unterkunft.name == "Hotel Post"


async def test_a_day_trip_has_no_house_and_is_no_package():
    chosen = await stay(abreise=date(2027, 4, 29), verkehrsmittel="bahn")
    assert (chosen.unterkunft, chosen.kalkulation.einzelzimmer) == (None, 0)
    assert not chosen.konditionen.pauschalreise
    assert "Meals" in [note.en for note in chosen.nicht_enthalten]
