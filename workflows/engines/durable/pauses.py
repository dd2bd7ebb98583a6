"""A paused run's checkpoint lies in the scheduler. The store only says which instance has it."""

from memory.stores.records import Put, Record
from workflows.run.repository import CHECKPOINT, RunFile
from workflows.run.state import Lauf


def pausing(run: Lauf) -> Put:
    body = {"instanz": run.lease.token if run.lease else None}
    return Put(Record(CHECKPOINT, run.lauf, body, run.lauf))


async def paused_instance(file: RunFile) -> str | None:
    """None also for a run that the local engine has paused."""
    record = await file.mandant.get(CHECKPOINT, file.run.lauf)
    return record.body.get("instanz") if record else None
