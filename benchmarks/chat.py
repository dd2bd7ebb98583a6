"""Reading with a large chat model, whose answers are replayed. No provider is reached.

The product's own prompts were written to files, and a large model answered them blind: it saw
neither code nor labels. A loopback server gives those answers to the real client. The samples are
model-written and model-labelled. A draft is complete and right if its dates, heads, stops, times
and pick-ups are as labelled, every item is priced with its day and heads, none unasked, and every
other demand is shown.

`python -m benchmarks.chat DATA FOLDER` writes the prompts into FOLDER, for another model to answer,
and measures the answers that are there already. `benchmarks/replay.py` describes the files.
"""

import asyncio
from collections import Counter
from datetime import UTC, datetime, time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from benchmarks import jobs, reading
from benchmarks.figures import Figure
from benchmarks.labelled import changes, labelled
from benchmarks.replay import Replay, replaying
from memory.clock import FixedClock
from nordlicht import Nordlicht
from nordlicht.settings.sections import Settings

SAMPLES = Path(__file__).parent / "labelled" / "chat"


def measure(data: Path) -> list[Figure]:
    with replaying(SAMPLES / "answers.jsonl") as server:
        return asyncio.run(_figures(data, server))


async def _figures(data: Path, server: Replay) -> list[Figure]:
    sheets, model = jobs.sheets_in(data / "jobs" / "tarife"), server.settings
    sets = {"Jobs": SAMPLES / "jobs.jsonl", "Jobs of faelle.jsonl": data / "jobs" / "faelle.jsonl"}
    figures = []
    for name, path in sets.items():
        given = jobs.jobs_in(path)
        runs = await jobs.planned(given, sheets, model=model)
        whole = sum(jobs.faults(job, run)["complete"] for job, run in zip(given, runs, strict=True))
        what, value = f"{name}: first drafts complete and right", f"{whole} of {len(given)}"
        figures += [Figure(what, value, "at least 90%", whole >= 0.9 * len(given))]
        figures += jobs.scores(name, given, runs)
    mails = reading.json_mails(SAMPLES / "mails.jsonl")
    runs = await jobs.planned([{"text": mail.text} for mail in mails], sheets, model=model)
    judged = [
        reading.compared(mail, run.anfrage, run.rueckfrage)
        for mail, run in zip(mails, runs, strict=True)
    ]
    return [*figures, *reading.scores("Mails", judged), await _changes(model), _replayed(server)]


async def _changes(model: dict[str, Any]) -> Figure:
    clock = FixedClock(datetime.combine(changes.RECEIVED, time(9), UTC))
    verdicts = Counter[str]()
    with TemporaryDirectory() as home:
        async with Nordlicht(Settings(home=Path(home), model=model), clock=clock) as app:
            for at, (text, label) in enumerate(labelled(SAMPLES / "changes.txt")):
                end = await changes.revised(app.desk(f"kunde-{at}", "benchmark"), text)
                verdicts[changes.verdict(end.effects, label)] += 1
    return Figure(
        "Changes",
        f"{verdicts['right']} as labelled, {verdicts['refused']} refused though possible, "
        f"{verdicts['wrong']} with another effect",
    )


def _replayed(server: Replay) -> Figure:
    return Figure(
        "Prompts",
        f"{server.replayed} answers replayed; {len(server.unanswered)} prompts have none of their "
        f"own, and {server.outdated} calls got one that was given to an earlier form of the prompt",
    )


def main(data: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with replaying(folder / "answers.jsonl") as server:
        figures = asyncio.run(_figures(data, server))
        server.write_prompts(folder)
    for figure in figures:
        print(f"{figure.measure}: {figure.value}")


if __name__ == "__main__":
    typer.run(main)
