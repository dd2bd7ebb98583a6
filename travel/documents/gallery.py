"""The pictures of one document. Its content holds only their file names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from travel.catalog.profiles import Portrait, Profil, Sought
from travel.documents.palette import Palette
from travel.documents.pictures import cropped
from travel.documents.portraits import Portraits, key
from travel.documents.route_map import Inks, route_svg
from travel.prose.trip import Trip

PHOTO_BYTES = 2_600_000
"""For all together. A mail grows by a third, and should stay under 5 MB."""
_PIXELS_A_MM = 7.5

Size = tuple[int, int]
"""Width and height in millimetres."""


@dataclass(frozen=True)
class Gallery:
    portraits: Portraits
    colours: Palette
    _photos: dict[tuple[bytes, Size], str] = field(default_factory=dict)
    _maps: dict[str, Callable[[], bytes]] = field(default_factory=dict)

    def about(self, sought: Sought) -> Portrait:
        return self.portraits.get(key(sought), Portrait(Profil()))

    def photo(self, candidates: Iterable[Sought], size: Size, *, again: bool = False) -> str:
        """The first that is not shown yet, or with `again` the first. Empty if there is none."""
        shown = set() if again else {jpeg for jpeg, _ in self._photos}
        photos = (jpeg for one in candidates for jpeg in self.about(one).photos)
        return next((self.place(jpeg, size) for jpeg in photos if jpeg not in shown), "")

    def place(self, jpeg: bytes, size: Size) -> str:
        return self._photos.setdefault((jpeg, size), f"photo-{len(self._photos)}.jpg")

    def route(self, trips: Sequence[Trip], size: Size, *, dark: bool = False) -> str:
        name, inks = f"map-{len(self._maps)}.svg", Inks.dark if dark else Inks.light
        self._maps[name] = partial(route_svg, trips, *size, inks(self.colours))
        return name

    def files(self) -> dict[str, bytes]:
        """Photos share their bytes by the area that they cover."""
        area = sum(width * height for _, (width, height) in self._photos)
        files = {name: draw() for name, draw in self._maps.items()}
        for (jpeg, (width, height)), name in self._photos.items():
            pixels = round(width * _PIXELS_A_MM), round(height * _PIXELS_A_MM)
            files[name] = cropped(jpeg, *pixels, PHOTO_BYTES * width * height // area)
        return files
