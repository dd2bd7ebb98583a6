"""Coasts, waters, borders and large towns, from `scripts/build_outlines.py`."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ARCHIVE = Path(__file__).with_name("outlines.npz")
PER_DEGREE = 500

Line = NDArray[np.float64]
"""Rows of longitude and latitude."""


def lines_within(layer: str, box: Line) -> list[Line]:
    """`box` is its south-western and its north-eastern corner."""
    lines, least, most = _layer(layer)
    near = ((most >= box[0]) & (least <= box[1])).all(axis=1)
    return [lines[index] for index in np.flatnonzero(near)]


def towns_within(box: Line, sprache: str) -> list[tuple[str, Line]]:
    """The largest first."""
    names, points = _towns()
    inside = np.flatnonzero(((points >= box[0]) & (points <= box[1])).all(axis=1))
    return [(str(names[index, int(sprache == "en")]), points[index]) for index in inside]


@cache
def _layer(name: str) -> tuple[list[Line], Line, Line]:
    with np.load(ARCHIVE) as archive:
        points, lengths = archive[name].cumsum(axis=0) / PER_DEGREE, archive[f"{name}_lengths"]
    starts = lengths.cumsum() - lengths
    corners = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    return np.split(points, starts[1:]), *corners


@cache
def _towns() -> tuple[NDArray[np.str_], Line]:
    with np.load(ARCHIVE) as archive:
        return archive["town_names"], archive["towns"].astype(float)
