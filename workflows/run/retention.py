"""A run that a person has rejected goes whole, some days later."""

from dataclasses import replace
from datetime import datetime

from memory.stores.records import MOST_STEPS, Put, Record
from workflows.run.repository import RUN, RunFile

_BATCH = MOST_STEPS - 2


async def spread_expiry(file: RunFile) -> RunFile:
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
    return await file.replace(file.run.model_copy(update={"ablauf_offen": "nein"}))


def _end(record: Record, of_run: datetime | None) -> datetime | None:
    if record.kind == "notiz" and record.expires:
        return min(record.expires, of_run or record.expires)
    return of_run
