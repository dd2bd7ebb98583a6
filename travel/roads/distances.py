"""Road distance and a coach's driving time, estimated from the straight line."""

from functools import lru_cache
from itertools import pairwise
from math import ceil

from travel.model.journey import Strecke, Ueberfahrt
from travel.places import Ort, straight_km
from travel.places.land import Ferry, by_land, share_outside_eu
from travel.roads.crossings import ferry_routes

DETOUR = 1.24
"""Road over straight line: the median of 406 pairs of Bavarian towns."""
MOTORWAY_KMH = 80
MAIN_ROAD_KMH = 60
MIXED_ROADS_KMH = 55
KM_OFF_MOTORWAY = 40
"""What an estimate allows for reaching the motorway and leaving it."""
FERRY_KMH = 30
BOARDING_MINUTES = 30


class EstimatedRoads:
    async def between(self, von: Ort, nach: Ort) -> Strecke:
        return estimate(von, nach)


@lru_cache(maxsize=4096)
def estimate(von: Ort, nach: Ort) -> Strecke:
    """Of several ways across the sea, the quickest."""
    ways = (_by_way_of(ferries, von, nach) for ferries in ferry_routes(von, nach))
    return min(ways, key=lambda way: way.minuten + sum(one.minuten for one in way.ueberfahrten))


def _by_way_of(ferries: tuple[Ferry, ...], von: Ort, nach: Ort) -> Strecke:
    ends = [von, *(port for ferry in ferries for port in (ferry.von, ferry.nach)), nach]
    drives = [_drive(a, b) for a, b in zip(ends[::2], ends[1::2], strict=True)]
    return Strecke(
        km=sum(drive.km for drive in drives),
        minuten=sum(drive.minuten for drive in drives),
        geschaetzt=True,
        km_ausserhalb_eu=sum(drive.km_ausserhalb_eu or 0 for drive in drives),
        ueberfahrten=tuple(
            _crossing(ferry, sum(drive.minuten for drive in drives[: at + 1]))
            for at, ferry in enumerate(ferries)
        ),
    )


def _drive(von: Ort, nach: Ort) -> Strecke:
    parts = [(straight_km(a, b) * DETOUR, a, b) for a, b in pairwise(by_land(von, nach))]
    km = round(sum(part for part, _, _ in parts))
    outside = round(sum(part * float(share_outside_eu(a, b) / 100) for part, a, b in parts))
    slow = min(km, KM_OFF_MOTORWAY)
    hours = slow / MIXED_ROADS_KMH + (km - slow) / MOTORWAY_KMH
    return Strecke(km=km, minuten=ceil(hours * 60), geschaetzt=True, km_ausserhalb_eu=outside)


def _crossing(ferry: Ferry, after: int) -> Ueberfahrt:
    km = round(straight_km(ferry.von, ferry.nach))
    return Ueberfahrt(
        name=ferry.name,
        von=ferry.von.name,
        nach=ferry.nach.name,
        km=km,
        minuten=ferry.minuten or BOARDING_MINUTES + ceil(km * 60 / FERRY_KMH),
        nach_minuten=after,
        mit_bus=ferry.coach,
        mit_bahn=ferry.train,
    )
