"""What the graph itself costs, beside the same graph in LangGraph with its SQLite checkpointer.

A run goes from the stored request through all nine nodes to the pause, is approved and ends. The
agents are idle: they hand back nearly empty results, or those recorded from a real run. Nordlicht
routes every hand-over, checks rights and lease, and writes the history; LangGraph does none of it.
Both have each step's results on disk before the next begins (WAL, `synchronous = FULL`, and
`durability="sync"`). LangGraph's graph is compiled once and runs with its blocking and with its
async checkpointer. Times are the median of 100 runs, taken in turns.
"""

import asyncio
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.load.idle import Script, emptied, idle_team, recorded
from benchmarks.load.installation import MAIL, installation, medians
from benchmarks.load.peer import awaiting, blocking
from memory.mandant import Mandant
from nordlicht.application.app import Nordlicht
from workflows.commands.submit import blank, submit
from workflows.engines.launch import Change, launch
from workflows.run.deliveries import Delivery
from workflows.run.events import Approved
from workflows.run.repository import RunFile
from workflows.run.state import Freigabe
from workflows.run.transitions import Act, require


def measure(data: Path) -> list[Figure]:
    script = asyncio.run(recorded())
    return [
        *asyncio.run(_compare("empty results", emptied(script))),
        *asyncio.run(_compare("real results", script)),
    ]


async def _compare(load: str, script: Script) -> list[Figure]:
    delivery = Delivery.of_text(MAIL)
    async with (
        installation(idle_team(script)) as app,
        blocking(script, app.settings.home / "blocking.db") as peer,
        awaiting(script, app.settings.home / "async.db") as async_peer,
    ):
        ours, *theirs = await medians(100, lambda: _run(app, delivery), peer, async_peer)
    return [
        Figure(f"A run with {load}: Nordlicht", f"{ours:.1f} ms"),
        *(
            Figure(
                f"The same, to LangGraph's {kind} run of {time:.1f} ms",
                f"{ours / time:.2f}×",
            )
            for kind, time in zip(("blocking", "async"), theirs, strict=True)
        ),
    ]


async def _run(app: Nordlicht, delivery: Delivery) -> None:
    """As `Desk` does it, without the trade's checks at approval and without showing the draft."""
    mandant = await Mandant.find_or_create(app.store, app.clock, "tsv")
    file, now = blank(mandant, "anna"), app.clock()
    start = partial(launch, app.engine, file, "anna", wait=True)
    file = await RunFile.open(mandant, await submit(file, delivery, None, None, start))
    require(file.run, Act.APPROVE)
    freigabe = Freigabe(revision=1, person="anna", zeit=now, gueltig_bis=now.date())
    approval = Change(Approved(freigabe=freigabe, mit_aussage=False))
    await launch(app.engine, file, "anna", approval, wait=True)
    if (await RunFile.open(mandant, file.run.lauf)).run.status != "freigegeben":
        raise RuntimeError("Nordlicht's run did not reach its end.")
