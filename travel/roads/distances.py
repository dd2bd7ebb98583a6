"""Road distance and a coach's driving time: estimated, or from an OSRM server."""

import logging
from math import ceil

from pydantic import BaseModel, Field, ValidationError

from travel.model.journey import Strecke
from travel.places import straight_km
from travel.places.place import Ort

log = logging.getLogger(__name__)

DETOUR = 1.24
"""Road over straight line: the median of 406 pairs of Bavarian towns."""
MOTORWAY_KMH = 80
MAIN_ROAD_KMH = 60
MIXED_ROADS_KMH = 55
KM_OFF_MOTORWAY = 40
"""What an estimate allows for reaching the motorway and leaving it."""


class EstimatedRoads:
    async def between(self, von: Ort, nach: Ort) -> Strecke:
        km = round(straight_km(von, nach) * DETOUR)
        slow = min(km, KM_OFF_MOTORWAY)
        hours = slow / MIXED_ROADS_KMH + (km - slow) / MOTORWAY_KMH
        return Strecke(km=km, minuten=ceil(hours * 60), geschaetzt=True)


class _Intersection(BaseModel):
    classes: tuple[str, ...] = ()


class _Step(BaseModel):
    distance: float = Field(ge=0, allow_inf_nan=False)
    duration: float = Field(ge=0, allow_inf_nan=False)
    intersections: tuple[_Intersection, ...] = ()

    @property
    def coach_seconds(self) -> float:
        """OSRM times a car. A coach is never faster, and keeps to its own speeds."""
        on_motorway = sum("motorway" in crossing.classes for crossing in self.intersections)
        kmh = MOTORWAY_KMH if 2 * on_motorway > len(self.intersections) else MAIN_ROAD_KMH
        return max(self.duration, self.distance * 3.6 / kmh)


class _Leg(BaseModel):
    steps: tuple[_Step, ...] = Field(min_length=1)


class _Route(BaseModel):
    legs: tuple[_Leg, ...] = Field(min_length=1)


class _Answer(BaseModel):
    routes: tuple[_Route, ...] = Field(min_length=1)


class OsrmRoads:
    """Asks the route service. Where it gives no route, the answer is the marked estimate."""

    SNAP_METRES = 10_000
    """Without a limit, OSRM moves a place that is off its map to the map's edge."""

    def __init__(self, url: str, *, timeout: float = 5) -> None:
        self._url = url.rstrip("/")
        self._timeout = timeout
        self._known: dict[str, Strecke] = {}

    async def between(self, von: Ort, nach: Ort) -> Strecke:
        import httpx

        points = ";".join(f"{ort.laenge:.5f},{ort.breite:.5f}" for ort in (von, nach))
        if points in self._known:
            return self._known[points]
        try:
            async with httpx.AsyncClient(timeout=self._timeout) as client:
                response = await client.get(
                    f"{self._url}/route/v1/driving/{points}",
                    params={
                        "overview": "false",
                        "steps": "true",
                        "radiuses": f"{self.SNAP_METRES};{self.SNAP_METRES}",
                    },
                )
            route = _Answer.model_validate_json(response.raise_for_status().content).routes[0]
        except (httpx.HTTPError, httpx.InvalidURL, ValidationError) as error:
            log.warning("OSRM gave no route (%s); the distance is estimated", type(error).__name__)
            return await EstimatedRoads().between(von, nach)
        steps = [step for leg in route.legs for step in leg.steps]
        self._known[points] = Strecke(
            km=round(sum(step.distance for step in steps) / 1000),
            minuten=ceil(sum(step.coach_seconds for step in steps) / 60),
            geschaetzt=False,
        )
        return self._known[points]
