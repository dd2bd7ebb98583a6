"""What an agent may use beside its view."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from memory.clock import Clock
from travel.model.sources import Sources
from travel.model.tour_operator import Veranstalter


@dataclass(frozen=True)
class Tools:
    """None of them leads to a customer's data."""

    sources: Sources
    veranstalter: Callable[[], Awaitable[Veranstalter]]
    clock: Clock
