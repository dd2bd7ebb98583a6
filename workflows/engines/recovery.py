"""Takes up what a crash has left unfinished."""

from collections.abc import AsyncIterator
from contextlib import suppress

from memory.mandant import Erased, Mandant
from memory.stores.records import Search
from workflows.engines.launch import Change, launch
from workflows.run.events import Resumed
from workflows.run.repository import RUN, Overtaken, RunFile, run_of
from workflows.run.retention import spread_expiry
from workflows.run.state import Status
from workflows.runtime import Engine, Runtime


async def resume(runtime: Runtime, engine: Engine, *, wait: bool = True) -> list[RunFile]:
    """The runs that this call took over. One that a living process works on is left alone."""
    taken = []
    async for file in _runs(runtime, "status", Status.RUNNING):
        if not await engine.is_working(file.run):
            with suppress(Overtaken, Erased):  # another process was quicker
                await launch(engine, file, "nordlicht", Change(Resumed()), wait=wait)
                taken.append(await RunFile.open(file.mandant, file.run.lauf))
    await tidy(runtime)
    return taken


async def tidy(runtime: Runtime) -> None:
    """Finishes giving closed runs their end, and removes what has expired."""
    async for file in _runs(runtime, "ablauf_offen", "ja"):
        with suppress(Overtaken, Erased):
            await spread_expiry(file)
    await runtime.store.purge()


async def _runs(runtime: Runtime, field: str, value: str) -> AsyncIterator[RunFile]:
    found = await runtime.store.search(Search(RUN, "geaendert", where={field: [value]}))
    for partition, record in reversed(found):
        with suppress(Erased):
            if mandant := await Mandant.find(runtime.store, runtime.tools.clock, partition):
                yield RunFile(mandant, run_of(record), record.version)
