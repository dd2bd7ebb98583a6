"""What leaves the house, before and after approval."""

from datetime import date
from decimal import Decimal

import pytest

from nordlicht import Nordlicht
from tests.travel.documents.files import SVG, pages, text_of
from tests.workflows.own_rates import EXAMPLES, import_edited, planned, price
from travel.messages import BadInput, Refused
from travel.model.tour_operator import Veranstalter


@pytest.fixture
async def approved(app, desk):
    run = await planned(app)
    return await desk.approve(run.lauf, revision=run.revision)


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir(exist_ok=True)
    return tmp_path / "home"


async def test_a_reply_needs_its_own_approval_and_what_was_sent_stays(app, desk, approved, clock):
    await desk.mark(approved.lauf, "gesendet")
    sent = await desk.export(approved.lauf, ".pdf")
    clock.advance(days=3)
    run = await desk.answer(approved.lauf, "Fünf haben abgesagt.")
    assert (run.status, run.anfrage.personen) == ("wartet_auf_freigabe", 37)
    assert "ENTWURF" in pages(await desk.export(run.lauf, ".pdf"), 1)[0]
    run = await desk.approve(run.lauf, revision=run.revision)
    assert [(f.versand, f.gueltig_bis) for f in run.freigaben] == [
        ("gesendet", date(2026, 12, 29)),
        (None, date(2027, 1, 1)),
    ]
    assert await desk.export(run.lauf, ".pdf", revision=approved.revision) == sent


async def test_an_approved_offer_is_frozen_before_its_first_export(app, desk, approved, clock):
    await import_edited(app, "unterkuenfte.csv", "55,00", "65,00")
    clock.advance(days=5)
    text = text_of(await desk.export(approved.lauf, ".docx"), ".docx")
    assert all(fact in text for fact in ("236,00 €", "15.12.2026", "29.12.2026"))
    assert not any(secret in text for secret in ("ENTWURF", "8.575", "1.553", "247,96"))


@pytest.mark.parametrize(
    ("outcome", "deadline"), [("gesendet", date(2026, 12, 29)), ("angenommen", None)]
)
async def test_an_offer_has_a_deadline_until_it_is_answered(desk, approved, outcome, deadline):
    run = await desk.mark(approved.lauf, outcome)
    assert (run.freigaben[-1].versand, (await desk.state(run.lauf)).frist) == (outcome, deadline)


async def test_only_an_approved_offer_is_marked_as_sent(desk, run):
    with pytest.raises(Refused, match="Approve the draft first"):
        await desk.mark(run.lauf, "gesendet")


async def test_the_example_settings_brand_the_offer_and_set_its_terms(home, in_memory_store, clock):
    stated = (EXAMPLES / "settings.toml").read_text("utf-8")
    stated = stated.replace('# logo = "logo.png"', 'logo = "logo.svg"')
    stated = stated.replace("aufschlag = 15", "aufschlag = 12.5")
    (home / "settings.toml").write_text(stated, "utf-8")
    (home / "logo.svg").write_bytes(SVG)
    async with Nordlicht(store=in_memory_store, clock=clock) as app:
        run, desk = await planned(app), app.desk("tsv", "anna")
        await desk.approve(run.lauf, revision=run.revision)
        (home / "logo.svg").unlink()
        pdf = await desk.export(run.lauf, ".pdf")
    assert (price(run), run.entwurf.kalkulation.aufschlag) == (230, Decimal("12.5"))
    assert "Fördeblick Gruppenreisen GmbH" in pages(pdf, 1)[0]
    assert b"/Image" in pdf


@pytest.mark.parametrize("days", [(30, 30, 0), (30, 7)])
def test_a_cancellation_scale_gives_one_share_for_every_day(days):
    with pytest.raises(ValueError, match="ab_tage"):
        Veranstalter(storno=[{"ab_tage": n, "prozent": 50} for n in days])


async def test_an_unknown_format_is_refused_with_the_known_ones(desk, run):
    with pytest.raises(BadInput, match=r"\.pdf, \.docx, \.xlsx, \.eml"):
        await desk.export(run.lauf, ".odt")
