"""Which trips are trains, and what a traveller calls them."""

import re
from typing import NamedTuple

from travel.timetable.archive import Archive

_RAIL = frozenset({2, 100, 101, 102, 103, 105, 106, 107, 108, 109, 114, 116})
"""`route_type` 2 and the extended types of trains that anyone may board."""
_REGIONAL, _SUBURBAN = 106, 109
_CATEGORIES = {101: "ICE", 102: "IC", 103: "IR", 105: "Nachtzug", _REGIONAL: "Regionalzug"}
_ABROAD = {101: "Fernzug", 102: "Fernzug"}
_BUS = re.compile(r"(?:bus|sev|ev|ersatzverkehr)(?![a-z])", re.IGNORECASE)


class _Line(NamedTuple):
    name: str
    kind: int


def read_trips(archive: Archive, zone: str) -> dict[str, tuple[str, str] | None]:
    """The name and the service of each trip; None unless it is a train."""
    categories = _CATEGORIES if zone == "Europe/Berlin" else _CATEGORIES | _ABROAD
    lines = _lines(archive)
    trips: dict[str, tuple[str, str] | None] = {"": None}
    for trip, route, service, stated in archive.rows(
        "trips.txt", ("trip_id", "route_id", "service_id"), ["trip_short_name"]
    ):
        if not trip:
            continue
        line, number = archive.parse(lines.__getitem__, route, "route_id"), stated.lstrip("0")
        train = None
        if line and not _is_bus(line, number):
            train = _train_name(line, number, categories.get(line.kind)), service
        archive.put(trips, trip, train, "trip_id")
    return trips


def _lines(archive: Archive) -> dict[str, _Line | None]:
    lines: dict[str, _Line | None] = {"": None}
    for route, stated, short, long in archive.rows(
        "routes.txt", ("route_id", "route_type"), ("route_short_name", "route_long_name")
    ):
        if route:
            kind = archive.parse(int, stated or "3", "route_type", "2")
            is_rail = kind in _RAIL and "|bus|" not in route.lower() and not _BUS.match(short)
            archive.put(lines, route, _Line(short or long, kind) if is_rail else None, "route_id")
    return lines


def _is_bus(line: _Line, number: str) -> bool:
    """Germany's national feed lists bus lines such as 857 as regional trains."""
    return line.kind == _REGIONAL and len(line.name) > 2 and line.name.isdigit() and not number


def _train_name(line: _Line, number: str, category: str | None) -> str:
    name = line.name
    if line.kind == _SUBURBAN and not re.search("[A-Za-z]", name):
        name = f"S{name}"
    elif category and not re.search("[A-Za-z]", name + number):
        # The line's number stands on no ticket and no platform display; the train's does.
        return f"{category} {number or name}".strip()
    if not number or number in name.split():
        return name or "Zug"
    if not name or not number.isdigit():
        return number
    return f"{name} {number}" if name.isalpha() else f"{name} ({number})"
