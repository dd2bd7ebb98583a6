"""Trips that cannot be as they were asked for, from the request to the planner, on the sample."""

import json

import pytest

from nordlicht import Nordlicht
from tests.workflows.own_rates import blocking
from travel.messages import BadInput

TRIP = {"start_ort": "Hamburg", "anreise": "2027-06-07", "abreise": "2027-06-10", "personen": 30}


@pytest.fixture
async def app(in_memory_store, clock):
    async with Nordlicht(store=in_memory_store, clock=clock) as opened:
        yield opened


async def planned(app, **fields):
    return await app.desk("kunde", "anna").plan(
        json.dumps(TRIP | {"verkehrsmittel": "bus"} | fields)
    )


@pytest.mark.parametrize(
    "fields", [{"abfahrt": "99"}, {"barrierefrei": "vielleicht"}, {"stationen": ["Jena"]}]
)
async def test_a_misshapen_value_is_refused_by_name_and_starts_no_run(app, fields):
    with pytest.raises(BadInput, match=next(iter(fields))):
        await planned(app, ziel="Weimar", **fields)
    assert await app.inbox().count() == 0


async def test_an_unknown_item_gets_the_nearest_name_and_no_stand_in(app):
    run = await planned(app, ziel="Weimar", programm=["Goethe Haus"])
    assert run.kein_angebot.hindernisse[0].vorschlaege[0] == "Goethes Wohnhaus"


async def test_a_ferry_is_priced_from_the_catalogue_or_else_blocks(app):
    run = await planned(app, ziel="Helgoland")
    lines = {line.id: line.betrag for line in run.entwurf.kalkulation.posten}
    assert (lines["faehre:Helgoland"], blocking(run)) == (2 * 30 * 36, [])
    assert blocking(await planned(app, ziel="Stockholm")) == ["sonstiges:faehre:Öresund"]
