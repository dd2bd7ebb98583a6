"""Requests to Cosmos DB per run, counted at the stand-in, and from them a year's load on paper.

A run is a sample mail that gets a draft: planned for a new customer on the sample catalogue, then
approved with a statement, in one process. Request units cannot be measured without an account.
docs/reference/azure.md gives the assumptions of the estimate.
"""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from memory.clock import FixedClock
from memory.stores.cosmos import Account, CosmosStore
from nordlicht.application.app import Nordlicht
from nordlicht.settings.sections import EncoderSettings, Settings
from tests.cosmos import KEY, StandIn
from tests.cosmos.protocol import size
from tests.cosmos.server import Exchange
from travel.messages import Refused

RUNS = 20
RECEIVED = datetime(2026, 12, 15, 9, tzinfo=UTC)
A_YEAR = 1_000_000
PEAK_RUNS_PER_S = 5 * A_YEAR / (250 * 8 * 3600)
"""Five times the mean of 250 working days of eight hours."""
PARTITION_BYTES, PARTITION_UNITS = 20e9, 10_000

# Microsoft's published charges for items of 1 KB and of 64 KB, without an index.
WRITE, READ = (5.5, 48), (1, 10)
QUERY = 3
"""On top of reading what it returns."""
INDEXING = 1.5


@dataclass(frozen=True)
class Run:
    exchanges: list[Exchange]
    written: list[tuple[str, int]]
    stored_bytes: int

    @property
    def units(self) -> float:
        """A change costs twice an insert, and strong consistency doubles each read."""
        writes = sum(
            _charge(WRITE, taken) * (1 if verb in ("Create", "Delete") else 2)
            for verb, taken in self.written
        )
        reads = sum(
            _charge(READ, one.answered_bytes) + QUERY * (one.operation == "query")
            for one in self.exchanges
            if one.operation in ("read", "query")
        )
        return INDEXING * writes + 2 * reads


def measure(data: Path) -> list[Figure]:
    lines = (data / "requests" / "anfragen.jsonl").read_text("utf-8").splitlines()
    with StandIn() as cosmos, TemporaryDirectory() as home:
        runs = asyncio.run(_runs(cosmos, Path(home), [json.loads(x)["text"] for x in lines]))
    exchanges = [one for run in runs for one in run.exchanges]
    kinds = Counter(one.operation for one in exchanges).most_common()
    each = ", ".join(f"{kind} {count / len(runs):.0f}" for kind, count in kinds)
    across = sum(one.across_partitions for one in exchanges)
    units, stored = mean(run.units for run in runs), mean(run.stored_bytes for run in runs)
    return [
        Figure(
            f"Requests per run, planned and approved (mean of {len(runs)})",
            f"{len(exchanges) / len(runs):.0f} ({each})",
        ),
        Figure("Requests across partitions within those runs", str(across), "0", across == 0),
        Figure("Stored per run", f"{stored / 1000:.0f} KB"),
        Figure("On paper: request units per run", f"{units:,.0f}"),
        Figure("On paper: request units for a million runs", f"{units * A_YEAR / 1e9:.1f} billion"),
        Figure("On paper: request units a second at the peak", f"{units * PEAK_RUNS_PER_S:,.0f}"),
        Figure("On paper: storage for a million runs", f"{stored * A_YEAR / 1e9:.0f} GB"),
        Figure("On paper: runs until one customer has 20 GB", f"{PARTITION_BYTES / stored:,.0f}"),
        Figure("On paper: runs a second for one customer", f"{PARTITION_UNITS / units:.1f}"),
    ]


async def _runs(cosmos: StandIn, home: Path, mails: list[str]) -> list[Run]:
    settings = Settings(home=home, encoder=EncoderSettings(kind="lexical"))
    clock, runs = FixedClock(RECEIVED), list[Run]()
    store = CosmosStore(Account(cosmos.url, "nordlicht", KEY), clock)
    async with Nordlicht(settings, store=store, clock=clock) as app:
        for number, mail in enumerate(mails):
            desk = app.desk(f"kunde{number}", "anna")
            cosmos.log.clear()
            cosmos.container.written.clear()
            run = await desk.plan(mail)
            try:
                await desk.approve(run.lauf, revision=1, statement="Lieber Bahn statt Bus")
            except Refused:
                continue  # it has a question, no offer, or a finding that blocks it
            stored = sum(map(size, cosmos.container.items(desk.mandant)))
            runs.append(Run(list(cosmos.log), list(cosmos.container.written), stored))
            if len(runs) == RUNS:
                break
    return runs


def _charge(published: tuple[float, float], taken: int) -> float:
    small, large = published
    return small + (large - small) * max(taken / 1024 - 1, 0) / 63
