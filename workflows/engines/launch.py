"""Stores a change, and starts the pass that it calls for."""

from collections.abc import Sequence
from dataclasses import dataclass

from memory.stores.records import Step
from memory.team.history import Ereignis
from workflows.run.events import Event
from workflows.run.repository import RunFile
from workflows.run.retention import spread_expiry
from workflows.run.transitions import after
from workflows.runtime import Engine, Progress


@dataclass(frozen=True)
class Change:
    event: Event
    steps: Sequence[Step] = ()
    """What is stored with it."""
    routing: Sequence[Ereignis] = ()
    """The router's decisions that led to it."""


async def launch(
    engine: Engine,
    file: RunFile,
    person: str,
    change: Change,
    *,
    wait: bool,
    progress: Progress | None = None,
) -> None:
    """The change and the lease are one transaction, so no crash loses what was asked for."""
    if not after(file.run, change.event).is_running:
        await spread_expiry(await file.record(person, change.event, change.steps))
        return
    lease = engine.lease()
    try:
        file = await file.record(
            person, change.event, change.steps, before=change.routing, lease=lease
        )
    except BaseException:
        engine.release(lease)
        raise
    await engine.start(file, wait=wait, progress=progress)
