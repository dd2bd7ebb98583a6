"""The directory of names is the one large record, so a page should not have to read it."""

from types import SimpleNamespace

import pytest

from memory.stores.records import StoreError
from nordlicht.catalog import Catalog
from nordlicht.web.server import read_ahead
from tests.nordlicht.catalog.conftest import houses


async def counted(catalog, store):
    """The number of suppliers, and the characters that were read for it."""
    before = store.characters_read
    return (await catalog.suppliers(limit=0)).gesamt, store.characters_read - before


@pytest.fixture
async def filled(catalog):
    await catalog.import_files(houses(*(f"Haus {n};Dresden;40" for n in range(20))))
    return catalog


async def test_whoever_adds_a_supplier_does_not_read_the_directory_back(filled, store, clock):
    await filled.import_files(houses("Zur Post;Bonn;50", file="neu.csv"))
    first, again = await counted(filled, store), await counted(filled, store)
    assert first == again
    assert await filled.suppliers() == await Catalog(store, clock).suppliers()
    await filled.undo()
    assert (first[0], (await counted(filled, store))[0]) == (21, 20)


async def test_a_server_reads_the_directory_before_its_first_page(filled, store, clock):
    started = Catalog(store, clock)
    await read_ahead(SimpleNamespace(catalog=started))
    assert await counted(started, store) == await counted(filled, store)


async def test_a_store_that_fails_at_the_start_is_read_by_the_first_page(filled, store, clock):
    async def fail():
        raise StoreError("away")

    started, store.before["get teil"] = Catalog(store, clock), fail
    await read_ahead(SimpleNamespace(catalog=started))
    assert (await counted(started, store))[0] == 20
