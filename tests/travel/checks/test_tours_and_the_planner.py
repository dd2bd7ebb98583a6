"""What only the planner can settle on the wider trip, and what merely informs."""

from datetime import date, time
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.checks.drafts import blocking, changed, findings
from tests.travel.checks.tours import FRIDAY, ISLAND, SUNDAY, WITHOUT_FERRY, planned, tour
from travel.costing import bind
from travel.model.asked import Grenze
from travel.model.directives import Klaerung, Vorgaben, Zusatzposten

TOUR = "Stadtführung Weimar"


def word(kennung, stand="bestaetigt", **fields):
    return Vorgaben(klaerungen=(Klaerung(kennung=kennung, stand=stand, person="Eva", **fields),))


def asking_for(*items):
    return trips.round_trip(programm=items)


@pytest.mark.parametrize(
    ("request_", "kennung"),
    [
        (ISLAND, "sonstiges:faehre:Helgoland"),
        (trips.round_trip(anforderungen=(trips.muss("programm", "kanu"),)), "programm:kanu"),
    ],
)
def test_what_costs_money_is_settled_by_a_price_or_a_waiver_only(request_, kennung):
    def open_after(vorgaben):
        return [befund.kennung for befund in blocking(planned(request_, vorgaben, WITHOUT_FERRY))]

    assert open_after(None) == open_after(word(kennung)) == [kennung]
    assert open_after(word(kennung, preis=Decimal(30))) == []
    assert open_after(word(kennung, "verzichtet")) == []


def test_a_confirmed_price_that_is_not_in_the_cost_blocks():
    kennung = "sonstiges:faehre:Helgoland"
    entwurf = planned(ISLAND, word(kennung, preis=Decimal(30), je="person"), WITHOUT_FERRY)
    found = blocking(changed(entwurf, "auftrag.vorgaben.klaerungen.0.preis", Decimal(31)))
    assert any(b.regel == "einkauf" and "€1,302.00" in b.text.en for b in found)


def test_a_limit_without_its_rate_cannot_be_confirmed_away():
    request = trips.round_trip(grenzen=(Grenze(betrag=500, waehrung="GBP"),))
    [befund] = blocking(planned(request))
    assert blocking(planned(request, word(befund.kennung))) == [befund]
    assert blocking(planned(request, word(befund.kennung, "verzichtet"))) == []


@pytest.mark.parametrize(
    "item",
    [
        trips.wunschpunkt(TOUR, datum=date(2027, 4, 29), uhrzeit=time(6)),
        trips.wunschpunkt("Zoo", datum=date(2027, 5, 3)),
    ],
    ids=["before the arrival", "closed"],
)
def test_an_item_that_the_group_would_miss_waits_for_the_planner(item):
    [befund] = blocking(planned(asking_for(item)))
    assert befund.regel == "programmzeit"
    assert blocking(planned(asking_for(item), word(befund.kennung))) == []


@pytest.mark.parametrize(
    ("items", "figure"),
    [
        ([{"datum": FRIDAY, "uhrzeit": time(hour)} for hour in (10, 11)], "overlap"),
        ([{"datum": FRIDAY}] * 6, "12:00 h of programme"),
    ],
)
def test_a_crowded_day_informs(items, figure):
    entwurf = planned(asking_for(*(trips.wunschpunkt(TOUR, **item) for item in items)))
    [befund] = findings(entwurf, "tagesplan")
    assert (figure in befund.text.en, blocking(entwurf)) == (True, [])


def test_parts_of_the_group_may_do_different_things_at_once():
    at_ten = {"datum": SUNDAY, "uhrzeit": time(10), "personen": 21}
    request = asking_for(trips.wunschpunkt("Zoo", **at_ten), trips.wunschpunkt("Oper", **at_ten))
    assert findings(planned(request), "tagesplan") == []


def test_a_pass_for_more_days_than_are_left_informs():
    item = trips.wunschpunkt("Skipass 5 Tage", preis=Decimal(200), datum=date(2027, 5, 3))
    [befund] = findings(planned(asking_for(item)), "programm")
    assert (befund.blockiert, "has only 3" in befund.text.en) == (False, True)


def test_a_week_of_driving_informs_of_the_weekly_rest():
    [befund] = findings(tour("week"), "ruhezeit")
    assert (befund.blockiert, "9 days in a row" in befund.text.en) == (False, True)


def test_a_price_worked_out_afresh_within_a_sent_tier_blocks():
    fresh, sent = planned(trips.round_trip(personen=39)), tour("bound").auftrag.vorgaben.zusagen
    [befund] = blocking(changed(fresh, "auftrag.vorgaben.zusagen", sent))
    assert (befund.regel, "€611.00 for 39" in befund.text.en) == ("bindung", True)


@pytest.mark.parametrize(
    ("directive", "figure"),
    [({"ohne_haeuser": ("Hotel Weimar",)}, "Hotel Weimar"), ({"aufschlag": 20}, "€595.00")],
)
def test_a_departure_from_the_sent_offer_that_the_planner_ordered_informs(directive, figure):
    sent = bind(planned(trips.round_trip()), None)
    entwurf = planned(trips.round_trip(), Vorgaben(zusagen=sent, **directive))
    [befund] = findings(entwurf, "bindung")
    assert (figure in befund.text.en, blocking(entwurf)) == (True, [])


@pytest.mark.parametrize(("price", "is_package"), [(0, False), (2000, False), (4000, True)])
def test_beds_are_a_package_only_with_a_quarter_of_other_services(price, is_package):
    own = Vorgaben(zusatzposten=(Zusatzposten(text="Seminar", preis=Decimal(price)),))
    entwurf = planned(trips.anfrage(), own)
    assert (
        findings(changed(entwurf, "konditionen.pauschalreise", is_package), "pauschalreise") == []
    )
    assert findings(changed(entwurf, "konditionen.pauschalreise", not is_package), "pauschalreise")


@pytest.mark.parametrize("line", ["bus", "unterkunft:2027-05-01", "ortstaxe", "fahrerzimmer"])
def test_a_service_that_was_removed_is_no_longer_promised(line):
    assert blocking(planned(trips.round_trip(), Vorgaben(ohne_posten=(line,)))) == []
