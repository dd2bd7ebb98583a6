"""A feed's stops and trains in flat tables, and those tables as bytes."""

import json
import sys
import zlib
from array import array
from dataclasses import dataclass
from typing import NamedTuple

from travel.messages import BadInput, say
from travel.timetable.service_days import ServiceDays

BOARD, ALIGHT = 1, 2
_FORMAT = b"fahrplan 1\n"


class Stop(NamedTuple):
    name: str
    breite: float
    laenge: float
    zone: str
    station: int
    """The busiest of the stops that lie so close that a group can change between them."""
    traffic: int
    """How often a train calls, over the feed's whole period."""


class Trip(NamedTuple):
    name: str
    service: int
    first_call: int
    last_call: int


@dataclass(frozen=True)
class Network:
    """The four arrays have one item per call. Times are minutes into the trip's service day."""

    name: str
    zone: str
    stops: list[Stop]
    services: list[ServiceDays]
    trips: list[Trip]
    left_out: int
    stop: "array[int]"
    arrival: "array[int]"
    departure: "array[int]"
    access: "array[int]"
    """BOARD and ALIGHT, as bits."""

    def running(self, ordinal: int) -> list[Trip]:
        runs = [ordinal >= first and bits >> (ordinal - first) & 1 for first, bits in self.services]
        return [trip for trip in self.trips if runs[trip.service]]

    def to_bytes(self) -> bytes:
        services = [(first, f"{bits:x}") for first, bits in self.services]
        head = json.dumps([self.name, self.zone, self.stops, services, self.trips, self.left_out])
        calls = _little_endian(self.stop + self.arrival + self.departure + self.access)
        return _FORMAT + zlib.compress(head.encode() + b"\n" + calls.tobytes())

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        unreadable = BadInput(
            say(
                "The stored timetable is damaged or from another version. Import the GTFS "
                "file again."
            )
        )
        if not data.startswith(_FORMAT):
            raise unreadable
        try:
            head, _, body = zlib.decompress(data[len(_FORMAT) :]).partition(b"\n")
        except zlib.error as error:
            raise unreadable from error
        name, zone, stops, services, trips, left_out = json.loads(head)
        calls = _little_endian(array("i", body))
        count = len(calls) // 4
        return cls(
            name,
            zone,
            [Stop(*stop) for stop in stops],
            [ServiceDays(first, int(bits, 16)) for first, bits in services],
            [Trip(*trip) for trip in trips],
            left_out,
            *(calls[n * count : (n + 1) * count] for n in range(4)),
        )


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
