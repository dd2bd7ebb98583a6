"""Drafts of really costed trips, with their text."""

import asyncio

from tests.travel import trips
from travel.model.directives import Vorgaben
from travel.model.draft import Auswahl, Entwurf
from travel.prose import write


def draft(request=None, rates=None, vorlieben=None, veranstalter=None, trains=None, **vorgaben):
    order = trips.auftrag(request, Vorgaben(**vorgaben), vorlieben, veranstalter)
    chosen = asyncio.run(trips.plan(order, trips.sources(rates, trains=trains)))
    assert isinstance(chosen, Auswahl), chosen
    return Entwurf(**dict(chosen), auftrag=order, text=write(order, chosen))


def strings(value):
    """Every string in nested dicts and sequences."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def words(entwurf):
    return "\n".join(strings(entwurf.text.model_dump()))


def section(entwurf, name):
    return next((part.text for part in entwurf.text.bedingungen if part.id == name), None)
