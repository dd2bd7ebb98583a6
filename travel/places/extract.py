"""The GeoNames extract that `scripts/build_places.py` writes.

Its tables stay unsplit bytes, searched by bisection. Only a row that is found becomes an object.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from travel.places.place import Ort

ARCHIVE = Path(__file__).with_name("geonames.zip")


class Treffer(NamedTuple):
    ort: Ort
    einwohner: int
    """0 if unknown. A region or an island counts as a town of 100,000."""
    gewicht: int
    """How likely a German group means this place rather than another of its name."""
    bezeichnung: str
    """A name that tells it from its namesakes, and that `resolve_place` accepts."""


class Table:
    """Sorted lines of a key and its values, separated by tabs."""

    def __init__(self, lines: bytes) -> None:
        self._lines = lines + b"\n"

    def get(self, key: str) -> list[str]:
        return next(self.starting_with(key + "\t"), [""])[1:]

    def starting_with(self, prefix: str) -> Iterator[list[str]]:
        wanted = prefix.encode(errors="replace")
        at = bisect_left(range(len(self._lines)), wanted, key=self._line_around)
        while at < len(self._lines) and (line := self._line_around(at)).startswith(wanted):
            yield line.decode().split("\t")
            at += len(line) + 1

    def _line_around(self, at: int) -> bytes:
        return self._lines[self._lines.rfind(b"\n", 0, at) + 1 : self._lines.index(b"\n", at)]


@cache
def table(name: str) -> Table:
    with ZipFile(ARCHIVE) as archive:
        return Table(archive.read(f"{name}.tsv"))


@cache
def position_of(place_id: str) -> tuple[float, float]:
    """Latitude and longitude. A place that the gazetteer has dropped is far from all others."""
    row = table("places").get(place_id)
    return (float(row[5]), float(row[6])) if row else (-90, 0)


def treffer(place_id: str) -> Treffer:
    name, name_en, label, land, bundesland, breite, laenge, einwohner, gewicht, art, radius = table(
        "places"
    ).get(place_id)
    ort = Ort.model_validate(
        {
            "id": place_id,
            "name": name,
            "name_en": name_en or name,
            "land": land,
            "bundesland": bundesland or None,
            "breite": breite,
            "laenge": laenge,
            "art": art or "ort",
            "radius_km": radius or 0,
        }
    )
    return Treffer(ort, int(einwohner), int(gewicht or einwohner), label or name)
