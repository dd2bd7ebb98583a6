"""Lists and finds suppliers, the sample's as long as there are no others."""

from collections.abc import AsyncIterator, Sequence
from functools import cache

from nordlicht.catalog.directory import UnknownSupplier, in_order, listing_of, named, rows_of
from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import Listing, address
from nordlicht.catalog.reports import Summary
from travel.catalog import sample_catalog
from travel.catalog.suppliers import Lieferant, suppliers_of
from travel.messages import BadInput, say


async def listings(edition: Edition) -> Sequence[Listing]:
    return _sample()[0] if edition.is_sample else await edition.listings()


async def suppliers(edition: Edition, wanted: Sequence[Listing]) -> tuple[Lieferant, ...]:
    if edition.is_sample:
        return tuple(_sample()[1][one.id] for one in wanted)
    return await edition.suppliers(wanted)


async def walk(edition: Edition, wanted: Sequence[Listing]) -> AsyncIterator[Lieferant]:
    """In no particular order, and without holding them all."""
    if edition.is_sample:
        for one in await suppliers(edition, wanted):
            yield one
    else:
        async for one in edition.walk(wanted, keep=False):
            yield one


async def the_one(edition: Edition, name: str, ort: str | None) -> Listing:
    if not (found := named(await listings(edition), name, ort)):
        raise UnknownSupplier(name if ort is None else f"{name}, {ort}")
    if len(found) > 1:
        ids = "; ".join(f"{one.sparte} ({one.id})" for one in found)
        raise BadInput(say("“{name}” is on several sheets. Give the id: {ids}", name=name, ids=ids))
    return found[0]


async def summary(edition: Edition) -> Summary:
    pointer, muster = edition.pointer, edition.is_sample
    return Summary(
        muster=muster,
        lieferanten=len(_sample()[0]) if muster else pointer.suppliers,
        zeilen=rows_of((o.sparte, o.rows) for o in _sample()[0]) if muster else pointer.rows,
        fahrplaene=tuple(feed.umfang for feed in pointer.feeds),
        geaendert=pointer.changed,
        aenderungen=tuple(recent.change for recent in pointer.recent),
        spalten=pointer.headings,
    )


@cache
def _sample() -> tuple[tuple[Listing, ...], dict[str, Lieferant]]:
    found = suppliers_of(sample_catalog())
    ordered = in_order(listing_of(one, address(one.sparte, one.ort)) for one in found)
    return ordered, {one.id: one for one in found}
