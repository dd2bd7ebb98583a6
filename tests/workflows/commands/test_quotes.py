"""What the catalogue lacks is asked of a supplier, and the run goes on with the answer."""

from datetime import date
from decimal import Decimal

import pytest

from tests.workflows.own_rates import blocking, planned, price
from travel.messages import BadInput, Refused
from travel.model.quotes import Lieferantenangebot

OPTION = date(2026, 12, 22)


def quote(art, preis, **fields):
    usual = {"anbieter": f"Anbieter {art}", "option_bis": OPTION}
    return Lieferantenangebot(art=art, preis=Decimal(preis), **usual | fields)


def asked_for(run):
    return [enquiry.art for enquiry in run.kein_angebot.lieferantenanfragen]


@pytest.fixture
async def flight(app, desk):
    run = await planned(app, verkehrsmittel="flug")
    return await desk.quote(run.lauf, quote("transport", 180))


async def test_each_missing_part_is_asked_for_until_its_quote_is_in(app, desk):
    run = await planned(app, ziel="Lissabon", verkehrsmittel="flug")
    assert asked_for(run) == ["unterkunft", "transport"]
    run = await desk.quote(run.lauf, quote("transport", 250))
    assert asked_for(run) == ["unterkunft"]
    beds = quote("unterkunft", 300, verpflegung="halbpension", ez_zuschlag=Decimal(90))
    run = await desk.quote(run.lauf, beds)
    sums = run.entwurf.kalkulation
    assert (sums.einkauf, price(run), blocking(run)) == (42 * 550 + 4 * 90, 649, [])
    assert {posten.fundstelle.art for posten in sums.posten} == {"angebot"}


async def test_an_offer_ends_with_the_suppliers_option(desk, flight):
    assert (await desk.approve(flight.lauf, revision=flight.revision)).gueltig_bis == OPTION


async def test_an_option_that_ran_out_stops_approval_until_it_is_renewed(desk, flight, clock):
    clock.advance(days=8)
    with pytest.raises(Refused, match="option"):
        await desk.approve(flight.lauf, revision=flight.revision)
    with pytest.raises(BadInput, match="ran out"):
        await desk.quote(flight.lauf, quote("transport", 180))
    run = await desk.quote(flight.lauf, quote("transport", 190, option_bis=date(2027, 1, 5)))
    assert run.entwurf.kalkulation.einkauf == 8575 + 42 * 190
    assert (await desk.approve(run.lauf, revision=run.revision)).status == "freigegeben"


async def test_a_quote_is_not_stretched_to_another_head_count(desk, flight):
    run = await desk.set_fields(flight.lauf, {"personen": "37"})
    assert asked_for(run) == ["transport"]
    assert any("another trip" in h.text.en for h in run.kein_angebot.hindernisse)


async def test_a_quote_that_names_no_board_leaves_that_must_to_the_planner(app, desk):
    run = await planned(app, ziel="Weimar")
    run = await desk.quote(run.lauf, quote("unterkunft", 210, ez_zuschlag=Decimal(0)))
    assert blocking(run) == ["verpflegung:halbpension"]
    assert blocking(await desk.confirm(run.lauf, "verpflegung:halbpension")) == []


async def test_single_rooms_are_not_free_because_a_quote_is_silent_on_them(app, desk):
    run = await planned(app, ziel="Weimar")
    run = await desk.quote(run.lauf, quote("unterkunft", 210, verpflegung="halbpension"))
    assert blocking(run) == ["ez_zuschlag:Anbieter unterkunft"]
    assert blocking(await desk.confirm(run.lauf, "ez_zuschlag")) == []


async def test_a_quote_for_a_visit_is_priced_and_listed(app, desk):
    run = await planned(app)
    run = await desk.quote(run.lauf, quote("programm", 400, je="gruppe", leistung="Kellerprobe"))
    assert (run.entwurf.kalkulation.einkauf, blocking(run)) == (8975, [])
    assert "Kellerprobe" in run.entwurf.text.leistungen
