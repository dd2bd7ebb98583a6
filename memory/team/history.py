"""A run's history: who did what, and when."""

import time
from collections.abc import Sequence
from datetime import datetime
from secrets import token_hex

from pydantic import BaseModel, ConfigDict, Field

from memory.mandant import Mandant
from memory.stores.records import Body, Put, Record

KIND = "verlauf"


class Ereignis(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    zeit: datetime
    wer: str
    """A person, an agent's id, `router` or `nordlicht`."""
    was: str
    revision: int | None = None
    details: Body = Field(default_factory=dict)


def noted(lauf: str, events: Sequence[Ereignis]) -> Put:
    """For the transaction that does what the events tell of."""
    # The machine's time only orders events to which the injected clock gives the same time.
    key = f"{lauf}-{time.time_ns():020}-{token_hex(3)}"
    return Put(Record(KIND, key, {"ereignisse": [e.model_dump(mode="json") for e in events]}, lauf))


async def history(mandant: Mandant, lauf: str) -> list[Ereignis]:
    records = await mandant.select(KIND, lauf)
    return [Ereignis.model_validate(e) for record in records for e in record.body["ereignisse"]]
