"""How much of a mail with a whole programme is planned, shown or lost. All is model-labelled."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.figures import Figure
from benchmarks.reading import RECEIVED
from memory.clock import FixedClock
from nordlicht import Nordlicht
from nordlicht.settings.sections import Settings
from workflows.queries.run_view import RunView

UNSEEN_JOBS = Path(__file__).parent / "labelled" / "jobs-unseen.jsonl"
Job = dict[str, Any]
_TRIP = (
    "personen",
    "anreise",
    "abreise",
    "stationen",
    "freiplaetze",
    "abfahrt",
    "rueckfahrt",
    "zustiege",
)


def jobs_in(path: Path) -> list[Job]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def faults(job: Job, run: RunView) -> Counter[str]:
    """A demand is shown if a point has its words, and an item is right with its day and heads."""
    shown = [_spelled(point.wortlaut) for point in run.punkte]
    open_ = [_spelled(point.wortlaut) for point in run.punkte if point.stand == "offen"]
    priced = [one for one in run.entwurf.programm if not one.optional] if run.entwurf else []
    count = Counter(items=len(job["programm"]), talk=len(job["beiwerk"]))
    count["demands"] = len(job["programm"]) + len(job["punkte"])
    for item in job["programm"]:
        own = [one for one in priced if one.name == item["name"]]
        is_right = any(
            one.personen == item["personen"] and item["datum"] in (None, str(one.datum))
            for one in own
        )
        count["right"] += is_right
        count["misplanned"] += bool(own) and not is_right
        count["lost"] += not own and not _is_among(item["stelle"], shown)
    count["lost"] += sum(not _is_among(words, shown) for words in job["punkte"])
    count["unasked"] = sum(one.name not in {x["name"] for x in job["programm"]} for one in priced)
    count["talk shown"] = sum(
        any(point in _spelled(talk) or _spelled(talk) in point for point in open_)
        for talk in job["beiwerk"]
    )
    count["trip wrong"] = bool(wrong_fields(job, run))
    is_clean = not any(count[fault] for fault in ("lost", "unasked", "misplanned", "trip wrong"))
    count["clean"] = is_clean and run.entwurf is not None
    count["complete"] = count["clean"] and count["right"] == count["items"]
    return count


def wrong_fields(job: Job, run: RunView) -> list[str]:
    read = run.anfrage.model_dump(mode="json") if run.anfrage else {}
    read["stationen"] = [
        {k: one[k] for k in ("ort", "naechte")} for one in read.get("stationen", ())
    ]
    read["freiplaetze"] = read.get("freiplaetze") or 0
    read |= {feld: read[feld][:5] for feld in ("abfahrt", "rueckfahrt") if read.get(feld)}
    return [feld for feld in _TRIP if read.get(feld) != job[feld]]


def _spelled(words: str) -> str:
    return " ".join(words.casefold().split()).strip(".!? ")


def _is_among(words: str, points: Iterable[str]) -> bool:
    return any(_spelled(words) in point for point in points)


def sheets_in(folder: Path) -> list[tuple[str, bytes]]:
    return [(one.name, one.read_bytes()) for one in sorted(folder.glob("*.csv"))]


async def planned(
    jobs: Sequence[Job], sheets: list[tuple[str, bytes]], **settings: Any
) -> list[RunView]:
    clock = FixedClock(datetime(2026, 12, 15, 9, tzinfo=UTC))
    with TemporaryDirectory() as home:
        async with Nordlicht(Settings(home=Path(home), **settings), clock=clock) as app:
            await app.catalog.import_files(sheets)
            desk = app.desk("jobs", "anna")
            return [await desk.plan(job["text"], received=RECEIVED) for job in jobs]


def scores(name: str, jobs: Sequence[Job], runs: Sequence[RunView]) -> list[Figure]:
    total = sum(map(faults, jobs, runs), Counter(jobs=len(jobs)))
    rows = (
        ("demands neither planned nor shown", "lost", "demands", -0.02),
        ("items priced as asked", "right", "items", 0.6),
        ("items priced unasked", "unasked", "items", -0.04),
        ("drafts that are right and show the rest", "clean", "jobs", 0.6),
        ("small talk shown as an open point", "talk shown", "talk", -0.15),
    )
    return [
        Figure(
            f"{name}: {what}",
            f"{share:.1%} ({total[part]} of {total[whole]})",
            f"at {'least' if bound > 0 else 'most'} {abs(bound):.0%}",
            share >= bound if bound > 0 else share <= -bound,
        )
        for what, part, whole, bound in rows
        for share in [total[part] / total[whole]]
    ]


def measure(data: Path) -> list[Figure]:
    sets = {"Unseen jobs": UNSEEN_JOBS, "Used in development": data / "jobs" / "faelle.jsonl"}
    return [
        figure
        for name, path in sets.items()
        for jobs in [jobs_in(path)]
        for figure in scores(
            name, jobs, asyncio.run(planned(jobs, sheets_in(data / "jobs" / "tarife")))
        )
    ]
