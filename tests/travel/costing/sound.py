"""Plans a trip, and lets the pruefer confirm it with its own arithmetic."""

from tests.travel import trips
from travel.checks import check
from travel.model.draft import Entwurf
from travel.prose import write


async def draft(request=None, rates=None, vorgaben=None, roads=None, blocks=()):
    """`blocks` are the rules that are expected to block it."""
    auftrag, chosen = await trips.trip(request, rates, vorgaben, roads=roads)
    text = write(auftrag, chosen)
    found = check(auftrag, chosen, text)
    blocking = [befund for befund in found if befund.blockiert]
    if isinstance(roads, trips.FixedRoads):  # Its round figures are not those of the map.
        blocking = [one for one in blocking if "the straight line" not in one.text.en]
    assert {one.regel for one in blocking} == set(blocks), [one.text.en for one in blocking]
    return Entwurf(**dict(chosen), auftrag=auftrag, text=text, befunde=found)


async def refusal(request=None, rates=None, vorgaben=None, roads=None):
    result = await trips.plan(trips.auftrag(request, vorgaben), trips.sources(rates, roads))
    assert result.ergebnis == "kein_angebot"
    return result


def lines(planned):
    return {one.id: (one.menge, one.einzelpreis) for one in planned.kalkulation.posten}


def excluded(planned):
    return [text.en for text in planned.nicht_enthalten]
