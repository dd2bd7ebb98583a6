"""On which days a train runs."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import NamedTuple

from travel.messages import say
from travel.places.keys import key
from travel.timetable.archive import Archive

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_EARLIEST, _LATEST = date(2000, 1, 1).toordinal(), date(2099, 12, 31).toordinal()


class ServiceDays(NamedTuple):
    """Bit `n` of `bits` stands for the day with the ordinal `first + n`."""

    first: int
    bits: int

    @property
    def last(self) -> int:
        return self.first + self.bits.bit_length() - 1


def read_service_days(archive: Archive, wanted: set[str]) -> dict[str, ServiceDays]:
    """Those of the wanted services that run on any day for which the publisher vouches."""
    if not (archive.has("calendar.txt") or archive.has("calendar_dates.txt")):
        raise archive.fault(
            say("calendar.txt and calendar_dates.txt are missing. The feed needs one of them.")
        )
    ordinal = cache(lambda cell: date.fromisoformat(cell).toordinal())

    def day(cell: str, column: str) -> int:
        return archive.parse(ordinal, cell, column, "20270429")

    first, last = _EARLIEST, _LATEST
    if archive.has("feed_info.txt"):
        for start, end in archive.rows("feed_info.txt", (), ("feed_start_date", "feed_end_date")):
            first = max(first, day(start, "feed_start_date")) if start else first
            last = min(last, day(end, "feed_end_date")) if end else last

    bits: dict[str, int] = defaultdict(int)
    weekly = set()
    if archive.has("calendar.txt"):
        period = ("service_id", "start_date", "end_date")
        for service, start, end, *week in archive.rows("calendar.txt", (*period, *_WEEKDAYS)):
            weekly.add(service)
            if service in wanted:
                runs = [
                    archive.parse(("0", "1").index, cell, column, "0, 1")
                    for cell, column in zip(week, _WEEKDAYS, strict=True)
                ]
                since = max(first, day(start, "start_date"))
                until = min(last, day(end, "end_date"))
                bits[service] |= _weekly(runs, since, until) << (since - first)
    for service, when, removed in _exceptions(archive, wanted, weekly):
        if first <= (exception := day(when, "date")) <= last:
            bit = 1 << (exception - first)
            bits[service] = bits[service] & ~bit if removed else bits[service] | bit
    return {service: _trimmed(first, days) for service, days in bits.items() if days}


def _exceptions(
    archive: Archive, wanted: set[str], weekly: set[str]
) -> Iterator[tuple[str, str, bool]]:
    """The service, the day, and whether it is taken out."""
    if not archive.has("calendar_dates.txt"):
        return
    alike = {key(service) for service in wanted & weekly}
    columns = ("service_id", "date", "exception_type")
    for service, when, kind in archive.rows("calendar_dates.txt", columns):
        if service in wanted:
            yield service, when, bool(archive.parse(("1", "2").index, kind, columns[2], "1, 2"))
        elif kind == "2" and service not in weekly and key(service) in alike:
            # Extracts keep services that no trip uses, but a mistyped one hides a cancellation.
            raise archive.invalid(service, "service_id")


def _weekly(runs: list[int], since: int, until: int) -> int:
    days = max(until - since + 1, 0)
    weekday = date.fromordinal(since).weekday()
    week = "".join(str(runs[(weekday + n) % 7]) for n in range(7))
    return int((week * (days // 7 + 1))[:days][::-1] or "0", 2)


def _trimmed(first: int, bits: int) -> ServiceDays:
    idle = (bits & -bits).bit_length() - 1
    return ServiceDays(first + idle, bits >> idle)
