"""Where format 1 stored what a run's life no longer allows, the upgrade corrects it."""

import pytest

from nordlicht import Nordlicht, Refused
from tests.workflows.released import observed


async def test_an_offer_whose_follow_up_was_rejected_is_approved_again(old, app):
    desk, lauf = old.run(app, "follow_up_rejected")
    assert lauf in [run.lauf for run in await app.inbox().runs(["freigegeben"])]
    assert await app.inbox().count(["abgelehnt"]) == 1
    shown = observed.documented(await desk.show(lauf))
    assert shown == old.runs["follow_up_rejected"]["last_approved"] | {
        "revision": shown["revision"]
    }
    run = await desk.answer(lauf, "Two people have cancelled.")
    assert (run.status, run.anfrage.personen) == ("wartet_auf_freigabe", 28 - 2)


async def test_of_two_accepted_revisions_only_the_later_stays_accepted(old, app):
    desk, lauf = old.run(app, "accepted_twice")
    approvals = observed.approvals(await desk.show(lauf))
    assert [(one["revision"], one["versand"] == "angenommen") for one in approvals] == [
        (2, False),
        (3, True),
    ]


async def test_a_failed_run_stays_with_its_mail(old, clock):
    if not old.settings.cosmos.url:  # which has removed it by then
        clock.advance(days=40)
    async with Nordlicht(old.settings, clock=clock) as app:
        desk, lauf = old.run(app, "failed")
        await desk.show(lauf)
        clock.advance(days=400)
        await app.store.purge()
        run = await desk.show(lauf)
        assert (run.status, run.laeuft_ab) == ("fehlgeschlagen", None)
        assert [upload.name for upload in await desk.uploads(lauf, 1)] == ["anfrage.txt"]
        assert await observed.events(desk, lauf) == old.runs["failed"]["history"]


async def test_a_rejected_run_still_goes_whole(old, app, clock):
    desk, lauf = old.run(app, "rejected")
    assert await app.store.select("tsv", lauf=lauf)
    clock.advance(days=30)
    with pytest.raises(Refused):
        await desk.show(lauf)
    assert await app.store.select("tsv", lauf=lauf) == []
