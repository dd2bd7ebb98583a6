"""An offer that was sent."""

from datetime import date

import pytest

from tests.travel.costing.sound import draft
from tests.travel.trips import anfrage, bus, haus, katalog, muss, wunsch, wunschpunkt
from travel.costing import bind
from travel.model.directives import Vorgaben

HOUSES = katalog(
    haeuser=(haus("Freiplatz", preis=50, freiplatz_ab=21, betten=46), haus("Ohne", preis=47))
)


async def changed(until=date(2026, 12, 29), rates=HOUSES, directed=None, **fields):
    sent = await draft(rates=HOUSES)
    assert sent.unterkunft.name == "Freiplatz"
    vorgaben = Vorgaben(zusagen=bind(sent, until), **directed or {})
    return sent, await draft(anfrage(**fields), rates, vorgaben)


@pytest.mark.parametrize(("heads", "tier"), [(37, 1), (41, 1), (44, 2)])
async def test_drop_outs_keep_the_house_and_pay_the_price_of_their_tier(heads, tier):
    assert (await draft(anfrage(personen=37), HOUSES)).unterkunft.name == "Ohne"
    sent, planned = await changed(personen=heads)
    assert (planned.unterkunft.name, planned.kalkulation.gebunden) == ("Freiplatz", True)
    assert planned.kalkulation.preis_pro_person == sent.kalkulation.staffeln[tier].preis_pro_person


async def test_a_dearer_rate_does_not_raise_a_price_that_was_sent():
    dearer = katalog(haeuser=(haus("Freiplatz", preis=52, freiplatz_ab=21),))
    sent, planned = await changed(rates=dearer)
    assert planned.kalkulation.gesamtpreis == sent.kalkulation.gesamtpreis
    assert planned.kalkulation.einkauf > sent.kalkulation.einkauf


async def test_a_house_that_no_longer_fits_gives_way_and_that_is_said():
    _, planned = await changed(personen=47)
    assert (planned.unterkunft.name, planned.kalkulation.gebunden) == ("Ohne", False)
    assert planned.begruendung[0].en == "No longer as in the offer that was sent: Freiplatz."


@pytest.mark.parametrize(
    "change",
    [
        {"programm": (wunschpunkt(),)},
        {"verpflegung": "fruehstueck"},
        {"personen": 20},
        {"directed": {"aufschlag": 20}},
        {"until": date(2026, 12, 14)},
    ],
)
async def test_another_trip_or_a_lapsed_offer_keeps_the_house_but_is_priced_afresh(change):
    _, planned = await changed(**change)
    assert (planned.unterkunft.name, planned.kalkulation.gebunden) == ("Freiplatz", False)


@pytest.mark.parametrize("demand", [wunsch, muss])
async def test_a_house_gives_way_to_what_is_asked_for_afterwards(demand):
    rates = katalog(haeuser=(*HOUSES.haeuser, haus("Sauna", preis=70, merkmale=("sauna",))))
    _, planned = await changed(rates=rates, anforderungen=(demand("merkmal", "sauna"),))
    assert planned.unterkunft.name == "Sauna"


@pytest.mark.parametrize(("heads", "coach"), [(38, "Fulda 45"), (47, "Fulda 57")])
async def test_a_tier_keeps_the_coach_that_it_was_priced_with(heads, coach):
    own = (bus("Fulda 45", sitze=45), bus("Fulda 57", sitze=57, tagessatz=700))
    sent = await draft(anfrage(verkehrsmittel="bus"), katalog(busse=own))
    cheaper = katalog(busse=(*own, bus("Billig", sitze=60, tagessatz=100)))
    request = anfrage(verkehrsmittel="bus", personen=heads)
    planned = await draft(request, cheaper, Vorgaben(zusagen=bind(sent, None)))
    assert (planned.transport.name, planned.kalkulation.gebunden) == (coach, True)
