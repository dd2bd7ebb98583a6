"""Where on a map a place lies, and where there is still room for a name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from travel.documents.outlines import Line
from travel.places.place import Ort

Point = Line
_LEAST_SPAN = 1.5
"""In degrees. Any closer, the coasts would show their corners."""
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))


@dataclass(frozen=True)
class Frame:
    """An equirectangular view that is true at its middle."""

    width: float
    height: float
    middle: Point
    scale: Point
    """Millimetres a degree, eastwards and northwards."""
    taken: list[tuple[Point, Point]] = field(default_factory=list)
    crossed: list[Point] = field(default_factory=list)

    @classmethod
    def around(cls, places: Sequence[Ort], width: float, height: float) -> "Frame":
        points = np.array([(place.laenge, place.breite) for place in places])
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        stretch = np.array([np.cos(np.radians(middle[1])), 1])
        span = np.maximum(np.ptp(points, axis=0) * stretch, _LEAST_SPAN)
        zoom = min(np.array([width * 0.58, height * 0.62]) / span)
        return cls(width, height, middle, zoom * stretch * (1, -1))

    @property
    def size(self) -> Point:
        return np.array([self.width, self.height], float)

    @property
    def degrees(self) -> Line:
        half = self.size / 2 / abs(self.scale)
        return np.array([self.middle - half, self.middle + half])

    def of(self, place: Ort) -> Point:
        return self.projected(np.array([place.laenge, place.breite]))

    def projected(self, degrees: Line) -> Line:
        return (degrees - self.middle) * self.scale + self.size / 2

    def traced(self, degrees: Line) -> Line:
        """What lies outside is pressed against the frame, and each spot is kept once."""
        line = np.clip(self.projected(degrees), -2, self.size + 2)
        pressed = ((line == -2) | (line == self.size + 2)).any(axis=1, keepdims=True)
        spots = np.round(line / np.where(pressed, 2, 0.25))
        return np.round(line[np.diff(spots, axis=0, prepend=np.nan).any(axis=1)], 1)

    def take(self, at: Point, width: float, height: float) -> None:
        self.taken.append((at, np.array([width, height]) / 2))

    def cost(self, at: Point, width: float, height: float) -> int:
        """0 for a box that lies within the frame and covers nothing."""
        half = np.array([width, height]) / 2
        outside = ((at - half < 1) | (at + half > self.size - 1)).any()
        middles, halves = np.array(self.taken).reshape(-1, 2, 2).transpose(1, 0, 2)
        covered = (abs(at - middles) < half + halves).all(axis=1).sum()
        crossed = (abs(at - np.array(self.crossed).reshape(-1, 2)) < half + 1).all(axis=1).sum()
        return int(100 * outside + 20 * covered + crossed)

    def beside(self, at: Point, width: float, height: float, gap: float) -> Point:
        reach = np.array([width, height]) / 2 + gap
        boxes: list[Point] = [at + reach * side for side in _SIDES]
        return min(boxes, key=lambda box: self.cost(box, width, height))
