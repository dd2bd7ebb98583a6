import asyncio
from datetime import UTC, datetime

import pytest

from benchmarks.labelled.changes import RECEIVED, REQUEST
from memory.clock import FixedClock
from memory.stores.in_memory import InMemoryStore
from nordlicht import Nordlicht, Settings
from travel.changes import Stand
from travel.model.request import Lesung


@pytest.fixture(scope="module")
def stand(tmp_path_factory):
    """42 people by coach to Dresden, at the sample catalogue's Hostel Quittenfeder."""

    async def planned():
        clock = FixedClock(datetime(2026, 12, 15, 9, tzinfo=UTC))
        settings = Settings(home=tmp_path_factory.mktemp("home"))
        async with Nordlicht(settings, store=InMemoryStore(clock), clock=clock) as app:
            run = await app.desk("tsv", "anna").plan(REQUEST, received=RECEIVED)
            rates = await app.catalog.extract(run.anfrage.start_punkt, run.anfrage.ziel_punkt)
        names = (tuple(each.name for each in kind) for kind in (rates.haeuser, rates.busse))
        return Stand(Lesung(anfrage=run.anfrage), run.vorgaben, run.entwurf, RECEIVED, 1, *names)

    return asyncio.run(planned())
