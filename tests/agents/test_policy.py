"""A customer's policy binds every hand-over, every fallback and every embedding."""

from contextlib import suppress

import pytest

from nordlicht import BadInput, Delivery
from tests.agents.models.server import Answer
from tests.agents.requests import done_by, mail, with_rates


async def bound(app, **policy):
    await (await app.customer("tsv", create=True)).set_policy(policy, "anna")
    return (await with_rates(app)).desk("tsv", "anna")


@pytest.fixture
def two_texters(configured, server, other_server):
    """The preferred one in Sweden, the other in the USA."""
    eu = {"id": "texter-eu", "role": "texter", "model": server.settings(data_location="SE")}
    return configured(
        agents=[eu], model=other_server.settings(data_location="US", roles=["texter"])
    )


@pytest.mark.parametrize("location", ["US", None])
async def test_no_text_reaches_a_model_elsewhere(configured, server, location):
    app = await configured(model=server.settings(data_location=location))
    desk = await bound(app, data_location="EU")
    run = await desk.plan(mail("Ein Teleskop wäre schön."))
    run = await desk.revise(run.lauf, "bitte per Du")
    run = await desk.answer(run.lauf, Delivery.of_text("Wir sind jetzt 36 Personen."))
    await desk.approve(run.lauf, revision=3, statement="Der Verein fährt lieber Bahn statt Bus")
    assert server.seen == []
    await app.desk("chor", "anna").plan(mail())
    assert len(server.seen) == 3


async def test_a_fallback_goes_to_the_next_model_only_if_the_policy_allows(
    two_texters, server, other_server
):
    server.script = [Answer(status=404, body={})] * 2
    app = await two_texters
    desk = await bound(app, data_location="EU")
    assert await done_by(desk, await desk.plan(mail()), "texter") == ["texter"]
    assert other_server.seen == []
    free = app.desk("chor", "anna")
    assert await done_by(free, await free.plan(mail()), "texter") == ["texter-modell"]


async def test_a_policy_set_during_a_call_binds_its_fallback(two_texters, server, other_server):
    app = await two_texters
    desk = await bound(app)
    customer = await app.customer("tsv")
    dispatch = app.runtime.router.dispatch

    def tightening(request, caller, call, **options):
        async def calling(agent):
            if agent == "texter-eu":
                await customer.set_policy({"data_location": "EU"}, "anna")
            return await call(agent)

        return dispatch(request, caller, calling, **options)

    app.runtime.router.dispatch = tightening
    server.script = [Answer(status=404, body={})]
    assert await done_by(desk, await desk.plan(mail()), "texter") == ["texter"]
    assert other_server.seen == []


async def test_a_limit_on_cost_keeps_out_an_agent_that_is_dearer(configured, server):
    agents = [
        {"id": name, "role": "texter", "model": server.settings(), "cost": cost, "priority": cost}
        for name, cost in (("gross", 9), ("klein", 2))
    ]
    desk = await bound(await configured(agents=agents), max_cost=5)
    assert await done_by(desk, await desk.plan(mail()), "texter") == ["klein"]


@pytest.mark.parametrize(("location", "embeds"), [("US", False), ("DE", True)])
async def test_no_text_is_embedded_elsewhere(configured, server, monkeypatch, location, embeds):
    monkeypatch.delenv("NORDLICHT_ENCODER__KIND")
    app = await configured(
        encoder={"kind": "endpoint", "url": server.url, "data_location": location}
    )
    desk = await bound(app, data_location="EU")
    run = await desk.plan(mail())
    await desk.approve(run.lauf, revision=1, statement="Der Verein fährt lieber Bahn statt Bus")
    await (await app.customer("tsv")).search("Anreise des Vereins")
    with suppress(BadInput):  # The server's vectors mean nothing, so no agent may fit.
        await desk.revise(run.lauf, "Bitte ein anderes Hotel für uns")
    sent = [text for seen in server.seen for text in seen.body["input"]]
    for words in ("lieber Bahn statt Bus", "Anreise des Vereins", "anderes Hotel für uns"):
        assert any(words in text for text in sent) == embeds
