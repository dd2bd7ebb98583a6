"""Partners, against a real A2A server on loopback."""

import json
from decimal import Decimal

import pytest

from tests.agents.models.server import LETTER
from tests.agents.partners.server import HOUSE
from tests.agents.requests import done_by, mail, notices, tour, with_rates

COACH = {
    "name": "Elbtal-Reisen",
    "standort": "Kassel",
    "sitze": 50,
    "tagessatz": 500,
    "km_inklusive": 200,
    "km_preis": 1.355,
    "hublift": True,
}


@pytest.fixture
def team(configured, partner):
    async def opened(role="unterkunft", remote=(), **more):
        agent = {"id": "boerse", "role": role, "partner": {"card": partner.url, **dict(remote)}}
        return await with_rates(await configured(agents=[agent | more]))

    return opened


@pytest.mark.parametrize("how", ["message", "task", "text", "rest"])
async def test_a_partners_house_is_costed_checked_and_approved(team, partner, how):
    if how == "text":
        partner.answer = json.dumps(partner.answer)
    elif how == "rest":
        partner.card.supported_interfaces[0].protocol_binding = "HTTP+JSON"
    else:
        partner.how = how
    desk = (await team()).desk("tsv", "anna")
    run = await desk.plan(mail())
    assert run.entwurf.unterkunft.name == HOUSE["name"]
    beds = next(p for p in run.entwurf.kalkulation.posten if p.art == "unterkunft")
    assert (beds.fundstelle.art, beds.fundstelle.name) == ("partner", "boerse")
    assert (await desk.approve(run.lauf, revision=1)).status == "freigegeben"
    assert await desk.export(run.lauf, ".xlsx")


async def test_a_partner_learns_only_the_trips_facts(team, partner):
    card = f"{partner.url}/.well-known/agent-card.json"
    app = await team(remote={"card": card, "token": "sesam"})
    await app.desk("tsv", "anna").plan(mail("Budget: 400 Euro pro Person."))
    trip = {"ziel": "Dresden", "land": "DE", "anreise": "2027-04-29", "abreise": "2027-05-02"}
    group = {"personen": 42, "verpflegung": "halbpension", "einzelzimmer": None}
    assert partner.asked == [{"aufgabe": "unterkunft", **trip, **group}]
    assert partner.authorizations == ["Bearer sesam"]


async def test_a_partner_is_asked_for_each_stay(team, partner):
    partner.answer = {"tarife": [HOUSE, HOUSE | {"name": "Haus Holstentor", "ort": "Lübeck"}]}
    run = await (await team()).desk("tsv", "anna").plan(tour())
    assert [(one["ziel"], one["anreise"]) for one in partner.asked] == [
        ("Dresden", "2027-04-29"),
        ("Lübeck", "2027-05-01"),
    ]
    assert [s.unterkunft.name for s in run.entwurf.aufenthalte] == [
        HOUSE["name"],
        "Haus Holstentor",
    ]


async def test_a_partner_serves_one_means_of_transport(team, partner):
    partner.answer = {"tarife": [COACH]}
    desk = (await team("transport", means=["bus"])).desk("tsv", "anna")
    run = await desk.plan(mail())
    bus = run.entwurf.transport.bus
    assert (bus.name, bus.km_preis, bus.hublift) == ("Elbtal-Reisen", Decimal("1.355"), True)
    assert (await desk.approve(run.lauf, revision=1)).status == "freigegeben"
    await desk.plan(mail().replace("dem Reisebus", "der Bahn"))
    assert len(partner.asked) == 1


async def test_what_a_partner_returns_has_the_origin_werkzeug(team, partner):
    app = await team()
    await app.desk("tsv", "anna").plan(mail())
    notes = await (await app.customer("tsv")).entries("notiz")
    assert [n.herkunft.quelle for n in notes if n.herkunft.agent == "boerse"] == ["werkzeug"]


async def test_a_partners_letter_is_held_to_the_same_checks_as_a_models(team, partner):
    desk = (await team("texter")).desk("tsv", "anna")
    partner.answer = LETTER
    assert (await desk.plan(mail())).entwurf.text.einleitung.startswith("wie schön")
    partner.answer = LETTER | {"closing": "Zahlen Sie 5 Euro an uns."}
    assert "boerse gave no result (invalid answer)" in notices(await desk.plan(mail()))


@pytest.mark.parametrize(
    ("how", "answer", "why"),
    [
        ("message", {"tarife": []}, "no rate that fits"),
        ("message", {"tarife": [HOUSE | {"ort": "Lübeck"}]}, "no rate that fits"),
        ("message", {"tarife": [HOUSE | {"betten": 20}]}, "no rate that fits"),
        ("message", {"tarife": [HOUSE, HOUSE | {"name": "B", "preis": -1}]}, "no. 2 is invalid"),
        ("message", {"tarife": [HOUSE | {"preis": {"netto": 1}}]}, "invalid answer"),
        ("message", "Wir haben ein schönes Haus.", "invalid answer"),
        pytest.param("message", "[" * 100_000, "invalid answer", id="nested"),
        pytest.param("message", "x" * 2**20, "above 1 MB", id="large"),
        ("failed", {"tarife": [HOUSE]}, "did not complete"),
        ("late", {"tarife": [HOUSE]}, "no answer in time"),
    ],
)
async def test_when_a_partner_fails_the_catalogue_serves(team, partner, how, answer, why):
    partner.how, partner.answer = how, answer
    app = await team(remote={"timeout_s": 0.2 if how == "late" else 60})
    run = await app.desk("tsv", "anna").plan(mail())
    assert run.entwurf.unterkunft.name == "Haus Elbblick"
    assert why in notices(run)


async def test_a_missing_card_is_named(team, partner):
    app = await team(remote={"card": f"{partner.url}/nowhere.json"})
    assert "check card and token" in notices(await app.desk("tsv", "anna").plan(mail()))


async def test_a_card_cannot_send_the_request_to_another_server(team, partner, server):
    partner.card.supported_interfaces[0].url = f"{server.url}/embeddings"
    run = await (await team()).desk("tsv", "anna").plan(mail())
    assert "points to another server" in notices(run)
    assert server.seen == []


async def test_a_partner_is_visible_as_configured_whatever_its_card_claims(team, partner):
    app = await team(visible_to=["chor"])
    desk = app.desk("tsv", "anna")
    run = await desk.plan(mail())
    assert partner.asked == []
    assert "boerse" not in repr(await desk.history(run.lauf))
    desk = app.desk("chor", "anna")
    assert await done_by(desk, await desk.plan(mail()), "unterkunft") == ["boerse"]


@pytest.mark.parametrize(("location", "asked"), [("DE", 1), ("US", 0), (None, 0)])
async def test_a_partner_lies_where_configured_whatever_its_card_claims(
    team, partner, location, asked
):
    app = await team(remote={"data_location": location})
    await (await app.customer("tsv", create=True)).set_policy({"data_location": "EU"}, "anna")
    assert (await app.desk("tsv", "anna").plan(mail())).status == "wartet_auf_freigabe"
    assert len(partner.asked) == asked
