"""Edits of a whole trip, and what a sent or accepted offer does to later ones."""

from datetime import date
from decimal import Decimal

import pytest

from nordlicht import (
    AddItem,
    AddQuote,
    AddStop,
    AddVariant,
    BadInput,
    RemoveItem,
    RemoveQuote,
    SetParty,
)
from tests.jobs.planner import plain_request, use_catalogue
from workflows.queries.history import particulars

OPERA = AddItem(name="Führung Semperoper", tag=2)
CHOIR = SetParty(
    klassen=[{"name": "Kinder", "personen": 25}, {"name": "Erwachsene", "personen": 20}]
)


@pytest.fixture
async def trip(app, desk):
    await use_catalogue(app)
    request = plain_request("Celle", "Dresden", "2027-10-11", "2027-10-14", 45, "bus")
    return (await desk.plan(request)).lauf


def dinner(anbieter, preis):
    terms = {"art": "programm", "leistung": "Festessen", "option_bis": "2027-02-01"}
    return AddQuote(angebot={"anbieter": anbieter, "preis": preis, **terms})


async def sent(desk, lauf):
    await desk.approve(lauf, version=(await desk.state(lauf)).version)
    return await desk.mark(lauf, "gesendet")


async def test_a_list_of_edits_is_one_revision_and_the_history_names_each(desk, trip):
    run = await desk.edit_trip(trip, [OPERA, {"edit": "add-stop", "ort": "Leipzig"}])
    assert (run.revision, [stay.naechte for stay in run.entwurf.aufenthalte]) == (2, [2, 1])
    assert [(one.wortlaut, one.stand) for one in run.punkte] == [("Führung Semperoper", "geplant")]
    (event,) = (one for one in await desk.history(trip) if one.was == "reise_bearbeitet")
    told = [line.en for line in particulars(event)]
    assert "Added a stop in Leipzig, 1 night." in told
    assert "Programme: – → Führung Semperoper (12 Oct 2027)" in told


async def test_an_unknown_name_is_refused_with_the_nearest_and_stores_nothing(desk, trip):
    with pytest.raises(BadInput, match="nearest are: Führung Semperoper"):
        await desk.edit_trip(trip, [AddStop(ort="Leipzig"), AddItem(name="Semperoper")])
    assert (await desk.state(trip)).version == 1


async def test_removing_an_item_restores_the_price_and_it_can_come_back(desk, trip):
    before = (await desk.show(trip)).entwurf.kalkulation
    added = (await desk.edit_trip(trip, OPERA)).entwurf.kalkulation
    assert added.einkauf - before.einkauf == 45 * 14
    assert (
        await desk.remove_line(trip, "programm:Führung Semperoper")
    ).entwurf.kalkulation == before
    assert (await desk.edit_trip(trip, OPERA)).entwurf.kalkulation == added


async def test_rival_quotes_are_listed_and_only_one_is_charged(desk, trip):
    before = (await desk.show(trip)).entwurf.kalkulation.einkauf
    run = await desk.edit_trip(trip, [dinner("Adler", 30), dinner("Bär", 25)])
    assert [one.stand for one in run.angebote] == ["ungenutzt", "verwendet"]
    assert run.entwurf.kalkulation.einkauf == before + 45 * 25
    run = await desk.edit_trip(trip, RemoveItem(item="Festessen"))
    assert (run.angebote, run.entwurf.kalkulation.einkauf) == ((), before)


async def test_a_quote_that_lapsed_says_why_and_can_be_deleted_without_an_offer(desk, trip):
    await desk.edit_trip(trip, dinner("Adler", 30))
    run = await desk.set_fields(trip, {"anreise": "2028-10-11", "abreise": "2028-10-14"})
    assert (run.status, run.angebote[0].stand) == ("kein_angebot", "verfallen")
    assert "Adler" in run.angebote[0].grund.en
    assert (await desk.edit_trip(trip, RemoveQuote(quote=1))).angebote == ()


async def test_an_own_line_that_breaks_the_budget_is_named_and_removed(desk, trip):
    await desk.set_fields(trip, {"budget_pro_person": "400"})
    run = await desk.add_line(trip, {"text": "Gala", "preis": 200, "je": "person"})
    (line,) = (line for one in run.kein_angebot.hindernisse for line in one.posten)
    assert (await desk.remove_line(trip, line)).status == "wartet_auf_freigabe"


async def test_a_confirmed_service_needs_its_cost_and_changes_the_price(desk, trip):
    run = await desk.revise(trip, "Wir brauchen unbedingt eine Weinprobe")
    with pytest.raises(BadInput, match="what it costs"):
        await desk.confirm(trip, "weinprobe")
    confirmed = await desk.confirm(trip, "weinprobe", preis=12, je="person")
    assert confirmed.entwurf.kalkulation.einkauf == run.entwurf.kalkulation.einkauf + 45 * 12
    assert [one.stand for one in confirmed.punkte] == ["geplant"]


async def test_a_sent_tier_holds_through_later_revisions_until_it_is_declined(desk, trip):
    offer = (await sent(desk, trip)).entwurf.kalkulation
    (tier,) = (one for one in offer.staffeln if one.von <= 43 <= one.bis)
    await desk.set_fields(trip, {"personen": "44"})
    bound = (await desk.set_fields(trip, {"personen": "43"})).entwurf.kalkulation
    assert (bound.gebunden, bound.preis_pro_person) == (True, tier.preis_pro_person)
    await desk.mark(trip, "abgesagt")
    assert not (await desk.set_fields(trip, {"personen": "44"})).entwurf.kalkulation.gebunden


async def test_the_customer_accepts_one_variant_and_changes_start_from_it(desk, trip):
    run = await desk.edit_trip(trip, [AddVariant(ziel="Prag"), AddVariant(ziel="Hamburg")])
    prag = run.varianten[0].kalkulation.preis_pro_person
    await sent(desk, trip)
    with pytest.raises(BadInput, match=r"1\. Dresden, 2\. Prag, 3\. Hamburg"):
        await desk.mark(trip, "angenommen")
    assert (await desk.mark(trip, "angenommen", variante="Prag")).angebot.variante.nummer == 2
    state = await desk.state(trip)
    assert (state.ziel, state.preis_pro_person) == ("Prag", prag)
    amended = await desk.set_fields(trip, {"personen": "44"})
    assert (amended.anfrage.ziel, amended.varianten) == ("Prag", ())
    assert amended.entwurf.kalkulation.gebunden
    assert amended.nachtrag.stornogebuehr == prag / 10


async def test_who_drops_out_owes_a_share_of_their_own_classs_price(desk, trip):
    run = await desk.edit_trip(trip, [CHOIR, AddItem(name=OPERA.name, klasse="Erwachsene")])
    children, adults = (one.preis for one in run.entwurf.kalkulation.preise)
    assert children < adults
    await sent(desk, trip)
    await desk.mark(trip, "angenommen")
    fewer = [{"name": "Kinder", "personen": 24}, {"name": "Erwachsene", "personen": 18}]
    amended = await desk.edit_trip(trip, SetParty(klassen=fewer))
    assert amended.nachtrag.stornogebuehr == (children + 2 * adults) * Decimal("0.1")
    storno = (await desk.mark(trip, "storniert")).angebot.storno
    assert storno.gebuehr == (25 * children + 20 * adults) / 10


async def test_a_copy_is_a_run_of_its_own_on_the_new_dates(desk, trip):
    await desk.edit_trip(trip, [OPERA, dinner("Adler", 30)])
    original = await sent(desk, trip)
    copy = await desk.copy(trip, anreise=date(2027, 11, 8))
    assert (copy.status, copy.revision, copy.angebote) == ("wartet_auf_freigabe", 1, ())
    assert [(one.name, one.datum) for one in copy.entwurf.programm] == [
        (OPERA.name, date(2027, 11, 9))
    ]
    assert await desk.show(trip) == original
    assert (await desk.copy(trip)).anfrage.anreise == date(2028, 10, 9)


async def test_the_last_word_on_free_places_holds(desk, trip):
    await desk.direct(trip, {"freiplaetze": 3})
    choir = SetParty(klassen=[{"name": "Chor", "personen": 45, "frei": 2}], freiplaetze=2)
    assert (await desk.edit_trip(trip, choir)).entwurf.kalkulation.zahlende == 43
    assert (await desk.direct(trip, {"freiplaetze": 0})).entwurf.kalkulation.zahlende == 45
