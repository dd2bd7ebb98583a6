"""The offer that stands, apart from the revision in work."""

from datetime import date
from decimal import Decimal

import pytest

from nordlicht import Delivery, Refused


@pytest.fixture
async def accepted(desk, run):
    await desk.approve(run.lauf, revision=1)
    return await desk.mark(run.lauf, "angenommen")


async def test_those_who_drop_out_owe_the_fee_of_their_day(desk, accepted, clock):
    lauf, price = accepted.lauf, accepted.entwurf.kalkulation.preis_pro_person
    await desk.set_fields(lauf, {"personen": "40"})
    clock.advance(days=100)  # 35 days before the trip
    await desk.set_fields(lauf, {"personen": "36"})
    amended = await desk.set_fields(lauf, {"personen": "37"})
    fees = [(one.personen, one.am, one.prozent) for one in amended.nachtrag.storno]
    assert fees == [(2, date(2026, 12, 15), 10), (3, date(2027, 3, 25), 25)]
    assert amended.nachtrag.stornogebuehr == price * Decimal("0.95")
    await desk.approve(lauf, revision=amended.revision)
    assert (await desk.mark(lauf, "angenommen")).nachtrag == amended.nachtrag


async def test_a_cancelled_booking_shows_the_fee_for_all(desk, accepted):
    storno = (await desk.mark(accepted.lauf, "storniert")).angebot.storno
    assert storno.gebuehr == accepted.entwurf.kalkulation.preis_pro_person * 42 / 10


async def test_the_inbox_shows_the_offer_again_once_its_follow_up_is_rejected(app, desk, accepted):
    (before,) = await app.inbox().runs(["freigegeben"])
    await desk.set_fields(accepted.lauf, {"ziel": "Leipzig", "personen": "30"})
    await desk.reject(accepted.lauf)
    (after,) = await app.inbox().runs(["freigegeben"])
    shown = {"ziel", "personen", "preis_pro_person", "frist", "revision", "laeuft_ab"}
    assert after.model_dump(include=shown) == before.model_dump(include=shown)


async def test_a_change_that_leaves_no_offer_is_discarded_and_no_agent_works_again(desk, run):
    assert (await desk.set_fields(run.lauf, {"budget_pro_person": "60"})).status == "kein_angebot"
    told = len(await desk.history(run.lauf))
    back = await desk.discard(run.lauf)
    assert (back.revision, back.anfrage, back.entwurf) == (1, run.anfrage, run.entwurf)
    since = [event.was for event in (await desk.history(run.lauf))[told:]]
    assert since == ["verworfen", "wartet_auf_freigabe"]
    assert (await desk.direct(run.lauf, {"aufschlag": 12})).revision == 3


async def test_discarding_returns_to_open_questions(desk):
    asked = await desk.plan("Wir möchten vom 29. April bis 2. Mai von Kassel nach Dresden.")
    await desk.answer(asked.lauf, "42 Personen")
    assert (await desk.discard(asked.lauf)).fragen == asked.fragen
    assert (await desk.answer(asked.lauf, "42 Personen")).status == "wartet_auf_freigabe"


async def test_a_value_that_stays_what_it_is_reopens_nothing(desk, accepted):
    lauf, house = accepted.lauf, accepted.entwurf.unterkunft.name
    for run in (
        await desk.set_fields(lauf, {"personen": "42", "ziel": "dresden", "anreise": "29.4.2027"}),
        await desk.direct(lauf, {"aufschlag": "15.0", "anzahlung": 20, "sprache": "de"}),
        await desk.direct(lauf, {"haus": house, "freiplaetze": 0, "einleitung": None}),
        await desk.mark(lauf, "angenommen"),
    ):
        assert (run.status, run.version) == ("freigegeben", accepted.version)
        assert "nothing was changed" in run.hinweise[-1].en


async def test_a_reply_counts_once_whether_it_is_pasted_or_a_file(desk, run):
    def mail(day):
        head = f"From: a@example.org\nSubject: Re: Angebot\nDate: {day} Dec 2026 09:00 +0100\n\n"
        return Delivery.of_file("re.eml", f"{head}Zwei haben abgesagt.\n".encode())

    await desk.answer(run.lauf, mail(14))
    for again in (mail(14), Delivery.of_text("zwei  haben abgesagt.")):
        with pytest.raises(Refused, match="entered before"):
            await desk.answer(run.lauf, again)
    assert (await desk.answer(run.lauf, mail(15))).anfrage.personen == 38


async def test_the_approver_sees_all_changes_since_the_approved_revision(desk, accepted):
    await desk.direct(accepted.lauf, {"aufschlag": 20})
    run = await desk.direct(accepted.lauf, {"anrede": "du"})
    assert {"Markup in %", "Form of address"} <= {change.was.en for change in run.seit_freigabe}
    assert "Markup" not in {change.was.en for change in run.unterschiede}


async def test_a_waiting_draft_is_valid_from_today(desk, run, clock):
    clock.advance(days=30)
    shown = await desk.show(run.lauf)
    assert shown.gueltig_bis == shown.entwurf.konditionen.gueltig_bis == date(2027, 1, 28)
