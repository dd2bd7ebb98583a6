"""Reads the trains of a GTFS zip."""

import re
from array import array
from collections import Counter
from collections.abc import Callable
from zoneinfo import ZoneInfo

from travel.messages import say
from travel.timetable.archive import Archive
from travel.timetable.fahrplan import Fahrplan
from travel.timetable.network import Network, Stop, Trip
from travel.timetable.service_days import ServiceDays, read_service_days
from travel.timetable.stations import join_neighbours, lacks_town
from travel.timetable.stop_times import read_calls
from travel.timetable.trains import read_trips

_BORDER_POINT = re.compile(r"\((Gr|fr)\)$")
"""Deutsche Bahn's data lists the tariff points at borders as if they were stops."""


def read_feed(name: str, data: bytes, progress: Callable[[float], None] | None = None) -> Fahrplan:
    """`progress` is told now and then which share of the feed has been read."""
    archive = Archive(name, data, progress)
    zone = _agency_zone(archive)
    listed = read_trips(archive, zone)
    trains = {trip: train for trip, train in listed.items() if train}
    days = read_service_days(archive, {service for _, service in trains.values()})
    running = {trip: bool(train and train[1] in days) for trip, train in listed.items()}
    stations, stops = _stops(archive, zone)

    numbers: dict[str, int] = {}
    services: dict[ServiceDays, int] = {}
    traffic: Counter[str] = Counter()
    trips: list[Trip] = []
    left_out = 0
    stop, arrival, departure, access = (array("i") for _ in range(4))
    for trip, stated in read_calls(archive, running, stations):
        calls = [call for call in stated if not _BORDER_POINT.search(stops[call.stop].name)]
        if len(calls) < 2:
            left_out += 1
            continue
        label, service = trains[trip]
        number = services.setdefault(days[service], len(services))
        trips.append(Trip(label, number, len(stop), len(stop) + len(calls) - 1))
        for call in calls:
            stop.append(numbers.setdefault(call.stop, len(numbers)))
            arrival.append(call.arrival)
            departure.append(call.departure)
            access.append(call.access)
            traffic[call.stop] += days[service].bits.bit_count() if call.access else 0
    if not trips:
        raise archive.fault(
            say(
                "The feed has no train (route_type 2, or from 100) with stops and days of "
                "service. Supply a rail feed."
            )
        )
    served = join_neighbours([stops[key]._replace(traffic=traffic[key]) for key in numbers])
    return Fahrplan(
        Network(
            name, zone, served, list(services), trips, left_out, stop, arrival, departure, access
        )
    )


def _agency_zone(archive: Archive) -> str:
    for zone, _ in archive.rows("agency.txt", ["agency_timezone"], ["agency_id"]):
        return archive.parse(_zone, zone, "agency_timezone", "Europe/Berlin")
    raise archive.fault(say("agency.txt names no agency. Enter one with its time zone."))


def _stops(archive: Archive, zone: str) -> tuple[dict[str, str | None], dict[str, Stop]]:
    """For each stop the id of its station, or None if that has no position; and stops by id."""
    parents: dict[str, str] = {"": ""}
    stops: dict[str, Stop] = {}
    for key, name, lat, lon, parent, own_zone in archive.rows(
        "stops.txt",
        ("stop_id", "stop_name", "stop_lat", "stop_lon"),
        ("parent_station", "stop_timezone"),
    ):
        parents[key] = parent if key else ""
        if key and (lat or lon):
            stop = Stop(
                archive.parse(_name, name, "stop_name", "Kassel Hbf"),
                archive.parse(_degrees, lat, "stop_lat", "51.3183"),
                archive.parse(_degrees, lon, "stop_lon", "9.4896"),
                archive.parse(_zone, own_zone or zone, "stop_timezone", "Europe/Berlin"),
                station=0,
                traffic=0,
            )
            archive.put(stops, key, stop, "stop_id")
    stations: dict[str, str | None] = {}
    for key, parent in parents.items():
        stations[key] = next((one for one in (parent, key) if one in stops), None)
        # A platform may still have the name that its station has lost.
        has_both = parent in stops and key in stops
        if has_both and lacks_town(stops[parent].name) and not lacks_town(stops[key].name):
            stops[parent] = stops[parent]._replace(name=stops[key].name)
    return stations, stops


def _name(cell: str) -> str:
    name = " ".join(cell.split())
    if re.search(r"[\x00-\x1f]", name):
        raise ValueError(cell)
    return name or "Bahnhof"


def _degrees(cell: str) -> float:
    if not -180 <= (degrees := float(cell)) <= 180:
        raise ValueError(cell)
    return degrees


def _zone(cell: str) -> str:
    try:
        return ZoneInfo(cell).key
    except OSError as error:  # the name of a folder of zones, such as "Europe"
        raise ValueError(cell) from error
