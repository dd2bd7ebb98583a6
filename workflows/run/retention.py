"""A rejected or failed run goes whole, some days after its last change."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from memory.rights import Lifetimes
from memory.stores.records import MOST_STEPS, Put, Record
from workflows.run.repository import RUN, RunFile

_BATCH = MOST_STEPS - 2


def closing(file: RunFile, lifetimes: Lifetimes) -> dict[str, Any]:
    """The changes that start a run's last days. An offer that was approved is kept for good."""
    if file.run.freigaben:
        return {}
    return {"laeuft_ab": file.mandant.clock() + lifetimes.closed_run, "ablauf_offen": "ja"}


def reopening(file: RunFile) -> dict[str, Any]:
    return {"laeuft_ab": None, "ablauf_offen": "ja"} if file.run.laeuft_ab else {}


async def settle(file: RunFile) -> RunFile:
    """Gives all of the run's records its end. This takes many transactions, and can be repeated."""
    if file.run.ablauf_offen == "nein":
        return file
    records = await file.mandant.select(lauf=file.run.lauf)
    steps = [
        Put(replace(record, expires=end))
        for record in records
        if record.kind != RUN and (end := _end(record, file.run.laeuft_ab)) != record.expires
    ]
    for start in range(0, len(steps), _BATCH):
        await file.add(steps[start : start + _BATCH])
    return await file.change({"ablauf_offen": "nein", "geaendert": file.run.geaendert})


def _end(record: Record, of_run: datetime | None) -> datetime | None:
    if record.kind == "notiz" and record.expires:
        return min(record.expires, of_run or record.expires)
    return of_run
