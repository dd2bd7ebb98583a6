"""A way to each island: the usual crossings, or else the shortest from a larger land."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from travel.places import Ort, resolve_place, straight_km
from travel.places.extract import treffer


def ferry_rows(
    places: Sequence[Ort], land: Mapping[str, str], usual: Sequence[Sequence[Any]]
) -> Iterator[list[str]]:
    """As `travel.places.land.ferries_to` reads them."""
    comes_from: dict[str, str] = {"": ""}
    for name, here, there, minutes, carries in usual:
        von, nach = resolve_place(here).id, resolve_place(there).id
        if not land[nach] or comes_from.setdefault(land[nach], land[von]) != land[von]:
            raise SystemExit(f"{name}: all ferries to an island must come from one other land")
        yield [land[nach], name, von, nach, str(minutes), carries]
    on: dict[str, list[Ort]] = defaultdict(list)
    for ort in places:
        on[land[ort.id]].append(ort)
    for own in on.keys() - comes_from.keys():
        largest = max(on[own], key=lambda ort: treffer(ort.id).einwohner)
        name = next((ort.name for ort in on[own] if ort.art == "insel"), largest.name)
        # Only from a land with many more places, so that islets do not lead to each other.
        larger = (there for there in on.values() if len(there) > max(40, 4 * len(on[own])))
        ports = (ort for there in larger for ort in there if ort.art == "ort")
        port = min(ports, key=lambda ort: straight_km(ort, largest))
        landing = min(on[own], key=lambda ort: straight_km(ort, port))
        yield [own, name, port.id, landing.id, "0", "coach"]
