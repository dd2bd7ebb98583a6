"""What an offer with several variants, and each of them, is called."""

from collections.abc import Callable

from travel.model.draft import Entwurf
from travel.prose.trip import Trip

_TRAITS: tuple[Callable[[Trip], str], ...] = (
    lambda trip: trip.ziel,
    lambda trip: trip.dates,
    lambda trip: trip.means,
    lambda trip: ", ".join(house.name for _, house in trip.houses),
    lambda trip: ", ".join(dict.fromkeys(trip.board(house) for _, house in trip.houses)),
)


def trips_of(entwurf: Entwurf) -> list[Trip]:
    return [Trip(one.auftrag, one) for one in (entwurf, *entwurf.varianten)]


def variant_names(entwurf: Entwurf) -> list[str]:
    """The leading variant has no name of its own, and takes the first trait that sets it apart."""
    first, *others = trips_of(entwurf)
    say = first.say
    apart = (trait(first) for trait in _TRAITS if any(trait(t) != trait(first) for t in others))
    names = [next(apart, first.ziel), *(trip.auftrag.variante or "" for trip in others)]
    numbered = (say("Variant {n}", n=number) for number in range(1, len(names) + 1))
    return [
        number if name in ("", number) else f"{number}: {name}"
        for number, name in zip(numbered, names, strict=True)
    ]


def title(entwurf: Entwurf) -> str:
    trips = trips_of(entwurf)
    *some, last = dict.fromkeys(trip.ziel for trip in trips)
    if not some:
        return entwurf.text.titel
    choice = trips[0].say("{these} or {that}", these=", ".join(some), that=last)
    return f"{trips[0].titled('').strip()}: {choice}"
