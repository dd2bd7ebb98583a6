"""Writes, reads, finds and deletes a record, outside every customer's partition.

SQLite's file is also checked page by page.
"""

import asyncio
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from memory.clock import system_clock
from memory.stores.records import Delete, Expect, Put, Record, Search
from nordlicht import wiring
from nordlicht.doctor.fault import Fault
from nordlicht.settings.sections import Settings
from travel.messages import Text, say

PARTITION, KIND = "~doctor", "probe"


async def check(settings: Settings) -> Text:
    key, soon = uuid4().hex, system_clock() + timedelta(hours=1)
    probe = Record(KIND, key, {"name": key}, expires=soon)
    store = wiring.make_backend(settings, system_clock)
    try:
        await store.commit(PARTITION, [Put(probe, Expect.NOTHING)])
        read = await store.get(PARTITION, KIND, key)
        found = await store.search(Search(KIND, "name", where={"name": [key]}))
        await store.commit(PARTITION, [Delete(KIND, key, probe.version)])
    finally:
        await store.close()
    where = settings.cosmos.url or settings.home / wiring.STORE_FILE
    if isinstance(where, Path):
        from memory.stores.sqlite.backups import verify

        await asyncio.to_thread(verify, where)
    if (read, found) != (probe, [(PARTITION, probe)]):
        raise Fault(
            say(
                "{where} does not return what was written. Check its consistency and indexing.",
                where=where,
            )
        )
    return say("{where} writes, reads, searches and deletes.", where=where)
