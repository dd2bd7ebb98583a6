import io

import pytest
from PIL import Image

from memory.stores.in_memory import InMemoryStore
from nordlicht.catalog import Catalog
from tests.travel.catalog.sheets import LODGING, lines
from travel.places import resolve_place


class WatchedStore(InMemoryStore):
    """Counts what is read, and lets a test step in before a read or a commit."""

    def __init__(self, now):
        super().__init__(now)
        self.characters_read = 0
        self.before = {}

    async def get(self, partition, kind, key):
        await self._step_in(f"get {kind}")
        record = await super().get(partition, kind, key)
        self.characters_read += len(str(record.body)) if record else 0
        return record

    async def commit(self, partition, steps):
        for step in steps:
            await self._step_in(f"{type(step).__name__} {getattr(step, 'record', step).kind}")
        await super().commit(partition, steps)

    async def _step_in(self, moment):
        if action := self.before.pop(moment, None):
            await action()


@pytest.fixture
def store(clock):
    return WatchedStore(clock)


@pytest.fixture
def catalog(store, clock):
    return Catalog(store, clock)


def houses(*rows, file="haeuser.csv"):
    """Each row is "name;town;price", for the whole year unless "from;to" follow."""
    cells = ([*row.split(";"), "1.1.", "31.12."][:5] for row in rows)
    return [(file, lines(LODGING, *(f"{n};{o};{v};{b};50;{p}" for n, o, p, v, b in cells)))]


def photo(colour="teal"):
    content = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(content, "PNG")
    return "haus.png", content.getvalue()


async def extract(catalog, ziel="Dresden", start="Kassel"):
    return await catalog.extract(resolve_place(start), resolve_place(ziel))


async def prices(catalog, ziel="Dresden"):
    found = await extract(catalog, ziel)
    return {haus.name: [saison.preis for saison in haus.saisons] for haus in found.haeuser}
