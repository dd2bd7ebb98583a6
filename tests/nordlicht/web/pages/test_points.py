"""The mail with what became of each passage, and what a planner does about it."""

import pytest

from tests.marked_mails import POINTS, QUESTION, TALK, TRIP, import_rates, read_as_marked
from tests.nordlicht.web.office import open_office, paused
from tests.nordlicht.web.pages.visitor import review_of, visit
from tests.travel.marked import given

DOUBTFUL = TRIP.replace("[from Celle]", "[from Celle] bzw. von [from Uelzen]").strip()
FOR_SOME = TRIP + "{must [who Die Mutigen] machen die [item Barkassenfahrt]}."
WRAPPED = (
    "Wir sind [total 30 Personen] und wollen vom [dates 10. bis 13. Mai 2027] mit dem Bus\n"
    "von [from Celle] nach [to Hamburg]. Unser alter Hausmeister geht nach all den\n"
    "langen Jahren in <b>Rente</b>."
)


@pytest.fixture
async def office(clock, monkeypatch):
    read_as_marked(monkeypatch, POINTS, DOUBTFUL, FOR_SOME, WRAPPED.replace("\n", " "))
    async with open_office(clock) as opened:
        await import_rates(opened.nordlicht)
        yield opened


@pytest.fixture
async def review(berta):
    return await review_of(berta, given(POINTS)[0])


def became(page):
    return {mark["data-became"]: mark.get_text() for mark in page.html.select("[data-became]")}


async def test_the_mail_shows_what_became_of_each_passage(review):
    assert review.text(".mail .verbatim") == given(POINTS)[0]
    assert list(became(review)) == ["p1 open", "p2 open", "p3 open", "p4 planned"]
    assert became(review)["p2 open"] == QUESTION
    assert review.html.select_one("mark[data-fields~=start_ort]")["title"] == "From"
    assert "→ Auswanderermuseum BallinStadt Eintritt" in review.text("#points [data-fields=p4]")
    assert review.texts("#passed-over .wide") == [TALK]


async def test_a_sentence_that_was_passed_over_can_be_made_a_point(review):
    page = await review.send("trip", f"[name=wortlaut][value='{TALK}']")
    assert not page.texts("#passed-over")
    assert became(page)["p5 open"] == TALK
    blocking = [one.kennung for one in (await page.run()).entwurf.befunde if one.blockiert]
    assert f"sonstiges:{TALK}" in blocking


async def test_a_wrapped_sentence_is_passed_over_whole_and_as_text(berta):
    page = await review_of(berta, given(WRAPPED)[0])
    assert page.texts("#passed-over .wide") == [
        "Unser alter Hausmeister geht nach all den langen Jahren in <b>Rente</b>."
    ]


async def test_a_replys_passages_are_marked_in_the_reply_and_its_quotation_is_not_listed(review):
    reply = "Wir sind jetzt 30 Personen.\n\n> Wie viele sind Sie?\n> Ihr Reisebüro"
    page = await review.send("answer", text=reply)
    assert page.texts(".mail .verbatim:last-child mark") == ["30 Personen"]
    assert page.texts("#passed-over .wide") == [TALK]


async def test_one_click_takes_a_candidate(review):
    name = (await review.run()).punkte[0].kandidaten[2]
    page = await review.send("trip", f"[name=name][value='{name}']")
    assert "p1 planned" in became(page)
    assert name in page.text("#points [data-fields=p1]")


async def test_an_item_that_is_no_candidate_is_taken_by_its_name(review):
    form = "[name=form][value^=named-]"
    page = await review.send("trip", form, name="Wunderland")
    assert "The nearest are: Miniatur Wunderland" in page.text("#refused")
    page = await page.send("trip", form, name="Miniatur Wunderland Eintritt Schüler")
    assert "p1 planned" in became(page)


async def test_an_item_for_some_asks_for_their_number(berta):
    page = await review_of(berta, given(FOR_SOME)[0])
    page = await page.send("trip", "[value=take-item]", personen="9")
    assert [one.personen for one in (await page.run()).entwurf.programm] == [9]


async def test_a_question_is_answered_and_not_confirmed(review):
    asked = f"[name=must][value='sonstiges:{QUESTION}']"
    assert len(review.html.select(f"form[action$=confirm]:has({asked})")) == 1
    page = await review.send("confirm", asked, antwort="Ja, in einer Box.")
    assert "p2 answered" in page.text("#points")


async def test_a_script_takes_a_candidate(office, anna):
    address = await office.draft(text=given(POINTS)[0])
    before = await paused(anna, address)
    edits = [{"edit": "take-item", "point": "p1", "name": 1}]
    answer = await anna.post(f"{address}/trip", json={"edits": edits})
    assert answer.is_success, answer.text
    after = await paused(anna, address)
    assert before["punkte"][0]["kandidaten"][0] in after["punkte"][0]["programm"]


async def test_a_doubt_is_picked_beside_its_passage_and_no_reply_asks_for_it(berta):
    page = await review_of(berta, given(DOUBTFUL)[0])
    assert page.texts("#doubts mark") == page.texts("#doubts button") == ["Celle", "Uelzen"]
    assert "Bus von Celle bzw. von Uelzen nach Hamburg" in page.text("#doubts li")
    assert "A reply to the customer" not in page.text()
    run = await (await page.send("correct", "[name=value][value=Uelzen]")).run()
    assert (run.anfrage.start_ort, run.status) == ("Uelzen", "wartet_auf_freigabe")


async def test_the_addressee_is_corrected_like_any_value(review):
    page = await review.send("correct", "[value=kontakt_name]", value="Eva Roth")
    assert page.text(".value[data-fields=kontakt_name] b") == "Eva Roth"
    assert "Eva Roth" in (await page.run()).entwurf.text.model_dump_json()
    page = await page.send("correct", "[value=kontakt_email]", value="eva(at)example")
    assert "is not a mail address" in page.text()


async def test_who_may_not_edit_sees_the_points_and_no_form(office, review):
    page = await (await visit(office, "lena", "administrator")).open(review.path)
    assert len(page.texts("#points li")) == 4
    assert not page.forms() & {"trip", "confirm", "waive", "correct"}
