"""Which stops form one station, and which station a group from a town would use."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import cos, hypot, radians

from travel.places import Ort, Treffer, covers
from travel.places.extract import table, treffer
from travel.timetable.network import Stop

WALK_KM = 0.4
NAMESAKE_KM = 15
"""How far from the centre a station that bears the town's name may lie."""
NEARBY_KM = 4
"""The same for any other, such as "Praha hl.n." for Prag."""

_KM_PER_DEGREE = 111.2
_MAIN = re.compile(
    r"\b(hbf|hauptbahnhof)\b|\b(hb|sbb|hl n|hl st|centra+l\w*|glown[ay]|gl|termini|glavni|h)$"
)
_TOWNLESS = re.compile(
    r"(?:[SU+ ]+ )?(?:hauptbahnhof|hbf|bahnhof|bhf?|bf|gleis|bahnsteig)\b|\W*\d*$", re.IGNORECASE
)
_STATION_WORDS = frozenset({"bahnhof", "bhf", "bf", "s", "u"})
_SMALLEST_TOWN = 15_000
"""Of those after which a station without a town's name is called."""
_AIRPORT = re.compile(r"flughafen|airport|aeroport|lufthavn|luchthaven|lotnisko|letiste")
_TITLES = frozenset({"bad", "sankt", "st", "ostseebad", "lutherstadt", "hansestadt", "insel"})


def join_neighbours(stops: Sequence[Stop]) -> list[Stop]:
    """Feeds list "Berlin Hbf" and "Berlin Hbf (tief)" apart, often with no common parent."""
    joined = list(stops)
    grid: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index in sorted(range(len(stops)), key=lambda n: -stops[n].traffic):
        stop = stops[index]
        row, column = int(stop.breite * 50), int(stop.laenge * 50)
        around = product(range(row - 1, row + 2), range(column - 1, column + 2))
        near = (n for cell in around for n in grid[cell] if _km(stop, stops[n]) <= WALK_KM)
        station = next(near, index)
        if station == index:
            grid[row, column].append(index)
        joined[index] = stop._replace(station=station)
    return joined


def main_station(stops: Sequence[Stop], ort: Ort) -> int | None:
    reach = max(NAMESAKE_KM, ort.radius_km)
    around = [s for s in stops if _km(ort, s) <= reach and not _AIRPORT.search(_plain(s.name))]
    own = [s for s in around if _bears_name(s, ort)]
    # Beside "Stuttgart-Feuerbach", "Hauptbahnhof (oben)" is the town's; beside "Neu-Ulm", not.
    if not any(_is_the_towns(s, ort) for s in own):
        own += [s for s in around if lacks_town(s.name) and s not in own and _lies_in(s, ort)]
    own = own or [s for s in around if _lies_in(s, ort)]
    traffic: Counter[int] = Counter()
    for stop in own:
        traffic[stop.station] += stop.traffic
    called_main = {stop.station for stop in own if _MAIN.search(_plain(stop.name))}

    def weight(station: int) -> float:
        # Being called the main station counts for much, but not if the trains call elsewhere.
        bonus = 4 if station in called_main else 1
        return (
            bonus
            * traffic[station]
            / (1 + _km(ort, stops[station]) / max(NEARBY_KM, ort.radius_km))
        )

    return max(traffic, key=weight, default=None)


def lacks_town(name: str) -> bool:
    return bool(_TOWNLESS.match(name))


def full_name(stop: Stop) -> str:
    """A name like "Hauptbahnhof (oben)" tells a traveller nothing without its town."""
    if not lacks_town(stop.name):
        return stop.name

    def km(town: Treffer) -> float:
        return _km(town.ort, stop)

    near = [town for town in _towns() if km(town) <= NEARBY_KM]
    town = max(near, key=lambda town: town.einwohner / (0.5 + km(town)) ** 2, default=None)
    name = stop.name.removesuffix(" (Bus)")
    return f"{town.ort.name} {name}" if town and town.ort.name not in name else name


@cache
def _towns() -> list[Treffer]:
    rows = table("places").starting_with("")
    return [treffer(row[0]) for row in rows if not row[10] and int(row[8]) >= _SMALLEST_TOWN]


def _is_the_towns(stop: Stop, ort: Ort) -> bool:
    words = set(_plain(re.sub(r"\(.*?\)", " ", stop.name)).split()) - _STATION_WORDS
    return bool(_MAIN.search(_plain(stop.name))) or words <= set(_plain(ort.name).split())


def _lies_in(stop: Stop, ort: Ort) -> bool:
    if ort.art == "ort":
        return _km(ort, stop) <= NEARBY_KM
    return covers(
        ort, ort.model_copy(update={"id": "", "breite": stop.breite, "laenge": stop.laenge})
    )


def _bears_name(stop: Stop, ort: Ort) -> bool:
    # "Bernau (b Berlin)" is not in Berlin, but "Westerland (Sylt)" is on Sylt.
    words = _plain(stop.name.partition("(")[0] if ort.art == "ort" else stop.name).split()
    return any(
        next((word for word in _plain(name).split() if word not in _TITLES), None) in words
        for name in (ort.name, ort.name_en)
    )


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    return " ".join(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))


def _km(a: Ort | Stop, b: Stop) -> float:
    east = (a.laenge - b.laenge) * cos(radians(a.breite))
    return hypot(a.breite - b.breite, east) * _KM_PER_DEGREE
