"""What planning needs from outside. The wiring module supplies it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from travel.catalog.rates import Katalog
from travel.model.journey import Fahrt, Strecke
from travel.places.place import Ort


class Rates(Protocol):
    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        """Houses and programme at `ziel`, coaches whose depot can serve `start`, all rail fares."""


class Roads(Protocol):
    async def between(self, von: Ort, nach: Ort) -> Strecke: ...


class Trains(Protocol):
    async def connection(self, von: Ort, nach: Ort, ab: datetime) -> Fahrt | None:
        """The best connection for a group from `ab` on; None if no feed has one for that day."""


@dataclass(frozen=True)
class Sources:
    rates: Rates
    roads: Roads
    trains: Trains
