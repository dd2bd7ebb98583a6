import asyncio
from datetime import date, timedelta
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.checks import tours
from tests.travel.checks.drafts import RATES, changed, sound
from travel.checks import check_at_approval, rates_of

SEASON = "haeuser.0.saisons.1"


def blocks(name, katalog=RATES, heute=trips.HEUTE):
    return [b for b in check_at_approval(sound(name), katalog, heute) if b.blockiert]


@pytest.mark.parametrize("name", ["own", "coach", "musts", "rail", "day"])
@pytest.mark.parametrize("days", [0, 90, 134])
def test_a_draft_that_merely_waited_can_be_approved(name, days):
    assert blocks(name, heute=trips.HEUTE + timedelta(days)) == []


def test_deadlines_that_passed_meanwhile_inform():
    found = check_at_approval(sound("own"), RATES, date(2027, 4, 25))
    assert {(b.regel, b.blockiert) for b in found} == {
        ("absagefrist", False),
        ("restzahlung", False),
    }


def test_a_trip_that_has_begun_cannot_be_approved():
    assert [b.regel for b in blocks("own", heute=date(2027, 4, 30))] == ["termin"]


def test_an_option_holds_through_its_last_day():
    assert blocks("flight", heute=date(2027, 1, 31)) == []
    assert {b.regel for b in blocks("flight", heute=date(2027, 2, 1))} == {"option"}


@pytest.mark.parametrize(
    ("name", "path", "new", "regel", "figure"),
    [
        ("own", f"{SEASON}.preis", Decimal(56), "tarif", "€8,120.00 instead of €8,080.00"),
        ("own", f"{SEASON}.ez_zuschlag", Decimal(10), "tarif", "€160.00 instead of €180.00"),
        ("own", f"{SEASON}.betten", 40, "betten", "40 beds"),
        ("own", f"{SEASON}.von.tag", 2, "saison", "1 May 2027"),
        ("own", "haeuser", (), "tarif", "Haus Elbblick"),
        ("own", "haeuser.0.kategorie", "2 Sterne", "tarif", "Haus Elbblick"),
        ("musts", "haeuser.0.merkmale", (), "muss", "sauna"),
        ("musts", "busse.0.hublift", False, "muss", "no lift"),
        ("musts", "programm.0.preis", Decimal(160), "tarif", "€160.00"),
        ("coach", "busse.0.tagessatz", Decimal(650), "tarif", "€2,600.00"),
        ("coach", "busse.0.sitze", 30, "tarif", "Fuldatal Reisen"),
        ("rail", "bahntarife.0.preis", Decimal(44), "tarif", "€3,696.00"),
        ("rail", "bahntarife.0.mindestgruppe", 50, "bahntarif", "50"),
    ],
)
def test_a_rate_that_no_longer_holds_blocks(name, path, new, regel, figure):
    found = blocks(name, changed(RATES, path, new))
    assert any(b.regel == regel and figure in b.text.en for b in found), found


@pytest.mark.parametrize(
    ("path", "new"),
    [
        (f"{SEASON}.fundstelle.zeile", 99),
        (f"{SEASON}.aufpreis_vp", Decimal(99)),
        (f"{SEASON}.betten", 100),
        ("haeuser.1.saisons.0.preis", Decimal(1)),
        ("busse", ()),
    ],
)
def test_a_change_that_does_not_touch_the_trip_is_no_finding(path, new):
    assert check_at_approval(sound("own"), changed(RATES, path, new), trips.HEUTE) == ()


async def blocks_today(entwurf, katalog=tours.RATES, heute=trips.HEUTE):
    today = await rates_of(entwurf, trips.FixedRates(katalog))
    return [befund for befund in check_at_approval(entwurf, today, heute) if befund.blockiert]


@pytest.mark.parametrize("name", tours.NAMES)
def test_the_rates_of_every_town_are_looked_up(name):
    assert asyncio.run(blocks_today(tours.tour(name))) == []


@pytest.mark.parametrize(
    ("name", "path", "new", "regel", "figure"),
    [
        ("class", "haeuser.2.saisons.0.preis_kind", Decimal(31), "tarif", "€15,904.00"),
        ("class", "haeuser.1.saisons.0.betten", 61, "betten", "Hotel Leipzig has 61"),
        ("class", "busse.1.tagessatz", Decimal(360), "tarif", "€6,720.00"),
        ("class", "programm.3.preis", Decimal(10), "tarif", "(Albrechtsburg): €600.00"),
        ("class", "programm.2.preis", Decimal(41), "tarif", "(Oper): €820.00"),
        ("class", "programm.1.oeffnungstage", (5,), "programmzeit", "Zoo is closed"),
        ("class", "programm", lambda rows: rows[:3], "tarif", "Albrechtsburg is no longer"),
        ("swiss", "busse.1.tagessatz", Decimal(360), "tarif", "Tier 50–51"),
        ("island", "programm.4.preis", Decimal(41), "tarif", "€3,444.00"),
        ("rail", "bahntarife.1.preis", Decimal(46), "tarif", "€4,452.00"),
    ],
)
def test_a_change_in_any_town_item_coach_or_tier_blocks(name, path, new, regel, figure):
    found = asyncio.run(blocks_today(tours.tour(name), changed(tours.RATES, path, new)))
    assert any(b.regel == regel and figure in b.text.en for b in found), found


def test_each_variant_is_checked_and_named():
    variant = changed(tours.tour("island"), "auftrag.variante", "Insel")
    offer = changed(tours.tour("class"), "varianten", (variant,))
    assert asyncio.run(blocks_today(offer)) == []
    dearer = changed(tours.RATES, "haeuser.3.saisons.0.preis", Decimal(50))
    [befund] = asyncio.run(blocks_today(offer, dearer))
    assert befund.variante == "Insel"
    assert befund.text.en.startswith("Variant “Insel”: The rates have changed")
