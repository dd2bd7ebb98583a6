"""Where and when each train calls."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

from travel.timetable.archive import Archive
from travel.timetable.network import ALIGHT, BOARD

MAX_CALLS = 5_000_000
_DAY = 24 * 60
_TIME = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_SERVED = {"": True, "0": True, "1": False, "2": True, "3": True}


class Call(NamedTuple):
    sequence: int
    stop: str
    arrival: int
    departure: int
    access: int


def read_calls(
    archive: Archive, running: Mapping[str, bool], stations: Mapping[str, str | None]
) -> Iterator[tuple[str, list[Call]]]:
    """Each trip's calls in order, or none if its times run backwards.

    A trip that repeats at exact intervals comes once per start.
    """
    calls = _stated_calls(archive, running, stations)
    starts = _repeats(archive, calls)
    total = 0
    for trip, stated in calls.items():
        ordered = _in_order(stated)
        if trip not in starts or not ordered:
            total += len(ordered)
            yield trip, ordered
            continue
        for start in chain.from_iterable(starts[trip]):
            total += len(ordered)
            if total > MAX_CALLS:
                raise archive.too_large(f"{MAX_CALLS} stop_times")
            shift = start // 60 - ordered[0].departure
            yield trip, [_shifted(call, shift) for call in ordered]


def _stated_calls(
    archive: Archive, running: Mapping[str, bool], stations: Mapping[str, str | None]
) -> dict[str, list[Call]]:
    minutes = cache(lambda cell: _seconds(cell) // 60)
    served = _SERVED.__getitem__
    calls: dict[str, list[Call]] = defaultdict(list)
    total = 0
    for trip, stop, sequence, arrival, departure, pickup, drop_off in archive.rows(
        "stop_times.txt",
        ("trip_id", "stop_id", "stop_sequence", "arrival_time", "departure_time"),
        ("pickup_type", "drop_off_type"),
        without={trip for trip, runs in running.items() if not runs},
    ):
        if not archive.parse(running.__getitem__, trip, "trip_id"):
            continue
        stated = calls[trip]
        if not (arrival or departure):
            continue  # an offer cannot state a time that the feed leaves to interpolation
        if (station := archive.parse(stations.__getitem__, stop, "stop_id")) is None:
            continue
        total += 1
        if total > MAX_CALLS:
            raise archive.too_large(f"{MAX_CALLS} stop_times")
        stated.append(
            Call(
                archive.parse(int, sequence, "stop_sequence", "3"),
                station,
                archive.parse(minutes, arrival or departure, "arrival_time", "25:10:00"),
                archive.parse(minutes, departure or arrival, "departure_time", "25:10:00"),
                BOARD * archive.parse(served, pickup, "pickup_type", "0, 1, 2, 3")
                | ALIGHT * archive.parse(served, drop_off, "drop_off_type", "0, 1, 2, 3"),
            )
        )
    return calls


def _repeats(archive: Archive, trips: Container[str]) -> dict[str, list[range]]:
    """Starts in seconds. "About every ten minutes" states no times, so it gives no start."""
    starts: dict[str, list[range]] = {}
    if archive.has("frequencies.txt"):
        for trip, start, end, headway, exact in archive.rows(
            "frequencies.txt",
            ("trip_id", "start_time", "end_time", "headway_secs"),
            ["exact_times"],
        ):
            if trip in trips:
                span = range(
                    archive.parse(_seconds, start, "start_time", "06:00:00"),
                    archive.parse(_seconds, end, "end_time", "22:00:00"),
                    max(60, archive.parse(int, headway, "headway_secs", "1800")),
                )
                starts.setdefault(trip, []).append(span if exact == "1" else range(0))
    return starts


def _in_order(calls: list[Call]) -> list[Call]:
    """Some feeds start again at 00:00 after midnight, where GTFS asks for 24:00."""
    calls.sort()
    times = [time for call in calls for time in (call.arrival, call.departure)]
    for n in range(1, len(times)):
        while times[n] < times[n - 1] - _DAY // 2:
            times[n] += _DAY
    if times == sorted(times):
        return [
            Call(call.sequence, call.stop, times[2 * n], times[2 * n + 1], call.access)
            for n, call in enumerate(calls)
        ]
    return []


def _shifted(call: Call, minutes: int) -> Call:
    return call._replace(arrival=call.arrival + minutes, departure=call.departure + minutes)


def _seconds(cell: str) -> int:
    if not (time := _TIME.fullmatch(cell)):
        raise ValueError(cell)
    return int(time[1]) * 3600 + int(time[2]) * 60 + int(time[3] or 0)
