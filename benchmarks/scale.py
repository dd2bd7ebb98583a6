"""How a draft's time depends on the runs and customers that are stored beside it.

A draft is a whole run on SQLite, from the mail to the wait for approval, in a warm process. Times
are wall-clock, the median of 30, with the two installations taking turns. The stored runs are
copies of one real run's records under other ids. The measured customer owns a fiftieth of them.
"""

import asyncio
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.load.installation import draft, installation, medians
from memory.mandant import Mandant
from memory.stores.records import Put
from nordlicht.application.app import Nordlicht


def measure(data: Path) -> list[Figure]:
    few, many = asyncio.run(_times())
    ratio = many / few
    return [
        Figure("A draft beside 500 runs of 50 customers", f"{few:.0f} ms"),
        Figure("Beside 5,000 runs of 500 customers", f"{ratio:.2f}×", "≤ 1.2×", ratio <= 1.2),
    ]


async def _times() -> list[float]:
    async with installation() as one, installation() as tenfold:
        await _store_runs(one, 500)
        await _store_runs(tenfold, 5000)
        return await medians(30, lambda: draft(one), lambda: draft(tenfold))


async def _store_runs(app: Nordlicht, runs: int) -> None:
    lauf = (await draft(app)).lauf
    records = await app.store.select("tsv", lauf=lauf)
    for number in range(runs):
        name = "tsv" if number % 50 == 0 else f"kunde-{number // 10}"
        mandant, copy = await Mandant.find_or_create(app.store, app.clock, name), f"kopie{number}"
        await mandant.commit(
            [Put(replace(one, id=one.id.replace(lauf, copy), lauf=copy)) for one in records]
        )
