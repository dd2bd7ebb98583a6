import json
from datetime import date
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.costing import sound
from tests.travel.trips import regel
from travel.catalog.rates import Stichtag
from travel.checks import check, check_at_approval
from travel.mail.structured import read_structured
from travel.messages import BadInput
from travel.model.asked import Sonderwunsch, Zimmer
from travel.model.directives import Vorgaben
from travel.model.party import Klasse
from travel.model.request import Anfrage, Lesung
from travel.model.tour_operator import Kurs, Veranstalter
from travel.prose import write
from travel.purchase.removal import without_line
from travel.purchase.trial import trial, trial_ticket
from travel.reading.fields import set_fields, stated_fields

APRIL, MAY = Stichtag(jahr=2027, monat=4, tag=30), Stichtag(jahr=2027, monat=5, tag=1)
SCHOOL = (Klasse(name="schueler", personen=18, alter=11), Klasse(name="begleitung", personen=2))


def request(**fields):
    """Twenty with breakfast, on the nights of Thursday, Friday and Saturday."""
    usual = {"personen": 20, "einzelzimmer": 0, "verpflegung": "fruehstueck"}
    return trips.anfrage(**usual | fields)


def rates(*regeln, **fields):
    return trips.katalog(haeuser=(trips.haus(regeln=regeln, **{"preis": 50} | fields),))


async def cost(katalog, **fields):
    return (await sound.draft(request(**fields), katalog)).kalkulation.einkauf


def assumed(planned):
    return [text.en for text in planned.annahmen]


@pytest.mark.parametrize(
    ("rules", "due"),
    [
        ([regel("zuschlag", 6, "person_nacht", wochentage=(4, 5))], 3000 + 20 * 2 * 6),
        ([regel("mindestbetrag", 1200, "nacht", wochentage=(5,))], 3200),
        ([regel("mindestbetrag", 2900, "gruppe"), regel("zuschlag", "-10%")], 2900),
        ([regel("preis", 129, "person", ab_naechte=3, bis_naechte=3)], 20 * 129),
        ([regel("preis", 129, "person", ab_naechte=4)], 3000),
        ([regel("preis", 89, "person", ab_naechte=2, wochentage=(4, 5))], 20 * (50 + 89)),
        ([regel("preis", 100, "person", ab_naechte=3, wochentage=(3,))], 2000),
        ([regel("preis", 700, "nacht"), regel("zuschlag", 90, "gruppe")], 2190),
        (
            [
                regel("preis", 100, "zimmer_nacht", zimmer=3),
                regel("preis", 80, "zimmer_nacht", zimmer=2),
            ],
            2400,
        ),
        ([regel("zuschlag", 5, "person_nacht", bei="Doppelzimmer")], 3000),
        ([regel("zuschlag", 3, "person_nacht", ab_alter=27)], 3180),
        ([regel("zuschlag", 200, "gruppe", von=MAY)], 3200),
        (
            [
                regel("zuschlag", 200, "gruppe", von=MAY),
                regel("zuschlag", 150, "gruppe", bis=APRIL),
            ],
            3150,
        ),
    ],
)
async def test_each_kind_of_rule_is_priced(rules, due):
    assert await cost(rates(*rules)) == due


async def test_a_rule_that_never_holds_changes_no_price():
    never = (regel("zuschlag", 1, "gruppe", ab_personen=900),)
    asked = trips.anfrage(verkehrsmittel="bus", bus_bleibt=True, kinder=30, kinder_alter=9)
    usual = {"preis_kind": 30, "kind_bis_alter": 12, "freiplatz_ab": 10, "ortstaxe": "1.35"}
    plain, ruled = [
        (await sound.draft(asked, rates(*own, **usual))).kalkulation for own in ((), never)
    ]
    assert (plain.einkauf, plain.staffeln) == (ruled.einkauf, ruled.staffeln)


async def test_stated_rooms_are_filled_and_the_rest_take_the_rooms_that_suit_them():
    katalog = rates(*(regel("preis", p, "zimmer_nacht", zimmer=n) for n, p in ((2, 80), (4, 120))))
    planned = await sound.draft(request(klassen=SCHOOL, gruppenart="schule"), katalog)
    assert "The price at Haus Elbblick is for 5 rooms with 4 beds." in assumed(planned)
    twins = (Zimmer(betten=2, anzahl=3),)
    assert await cost(katalog, gruppenart="schule", zimmer=twins) == 3 * (4 * 80 + 3 * 120)


async def test_city_tax_is_a_share_for_adults_and_an_amount_for_children():
    katalog = rates(
        regel("zuschlag", "7.5%", posten="Bettensteuer", ab_alter=18),
        regel("zuschlag", "0.80", "person_nacht", posten="Kurtaxe", bis_alter=17, zeile=3),
    )
    posten = (await sound.draft(request(klassen=SCHOOL), katalog)).kalkulation.posten
    taxes = [(p.betrag, p.klassen, p.fundstelle.zeile) for p in posten if p.art == "ortstaxe"]
    assert taxes == [(Decimal("22.50"), ("begleitung",), 2), (Decimal("43.20"), ("schueler",), 3)]


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({}, "The ages are not known, so adult prices apply."),
        ({"kinder": 18, "gruppenart": "schule"}, "Adult prices are assumed for: Pupils."),
        ({"klassen": SCHOOL}, "Pupils: all are priced at the age of 11."),
    ],
)
async def test_the_draft_says_which_age_it_assumed(fields, sentence):
    katalog = rates(regel("preis", 20, "person_nacht", bis_alter=6))
    assert f"Prices depend on age. {sentence}" in assumed(
        await sound.draft(request(**fields), katalog)
    )


async def test_what_is_charged_on_request_is_either_included_or_excluded():
    katalog = rates(
        regel("zuschlag", 8, "person", bei="Bettwäsche"),
        regel("zuschlag", 60, "tag", bei="Kleiner Seminarraum", zeile=3),
        regel("zuschlag", 100, "tag", bei="Großer Seminarraum", zeile=4),
    )
    room = (Sonderwunsch(name="Großer Seminarraum", tage=4),)
    planned = await sound.draft(request(extras=room), katalog)
    assert planned.kalkulation.einkauf == 3400
    assert "Tagungsraum" in planned.text.leistungen
    assert [t.de for t in planned.nicht_enthalten][1:] == ["Bettwäsche"]
    own = trips.wunsch("sonstiges", wortlaut="Bettwäsche bringen wir selbst mit")
    assert await cost(katalog, anforderungen=(own,)) == 3000


async def test_a_removed_charge_goes_for_every_class_and_is_excluded():
    katalog = rates(regel("zuschlag", 8, "person", posten="Handtücher"))
    before = await sound.draft(request(klassen=SCHOOL), katalog)
    line = before.kalkulation.posten[-1].id
    asked, vorgaben = without_line(before.auftrag.anfrage, Vorgaben(), before, line)
    after = await sound.draft(asked, katalog, vorgaben)
    assert (after.kalkulation.einkauf, sound.excluded(after)[-1]) == (3000, "Handtücher")


async def test_a_stay_that_is_too_short_is_refused_with_the_least():
    refusal = await sound.refusal(request(), rates(regel("mindestnaechte", 4, wochentage=(5,))))
    assert "The least stay is 4 nights, not 3." in refusal.hindernisse[0].text.en


async def test_a_house_without_meals_serves_only_where_no_other_does():
    hut = trips.haus("Hütte", preis=None, preis_ohne=15, aufpreis_hp=None, aufpreis_vp=None)
    alone, both = trips.katalog(haeuser=(hut,)), trips.katalog(haeuser=(hut, trips.haus()))
    assert await cost(alone, verpflegung=None) == await cost(both, verpflegung="ohne") == 900
    assert await cost(both, verpflegung=None) == 2880
    assert (await sound.refusal(request(), alone)).hindernisse[0].kennung == "verpflegung"


async def test_a_tier_ends_where_a_rule_begins():
    planned = await sound.draft(request(), rates(regel("zuschlag", 400, "gruppe", ab_personen=23)))
    assert {(20, 22), (23, 24)} <= {(tier.von, tier.bis) for tier in planned.kalkulation.staffeln}


async def test_net_prices_gain_their_vat_but_taxes_do_not():
    katalog = rates(regel("zuschlag", 100, "gruppe", mwst=Decimal(19)), mwst=7, ortstaxe=2)
    assert await cost(katalog) == 3210 + 119 + 120


async def test_francs_are_priced_at_the_rate_of_the_day_until_another_holds():
    days = (("1.01", date(2026, 1, 1)), ("1.0638", date(2026, 12, 1)), ("1.2", date(2026, 12, 20)))
    firm = Veranstalter(kurse=tuple(Kurs(waehrung="CHF", euro=e, ab=ab) for e, ab in days))
    katalog = rates(preis=95, waehrung="CHF")
    planned = await sound.draft(request(), katalog, veranstalter=firm)
    (line,) = planned.kalkulation.posten
    assert line.betrag == Decimal("6063.66")
    assert "1 CHF = 1.0638 € from 1 Dec 2026" in line.text.en
    for day, rules in ((19, set()), (20, {"tarif"})):
        found = check_at_approval(planned, katalog, date(2026, 12, day))
        assert {one.regel for one in found if one.blockiert} == rules


@pytest.mark.parametrize(
    ("rows", "fields"),
    [
        ({"haeuser": (trips.haus(waehrung="CHF"),)}, {}),
        ({"busse": (trips.bus(waehrung="CHF"),)}, {"verkehrsmittel": "bus"}),
        ({"bahntarife": (trips.bahntarif(waehrung="CHF"),)}, {"verkehrsmittel": "bahn"}),
        (
            {"programm": (trips.programmpunkt(waehrung="CHF"),)},
            {"programm": (trips.wunschpunkt(),)},
        ),
    ],
)
async def test_a_currency_without_a_rate_is_never_taken_for_euros(rows, fields):
    refusal = await sound.refusal(request(**fields), trips.katalog(**rows))
    assert "Its prices are in CHF" in refusal.hindernisse[0].text.en


async def test_the_planner_hears_of_a_house_that_could_not_be_compared():
    katalog = trips.katalog(haeuser=(trips.haus(), trips.haus("Chalet", waehrung="CHF")))
    planned = await sound.draft(request(), katalog)
    assert planned.begruendung[-1].en.startswith("Not compared: Chalet.")


async def test_a_coach_is_paid_by_the_hour_with_a_least_amount():
    rules = regel("preis", 60, "stunde", "bus", takt=60), regel("mindestbetrag", 900, "tag", "bus")
    katalog = trips.katalog(busse=(trips.bus(regeln=rules, km_inklusive=1000),))
    day_trip = request(verkehrsmittel="bus", abreise=date(2027, 4, 29), verpflegung=None)
    planned = await sound.draft(day_trip, katalog, roads=trips.FixedRoads(90, 90))
    assert planned.transport.fahrtage[0].schicht == 630
    assert [one.betrag for one in planned.kalkulation.posten] == [11 * 60, 240]


def test_an_item_has_children_s_prices_and_a_least_number():
    rules = (
        regel("preis", 4, "person", "programm", bis_alter=17),
        regel("mindestpersonen", 25, None, "programm"),
    )
    museum = trips.programmpunkt(preis=10, je="person", regeln=rules)
    posten = trial_ticket(museum, Veranstalter(), trips.HEUTE, date(2027, 5, 1), SCHOOL)
    assert [one.betrag for one in posten] == [200, -18 * 6, 50]


def test_a_trial_booking_gives_the_lines_or_the_reason():
    haus = trips.haus(
        regeln=(regel("mindestnaechte", 2), regel("zuschlag", 8, "person", bei="Sauna"))
    )
    booking = (haus, Veranstalter(), trips.HEUTE, date(2027, 5, 1))
    posten = trial(*booking, 2, SCHOOL, "fruehstueck", 2, extras=["Sauna"])
    assert sum(one.betrag for one in posten) == 20 * (96 + 8) + 60
    with pytest.raises(BadInput, match="least stay"):
        trial(*booking, 1, SCHOOL, "fruehstueck")


@pytest.mark.parametrize(
    ("rows", "means"),
    [
        ({"haeuser": (trips.haus(preis=0),)}, "bahn"),
        ({"haeuser": (trips.haus(regeln=(regel("zuschlag", "-100%"),)),)}, "bahn"),
        ({"busse": (trips.bus(tagessatz=0),)}, "bus"),
        ({"bahntarife": (trips.bahntarif(preis=0),)}, "bahn"),
    ],
)
async def test_a_bed_or_a_ride_that_costs_nothing_is_blocked(rows, means):
    await sound.draft(request(verkehrsmittel=means), trips.katalog(**rows), blocks=["kostenlos"])


@pytest.mark.parametrize(
    ("rule", "finding"),
    [
        (regel("zuschlag", 200, "gruppe"), "einkauf"),
        (regel("zuschlag", 200, "gruppe", ab_personen=25), "staffel"),
        (regel("mindestnaechte", 5), "mindestaufenthalt"),
        (regel("zuschlag", 1, "gruppe", waehrung="CHF"), "kurs"),
    ],
)
async def test_the_pruefer_finds_a_rule_that_the_price_passes_over(rule, finding):
    known = regel("zuschlag", 1, "person")
    order, chosen = await trips.trip(request(), rates(known))
    house = chosen.unterkunft.model_copy(update={"haus": rates(known, rule).haeuser[0]})
    stay = chosen.aufenthalte[0].model_copy(update={"unterkunft": house})
    spoiled = chosen.model_copy(update={"aufenthalte": (stay,), "unterkunft": house})
    assert finding in {
        one.regel for one in check(order, spoiled, write(order, spoiled)) if one.blockiert
    }


def test_a_structured_request_states_rooms_and_extras():
    stated = {
        "personen": 21,
        "zimmer": [{"betten": 2, "anzahl": 3}, "2 x 4-Bett"],
        "extras": [{"name": "Tagungsraum", "tage": 2}, "10 x Bettwäsche", "Beamer für 1 Tag"],
    }
    felder = read_structured("anfrage.json", json.dumps(stated)).felder
    lesung = stated_fields(Lesung(anfrage=Anfrage()), felder, trips.HEUTE, 0)
    assert lesung.anfrage.zimmer == (Zimmer(betten=2, anzahl=3), Zimmer(betten=4, anzahl=2))
    assert [(one.name, one.tage, one.anzahl) for one in lesung.anfrage.extras] == [
        ("Tagungsraum", 2, None),
        ("Bettwäsche", None, 10),
        ("Beamer", 1, None),
    ]
    fewer = set_fields(lesung, {"personen": "9"}, trips.HEUTE, assumed=False)
    assert "zimmer" in fewer.rueckfrage
    assert "zimmer" not in lesung.rueckfrage
