"""Which of several small towns of one name a sheet means. Its other rows tell."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from travel.catalog.rates import Katalog
from travel.places import Ort, candidates, likeliest, resolve_place, straight_km

WELL_KNOWN = 20_000
"""A place of this weight is meant by its name wherever the other rows lie."""
NEAR_KM = 40


class Namesakes(NamedTuple):
    largest: Ort
    others: tuple[Ort, ...]


def town_named(name: str) -> Ort | Namesakes:
    found = candidates(" ".join(name.split()))
    ort = likeliest(found) or resolve_place(name)  # which then says what is wrong
    if len(found) < 2 or any(one.gewicht >= WELL_KNOWN for one in found):
        return ort
    return Namesakes(ort, tuple(one.ort for one in found if one.ort != ort))


def settle_towns(rows: Sequence[dict[str, Any]], known: Katalog) -> dict[int, Ort]:
    """Beside rows for Dresden, Königstein is the one on the Elbe. Depots tell nothing.

    Returns the rows, by position, that do not mean the largest place of their name.
    """
    cells = [
        (at, column, row[column])
        for at, row in enumerate(rows)
        for column in ("ort", "standort")
        if isinstance(row.get(column), Namesakes)
    ]
    if not cells:
        return {}
    visited = [row.get("ort") for row in rows if "wirkung" not in row]
    visited += [*(haus.ort for haus in known.haeuser), *(item.ort for item in known.programm)]
    certain = list({one.id: one for one in visited if isinstance(one, Ort)}.values())
    meant = {town: _meant(town, certain) for town in {town for _, _, town in cells}}
    for at, column, town in cells:
        rows[at][column] = meant[town]
    return {at: meant[town] for at, _, town in cells if meant[town] != town.largest}


def _meant(town: Namesakes, certain: Sequence[Ort]) -> Ort:
    def is_near(ort: Ort) -> bool:
        return any(straight_km(ort, other) <= NEAR_KM for other in certain)

    if is_near(town.largest):
        return town.largest
    near = [ort for ort in town.others if is_near(ort)]
    return near[0] if len(near) == 1 else town.largest
