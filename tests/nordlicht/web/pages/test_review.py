"""What the review page shows, and the decisions that it takes. All of it without script."""

from tests.nordlicht.web.office import MAIL, open_office
from tests.nordlicht.web.pages.visitor import review_of, visit
from travel.messages import euros

RAIL = "Der Verein fährt immer lieber Bahn als Bus"


async def test_each_value_stands_beside_its_highlighted_passage(review):
    assert "Dresden" in review.text("mark[data-fields~=ziel]")
    assert "42" in review.text("mark[data-fields~=personen]")
    assert review.text(".value[data-fields=personen] summary b") == "42"
    assert review.text(".mail .verbatim") == " ".join(MAIL.split())


async def test_the_costing_shows_every_line_with_its_source_and_every_tier(review):
    sums = (await review.run()).entwurf.kalkulation
    assert review.texts(".costing tbody .amount") == [euros(p.betrag).en for p in sums.posten]
    assert review.texts(".costing tbody small") == [
        f"{p.fundstelle.name}, row {p.fundstelle.zeile}" for p in sums.posten
    ]
    assert len(review.html.select(".chart rect")) == len(sums.staffeln)
    assert review.texts(".chart .own text")[0] == f"€{sums.preis_pro_person:.0f}"


async def test_a_statement_is_shown_before_it_is_stored(review):
    shown = await review.send("approve", statement=RAIL)
    assert "Prefers rail, avoids coach" in shown.text(".preview")
    assert (await shown.run()).status == "wartet_auf_freigabe"

    reworded = await shown.send("approve", statement="Sie wollen immer Halbpension")
    assert (await reworded.run()).status == "wartet_auf_freigabe"

    approved = await reworded.send("approve")
    assert [e.inhalt["bevorzugt"] for e in (await approved.run()).gemerkt] == ["halbpension"]


async def test_the_next_draft_names_the_preference_and_who_stated_it(berta, review):
    approved = await review.send("approve")
    await (await approved.send("remember", statement=RAIL)).send("remember")
    later = await review_of(berta, MAIL)
    assert later.texts("#checks li:has(.good) b")[0] == "Prefers rail, avoids coach"
    assert f"“{RAIL}” – berta on 15 Dec 2026" in later.text("#checks")
    assert later.html.select(f"#checks a[href='{review.path}']")


async def test_a_preview_never_moves_an_approval_to_a_revision_that_was_not_seen(review):
    await review.send("price", aufschlag="20")
    late = await review.send("approve", statement=RAIL)
    assert late.status == 409
    assert "since you saw it" in late.text("[role=alert]")
    assert late.filled("approve")["statement"] == RAIL
    assert (await late.run()).freigaben == ()


async def test_an_approved_offer_stays_at_hand_after_a_change(berta, review):
    sent = await (await review.send("approve")).send("mark", "[value=gesendet]")
    assert sent.text("h1 .badge") == "approved, sent"
    changed = await sent.send("price", aufschlag="20")
    earlier = changed.html.select_one("#decision a[href$='/revisions/1/offer.pdf']")
    assert (await berta.client.get(earlier["href"])).content.startswith(b"%PDF")
    assert "approve" in changed.forms()


async def test_a_rejected_run_offers_no_change_and_keeps_the_reason(berta, review):
    rejected = await review.send("reject", text="Doppelt angefragt")
    assert rejected.forms() == set()
    assert "Doppelt angefragt" in (await berta.open(f"{review.path}/history")).text()


async def test_an_offer_goes_on_after_a_later_revision_was_rejected(review):
    changed = await (await review.send("approve")).send("price", aufschlag="20")
    rejected = await changed.send("reject")
    assert rejected.text("h1 .badge") == "approved"
    assert rejected.texts(".figures b")[0] == review.texts(".figures b")[0]
    reopened = await rejected.send("answer", text="Zwei haben abgesagt.")
    assert "approve" in reopened.forms()


async def test_a_page_offers_only_what_the_role_permits(office, review):
    async def forms_for(role):
        return (await (await visit(office, role, role)).open(review.path)).forms()

    assert await forms_for("approver") == review.forms() - {"copy"}
    assert await forms_for("planner") == review.forms() - {"approve"}
    assert await forms_for("administrator") == set()


async def test_with_four_eyes_the_submitter_is_told_why_there_is_no_button(clock):
    async with open_office(clock, four_eyes=True) as office:
        own = await review_of(await visit(office, "paula"), MAIL)
        assert "approve" not in own.forms()
        assert "someone else must approve" in own.text("#decision")


async def test_the_offer_is_shown_page_by_page(berta, review):
    pictures = [i["src"] for i in (await berta.open(f"{review.path}/offer")).html.select(".paper")]
    assert (await berta.client.get(pictures[-1])).content.startswith(b"\x89PNG")
    beyond = pictures[0].replace("page-1", f"page-{len(pictures) + 1}")
    assert (await berta.client.get(beyond)).status_code == 404


async def test_the_history_says_why_a_change_went_to_its_agent(berta, review):
    await review.send("revise", text="Aufschlag 12 %")
    history = await berta.open(f"{review.path}/history")
    assert "Change kalkulation Ranked by meaning: kalkulation" in history.text(".steps")


async def test_a_failed_run_says_why_and_can_be_planned_again(office, berta):
    customer = await office.nordlicht.customer("tsv", create=True)
    await customer.set_policy({"language": "fr"}, "paula")
    failed = await review_of(berta, MAIL)
    assert "correct" not in failed.forms()
    assert "No agent could" in failed.text(".notice.bad")
    assert "Against the customer's policy" in (await berta.open(f"{failed.path}/history")).text()
    await customer.set_policy({}, "paula")
    assert "approve" in (await failed.send("replan")).forms()


async def test_the_preview_gives_the_words_of_a_remark(review):
    page = await review.send("approve", statement="Der Vorsitzende mag Kuchen.")
    assert "Der Vorsitzende mag Kuchen" in page.text(".preview li")


async def test_a_wish_that_was_misread_is_waived(berta):
    page = await review_of(berta, MAIL.replace("\n\n", "\n\nWir wünschen uns ein Einhorn.\n\n", 2))
    page = await page.send("waive", "[value*=Einhorn]")
    assert "berta waived this" in page.text("#checks")
