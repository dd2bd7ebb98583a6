"""Which ferries lie between two places."""

from collections.abc import Iterator
from itertools import product

from travel.places import Ort, straight_km
from travel.places.land import Ferry, ferries_to

NEIGHBOURS_KM = 150
"""Islands this near to each other are not reached by way of the mainland."""


def ferry_routes(von: Ort, nach: Ort) -> Iterator[tuple[Ferry, ...]]:
    """Each row of ferries that leads there; one empty row if a road does."""
    leaving, reaching = _from_mainland(von), _from_mainland(nach)
    while leaving and reaching and leaving[0] == reaching[0]:
        del leaving[0], reaching[0]
    if leaving and reaching and straight_km(von, nach) <= NEIGHBOURS_KM:
        name = "–".join(sorted((leaving[-1][0].name, reaching[-1][0].name)))
        coach = leaving[-1][0].coach and reaching[-1][0].coach
        yield (Ferry(name, von, nach, 0, coach=coach, train=False),)
        return
    back = [tuple(one._replace(von=one.nach, nach=one.von) for one in hop) for hop in leaving]
    yield from product(*reversed(back), *reaching)


def _from_mainland(ort: Ort) -> list[tuple[Ferry, ...]]:
    """For each crossing on the way out, the ferries to choose from."""
    ferries = ferries_to(ort)
    return [*_from_mainland(ferries[0].von), ferries] if ferries else []
