from datetime import time

import pytest

from tests.travel.costing.sound import draft, excluded, lines
from tests.travel.trips import anfrage, eingeholt, haus, katalog, wunsch, wunschpunkt
from travel.model.directives import Vorgaben
from travel.purchase.removal import without_line

BY_AIR = anfrage(verkehrsmittel="flug")
TIMES = {"hin_ab": time(10, 15), "hin_an": time(12, 20), "rueck_ab": time(17), "rueck_an": time(19)}


def quoted(*entries):
    return Vorgaben(angebote=entries)


@pytest.mark.parametrize(
    ("asked", "first", "second"),
    [
        ({}, {"leistung": "Weinprobe"}, {"leistung": "weinprobe"}),
        ({}, {"beschreibung": "Weinprobe, 12 € netto"}, {"beschreibung": "Weinprobe"}),
        (
            {"anforderungen": (wunsch("programm", "weinprobe"),)},
            {"beschreibung": "Weinprobe"},
            {"beschreibung": "Weinverkostung mit Vesper"},
        ),
    ],
)
async def test_rivals_for_one_service_compete(asked, first, second):
    request = anfrage(**asked)
    cheap = eingeholt(request, "programm", 14, anbieter="Hammes", **first)
    dear = eingeholt(request, "programm", 16, anbieter="Dax", **second)
    planned = await draft(request, vorgaben=quoted(dear, cheap))
    assert [(item.name, item.angebot.anbieter) for item in planned.programm] == [
        ("Weinprobe", "Hammes")
    ]
    assert planned.kalkulation.einkauf == 8575 + 42 * 14


@pytest.mark.parametrize(
    ("preis", "gewaehlt", "cost"), [(100, False, 100), (200, False, 150), (200, True, 200)]
)
async def test_a_quote_competes_with_the_catalogue_unless_the_planner_takes_it(
    preis, gewaehlt, cost
):
    request = anfrage(programm=(wunschpunkt("Stadtführung"),))
    entry = eingeholt(request, "programm", preis, je="gruppe", leistung="Stadtführung")
    planned = await draft(request, vorgaben=quoted(entry.model_copy(update={"gewaehlt": gewaehlt})))
    assert lines(planned)["programm:Stadtführung"] == (1, cost)


async def test_each_tier_takes_the_suppliers_quote_for_its_heads():
    few = eingeholt(BY_AIR, "transport", 200, personen_von=35, personen_bis=39)
    many = eingeholt(BY_AIR, "transport", 100, personen_von=40, personen_bis=48)
    planned = await draft(BY_AIR, katalog(haeuser=(haus(),)), quoted(few, many))
    assert [(one.von, one.bis, one.preis_pro_person) for one in planned.kalkulation.staffeln] == [
        (35, 36, 466),
        (37, 39, 466),
        (40, 41, 348),
        (42, 46, 348),
        (47, 48, 348),
    ]


async def test_a_flight_has_its_times_and_is_joined_to_its_transfer():
    flight = eingeholt(BY_AIR, "transport", 180, **TIMES)
    transfer = eingeholt(BY_AIR, "transfer", 600, je="gruppe")
    planned = await draft(BY_AIR, vorgaben=quoted(flight, transfer))
    assert [(leg.art, leg.ab.time()) for leg in planned.transport.etappen] == [
        ("hinfahrt", time(10, 15)),
        ("transfer", time(13, 20)),
        ("transfer", time(14, 15)),
        ("rueckfahrt", time(17)),
    ]
    assert planned.kalkulation.einkauf == 8575 + 42 * 180 + 600
    assert excluded(planned) == ["Airport transfers in Kassel"]


async def test_a_flight_that_is_removed_is_no_longer_promised():
    vorgaben = quoted(eingeholt(BY_AIR, "transport", 180, **TIMES))
    whole = await draft(BY_AIR, vorgaben=vorgaben)
    request, vorgaben = without_line(BY_AIR, vorgaben, whole, "transport:angebot")
    planned = await draft(request, vorgaben=vorgaben)
    assert planned.kalkulation.einkauf == 8575
    assert "Flug" not in planned.text.model_dump_json()


@pytest.mark.parametrize(
    ("terms", "rooms"),
    [({}, 3), ({"fahrzeuge": 2}, 6), ({"bleibt": False}, 0), ({"mit_fahrerzimmer": True}, 0)],
)
async def test_a_quoted_coach_that_stays_needs_its_drivers_room(terms, rooms):
    request = anfrage(verkehrsmittel="bus")
    entry = eingeholt(request, "transport", 2000, je="gruppe", **terms)
    planned = await draft(request, katalog(haeuser=(haus(),), busse=()), quoted(entry))
    assert lines(planned).get("fahrerzimmer:2027-04-29", (0,))[0] == rooms
