"""Whole runs on the model that the settings name, beside the same runs by rules alone."""

import asyncio
import json
from datetime import UTC, date, datetime
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.figures import Figure
from memory.clock import FixedClock
from memory.stores.in_memory import InMemoryStore
from nordlicht.application.app import Nordlicht
from nordlicht.settings.sections import Settings, load
from travel.reading.questions import REQUIRED
from workflows.queries.run_view import RunView

EVERY = 10
"""Only each tenth mail, since a small machine needs minutes for one."""
RECEIVED = date(2026, 12, 15)


def measure(data: Path) -> list[Figure]:
    settings = load()
    if settings.model is None:
        return [Figure("Runs on a model", "not measured: the settings name no model")]
    lines = (data / "requests" / "anfragen.jsonl").read_text("utf-8").splitlines()
    mails = [json.loads(line) for line in lines[EVERY // 2 :: EVERY]]
    by_rules = asyncio.run(_runs(settings.model_copy(update={"model": None}), mails))
    runs = asyncio.run(_runs(settings, mails))
    drafts = [run for run in runs if run.entwurf]
    return [
        Figure("Model", f"{settings.model.name}, {len(runs)} mails, {len(drafts)} drafts"),
        *_reading(mails, runs, by_rules),
        *(
            Figure(f"{rolle}: the rules had to take over", f"{_failed(runs, rolle)} of {len(of)}")
            for rolle, of in (("planer", runs), ("texter", drafts), ("pruefer", drafts))
        ),
        Figure("Doubts raised by the second reading", str(_doubts(drafts))),
        *_consumption(drafts or runs),
    ]


async def _runs(settings: Settings, mails: list[dict[str, Any]]) -> list[RunView]:
    clock = FixedClock(datetime.combine(RECEIVED, datetime.min.time(), UTC))
    async with Nordlicht(settings, store=InMemoryStore(clock), clock=clock) as app:
        desk = app.desk("benchmark", "benchmark")
        return [await desk.plan(mail["text"], received=RECEIVED) for mail in mails]


def _reading(
    mails: list[dict[str, Any]], runs: list[RunView], by_rules: list[RunView]
) -> list[Figure]:
    both = [_counts(mails, some) for some in (runs, by_rules)]
    names = (
        f"Required fields right, of {len(REQUIRED) * len(mails)}",
        "Required fields wrong, with no question",
        "Needless questions",
    )
    return [
        Figure(name, f"{with_model} (rules alone: {alone})")
        for name, with_model, alone in zip(names, *both, strict=True)
    ]


def _counts(mails: list[dict[str, Any]], runs: list[RunView]) -> tuple[int, int, int]:
    right = silent = needless = 0
    for mail, run in zip(mails, runs, strict=True):
        read = run.anfrage.model_dump(mode="json")
        wrong = {feld for feld in REQUIRED if read[feld] != mail["erwartet"][feld]}
        right += len(REQUIRED) - len(wrong)
        silent += len(wrong - set(run.rueckfrage))
        needless += len(set(run.rueckfrage) - set(mail["rueckfrage"]))
    return right, silent, needless


def _failed(runs: list[RunView], rolle: str) -> int:
    return sum(any(ausfall.rolle == rolle for ausfall in run.ausfaelle) for run in runs)


def _doubts(runs: list[RunView]) -> int:
    found = (befund for run in runs if run.entwurf for befund in run.entwurf.befunde)
    return sum(befund.regel == "zweite_lesung" for befund in found)


def _consumption(runs: list[RunView]) -> list[Figure]:
    used = [run.verbrauch for run in runs]
    tokens = median(u.tokens_ein for u in used), median(u.tokens_aus for u in used)
    return [
        Figure(
            "Calls for a draft, retries included (median)", f"{median(u.aufrufe for u in used):g}"
        ),
        Figure("Tokens for a draft (median)", "{:.0f} in, {:.0f} out".format(*tokens)),
        Figure(
            "The model's time for a draft (median)", f"{median(u.sekunden for u in used):.0f} s"
        ),
    ]
