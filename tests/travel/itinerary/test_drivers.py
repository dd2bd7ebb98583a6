from datetime import date, time, timedelta

import pytest

from tests.travel.costing.sound import draft, refusal
from tests.travel.trips import MEISSEN, FixedRoads, anfrage, katalog, programmpunkt, wunschpunkt
from travel.itinerary.drivers import crew
from travel.model.asked import Ausflug
from travel.model.journey import Fahrtag

MONDAY = date(2027, 5, 3)


@pytest.mark.parametrize(
    ("driving", "duty", "days", "drivers"),
    [(570, 700, 2, 1), (570, 700, 3, 2), (300, 840, 3, 1), (300, 840, 4, 2), (300, 901, 1, 2)],
)
def test_long_days_are_counted_by_the_week(driving, duty, days, drivers):
    week = (MONDAY + timedelta(n) for n in range(days))
    assert (
        crew([Fahrtag(datum=day, km=0, lenkzeit=driving, schicht=duty) for day in week]) == drivers
    )


async def test_a_long_day_in_the_middle_of_the_trip_needs_a_second_driver():
    sheet = katalog(
        programm=(programmpunkt("Burg", ort=MEISSEN), programmpunkt("Oper", ort=MEISSEN))
    )
    friday = date(2027, 4, 30)
    asked = (
        wunschpunkt("Burg", datum=friday, uhrzeit=time(9)),
        wunschpunkt("Oper", datum=friday, uhrzeit=time(20)),
    )
    planned = await draft(
        anfrage(verkehrsmittel="bus", programm=asked), sheet, roads=FixedRoads(100, 90)
    )
    assert planned.transport.fahrer == 2
    assert max(day.schicht for day in planned.transport.fahrtage) > 15 * 60


async def test_no_driver_works_thirteen_days_in_a_row():
    first = date(2027, 4, 29)
    outings = tuple(
        Ausflug(ort="Meißen", punkt=MEISSEN, datum=first + timedelta(n)) for n in range(1, 12)
    )
    request = anfrage(verkehrsmittel="bus", abreise=first + timedelta(12), ausfluege=outings)
    result = await refusal(request, roads=FixedRoads(100, 90))
    assert "more than 12 days in a row" in result.hindernisse[0].text.en
