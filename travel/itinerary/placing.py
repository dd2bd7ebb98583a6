"""Gives a day to each item that has none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from travel.itinerary.visits import Visit, detour_km, same_town
from travel.model.brief import Auftrag
from travel.places import Ort, straight_km

FULL_DAY = 8 * 60
EVENING = 4 * 60
BETWEEN_ITEMS = 30
WORTH_A_STOP_KM = 100
"""A stop on the way is taken if it saves this much against an excursion."""
_MINUTES_A_KM = 1.25


class Room(NamedTuple):
    """The minutes of a day that the group can spend from one town."""

    datum: date
    base: Ort
    minutes: int
    evening: bool
    towards: Ort | None = None
    """Set for the time on the road from `base`."""


def placed(auftrag: Auftrag, visits: Sequence[Visit], rooms: Sequence[Room]) -> list[Visit]:
    """The same visits in the same order, each with its first day and its number of days."""
    calendar = _Calendar(rooms)
    found = {visit: _spanned(auftrag, visit) for visit in visits if visit.days != 1}
    found |= {visit: visit for visit in visits if visit.days == 1 and visit.datum}
    for visit in found.values():
        calendar.book(visit)
    # What is hardest to fit goes first.
    for visit in sorted(
        (one for one in visits if one not in found),
        key=lambda one: (one.optional, len(one.open_on) or 7, -one.minutes),
    ):
        found[visit] = replace(visit, datum=calendar.best_day(visit))
        calendar.book(found[visit])
    return [found[visit] for visit in visits]


def _spanned(auftrag: Auftrag, visit: Visit) -> Visit:
    """A pass starts on the first full day if it then still ends before the group leaves."""
    near = sorted(
        auftrag.quartiere,
        key=lambda q: (
            bool(visit.datum) and not q.anreise <= (visit.datum or q.anreise) <= q.abreise,
            straight_km(q.ort, visit.ort),
        ),
    )
    first, last = (near[0].anreise, near[0].abreise) if near else (auftrag.anreise,) * 2
    fits_full_days = visit.days is not None and visit.days < (last - first).days
    start = visit.datum or first + timedelta(fits_full_days)
    left = ((auftrag.abreise if visit.is_ticket and visit.days else last) - start).days + 1
    return replace(visit, datum=start, days=min(visit.days or left, left))


class _Calendar:
    def __init__(self, rooms: Sequence[Room]) -> None:
        self._rooms = rooms
        self._towns: set[tuple[date, str]] = set()
        self._names: set[tuple[date, str]] = set()
        self._kin: defaultdict[tuple[object, ...], set[int]] = defaultdict(set)
        self._load: defaultdict[tuple[date, bool], int] = defaultdict(int)

    def book(self, visit: Visit) -> None:
        for day in days_of(visit):
            need = self._need(visit, day)
            self._load[day, visit.tageszeit == "abend"] += need
            self._towns.add((day, visit.ort.id))
            self._names.add((day, visit.name))
            self._kin[_kin(visit, day)].add(visit.takers)

    def best_day(self, visit: Visit) -> date:
        return min(self._candidates(visit), key=lambda room: self._burden(visit, room)).datum

    def _candidates(self, visit: Visit) -> list[Room]:
        at_rest = [room for room in self._rooms if room.towards is None]
        away = {base: straight_km(base, visit.ort) for base in {room.base for room in at_rest}}
        nearest = min(away.values())
        return [
            room
            for room in self._rooms
            if (
                detour_km(room.base, visit.ort, room.towards) + WORTH_A_STOP_KM < 2 * nearest
                if room.towards
                else away[room.base] <= nearest
            )
        ]

    def _burden(self, visit: Visit, room: Room) -> tuple[object, ...]:
        in_the_evening = visit.tageszeit == "abend" or bool(
            visit.uhrzeit and visit.uhrzeit.hour >= 18
        )
        load = self._load[room.datum, in_the_evening]
        left = (EVENING * room.evening if in_the_evening else room.minutes) - load
        elsewhere = not same_town(room.base, visit.ort)
        joins = self._has_twin(visit, room.datum) or (
            elsewhere and (room.datum, visit.ort.id) in self._towns
        )
        return (
            bool(visit.open_on) and room.datum.weekday() not in visit.open_on,
            max(self._need(visit, room.datum, room) - BETWEEN_ITEMS - left, 0),
            not joins,
            room.towards is None,
            (room.datum, visit.name) in self._names,
            room.minutes < FULL_DAY,
            load,
            room.datum,
        )

    def _need(self, visit: Visit, day: date, room: Room | None = None) -> int:
        if visit.is_ticket or not visit.minutes or self._has_twin(visit, day):
            return 0
        need = visit.minutes + BETWEEN_ITEMS
        if (day, visit.ort.id) in self._towns:
            return need
        rooms = [room] if room else [one for one in self._rooms if one.datum == day]
        km = min(detour_km(one.base, visit.ort, one.towards or one.base) for one in rooms)
        return need + round(km * _MINUTES_A_KM)

    def _has_twin(self, visit: Visit, day: date) -> bool:
        """The pupils' and the teachers' tickets for one museum."""
        takers = self._kin.get(_kin(visit, day), set())
        return bool(takers - {visit.takers}) and (day, visit.name) not in self._names


def _kin(visit: Visit, day: date) -> tuple[object, ...]:
    """Equal for items whose names differ only in the last word."""
    return day, visit.ort.id, visit.minutes, visit.name.rpartition(" ")[0] or visit.name


def days_of(visit: Visit) -> Iterator[date]:
    if visit.datum:
        yield from (visit.datum + timedelta(n) for n in range(visit.days or 1))
