"""The variants side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from travel.catalog.profiles import Sought
from travel.documents import price_table
from travel.documents.gallery import Gallery
from travel.documents.portraits import of_house, of_town
from travel.documents.printable import filled_lines
from travel.prose import programme, services
from travel.prose.trip import Trip

_MOST_LISTED = 6


@dataclass(frozen=True)
class Comparison:
    pictures: list[str]
    rows: list[list[str]]
    """A label, and then a cell for each variant."""


def comparison_of(trips: Sequence[Trip], gallery: Gallery) -> Comparison:
    say, size = trips[0].say, (142 // len(trips) - 2, 46)
    traits: dict[str, Callable[[Trip], list[str]]] = {
        say.say_as("offer", "Destination"): lambda trip: [trip.ziel],
        say("Dates"): lambda trip: [trip.dates],
        say.say_as("offer", "Travel"): lambda trip: [trip.means],
        say.say_as("offer", "Stay"): _stays,
        say.say_as("offer", "Programme"): programme.included,
        say("Not included"): lambda trip: list(services.excluded(trip)),
        say.say_as("offer", "Optional"): lambda trip: [
            f"{name}: {price}" for name, _, _, price in price_table.extras(trip)
        ],
    }
    rows = (
        (name, [_listed(trip, trait(trip)) for trip in trips]) for name, trait in traits.items()
    )
    return Comparison(
        pictures=[
            gallery.photo(_motifs(trip, trips), size, again=True) or gallery.route([trip], size)
            for trip in trips
        ],
        rows=[[name, *(cell or "–" for cell in cells)] for name, cells in rows if any(cells)],
    )


def _motifs(trip: Trip, trips: Sequence[Trip]) -> list[Sought]:
    """Variants in one town differ by their houses."""
    houses, towns = [of_house(*one) for one in trip.houses], list(map(of_town, trip.stops))
    return towns + houses if len({one.ziel for one in trips}) > 1 else houses + towns


def _stays(trip: Trip) -> list[str]:
    return [
        f"{house.name}, {trip.say.nights(stay.naechte)} {trip.board(house)}"
        for stay, house in trip.houses
    ]


def _listed(trip: Trip, entries: list[str]) -> str:
    return "\n".join(trip.say.abridged(filled_lines(*entries), _MOST_LISTED))
