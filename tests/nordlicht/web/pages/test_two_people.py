"""Two people have the same page open, and one of them is quicker."""

import pytest

from tests.nordlicht.web.pages.visitor import visit


@pytest.fixture
async def stale(office, review):
    return await (await visit(office, "ben")).open(review.path)


@pytest.mark.parametrize(
    ("form", "typed"), [("revise", {"text": "Aufschlag 12 %"}), ("remove-line", {})]
)
async def test_a_stale_change_does_not_reopen_an_offer_that_was_sent(review, stale, form, typed):
    await (await review.send("approve")).send("mark", "[value=gesendet]")
    refused = await stale.send(form, **typed)
    assert refused.status == 409
    assert refused.text("h1 .badge") == "approved, sent"


async def test_a_stale_decline_does_not_overwrite_an_acceptance(office, review):
    approved = await review.send("approve")
    stale = await (await visit(office, "ben")).open(review.path)
    await approved.send("mark", "[value=angenommen]")
    refused = await stale.send("mark", "[value=abgesagt]")
    assert (refused.status, refused.text("h1 .badge")) == (409, "approved, accepted")


async def test_a_stale_approval_says_so_and_keeps_its_remark_at_hand(review, stale):
    await review.send("approve")
    refused = await stale.send("approve", statement="Immer Bahn statt Bus")
    assert "nothing of yours was stored" in refused.text("[role=alert]")
    remembered = await (await refused.send("remember")).send("remember")
    assert [entry.inhalt["bevorzugt"] for entry in (await remembered.run()).gemerkt] == ["bahn"]


@pytest.mark.parametrize("first_try", ["5", "fünf"])
async def test_a_refused_price_form_sent_again_keeps_the_colleagues_values(
    review, stale, first_try
):
    await review.send("price", aufschlag="20", freiplaetze="2")
    refused = await stale.send("price", rundung=first_try)
    assert refused.status in (409, 422)
    vorgaben = (await (await refused.send("price", rundung="5")).run()).vorgaben
    assert (vorgaben.aufschlag, vorgaben.freiplaetze, vorgaben.rundung) == (20, 2, 5)


async def test_where_both_edited_one_field_the_form_shows_the_colleagues_value(review, stale):
    await review.send("price", aufschlag="20")
    refused = await stale.send("price", aufschlag="12")
    assert refused.filled("price")["aufschlag"] == "12"
    assert "Someone has set this meanwhile: 20" in refused.text("#refused")


async def test_an_older_policy_form_lifts_no_rule_that_was_set_meanwhile(office, berta):
    customer = await office.nordlicht.customer("tsv", create=True)
    older = await berta.open("/customers/tsv")
    await customer.set_policy({"data_location": "EU"}, "ben")
    refused = await older.send("policy", max_cost="2")
    assert (refused.status, await customer.policy()) == (409, {"data_location": "EU"})
    await refused.send("policy")
    assert await customer.policy() == {"data_location": "EU", "max_cost": 2}


async def test_a_draft_that_cannot_be_approved_any_more_says_so(office, review, clock):
    clock.advance(days=200)
    page = await (await visit(office, "ben")).open(review.path)
    assert "approve" not in page.forms()
    assert "would have begun" in page.text("#checks")
    assert "No finding blocks" not in page.text()


async def test_the_history_names_what_was_edited_and_the_price_before_and_after(berta, review):
    changed = await review.send("price", aufschlag="20")
    before, after = (page.texts(".figures b")[0] for page in (review, changed))
    told = (await berta.open(f"{review.path}/history")).text()
    assert "Markup in %: 15 → 20" in told
    assert f"Per person: {before} → {after}" in told
