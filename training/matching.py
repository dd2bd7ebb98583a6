"""Fits the weights by which words are matched with a catalogue: `python -m training.matching`."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from memory.clock import system_clock
from memory.stores.in_memory import InMemoryStore
from nordlicht.catalog import Catalog
from routing import Embedder
from travel.matching.families import families
from travel.matching.matcher import WITHIN_REACH_KM
from travel.matching.ranking import CERTAIN, WEIGHTS, Signs, described, signs
from travel.places import resolve_place, straight_km

ITEMS = Path(__file__).with_name("items.txt")
SHEET = Path(__file__).parents[1] / "tests" / "jobs" / "tarife" / "programm.csv"
Case = tuple[list[Signs], int]
"""The signs of each family, and which is right. One past the last is none."""


def _labelled() -> Iterator[tuple[str, str, str]]:
    town = ""
    for line in ITEMS.read_text("utf-8").splitlines():
        if line.startswith("["):
            town = line.strip("[]")
        elif not line.startswith("#"):
            words, _, name = line.partition(" =")
            yield town, words, name.strip()


async def cases(has_encoder: bool) -> list[Case]:
    catalog, embedder = Catalog(InMemoryStore(system_clock), system_clock), Embedder()
    await catalog.import_files([(SHEET.name, SHEET.read_bytes())])
    made, vectors = [], {}
    for town, words, name in _labelled():
        ort = resolve_place(town)
        rows = await catalog.find_items("", [ort], 150)
        known = families(row for row in rows if straight_km(row.ort, ort) <= WITHIN_REACH_KM)
        cosines = []
        if has_encoder:
            if town not in vectors:
                vectors[town] = await embedder.encode([described(one) for one in known], ())
            cosines = (vectors[town] @ (await embedder.encode([words], ()))[0]).tolist()
        fitting = (at for at, one in enumerate(known) if one.first.name.startswith(name))
        made.append(
            (
                signs(words, f"{words} X", [ort], known, cosines),
                next(fitting) if name else len(known),
            )
        )
    return made


def fitted(known: list[Case]) -> Signs:
    """A softmax over the families and "none", by gradient descent."""
    names = list(known[0][0][0])
    tables = [
        (np.array([[*own.values()] for own in rows] + [[0] * len(names)], float), right)
        for rows, right in known
    ]
    weights = np.zeros(len(names))
    for _ in range(600):
        slope = 0.002 * weights * (np.arange(len(names)) > 0)
        for table, right in tables:
            odds = np.exp(table @ weights)
            slope += (odds @ table / odds.sum() - table[right]) / len(tables)
        weights -= 1.5 * slope
    chances = [(np.exp(table @ weights), right) for table, right in tables]
    taken = [(int(o.argmax()), r, len(o) - 1) for o, r in chances if o.max() >= CERTAIN * o.sum()]
    right = sum(said == right != none for said, right, none in taken)
    wrong = sum(right != said != none for said, right, none in taken)
    print(f"{right} taken rightly and {wrong} wrongly, of {len(known)}")
    return dict(zip(names, weights.round(2).tolist(), strict=True))


if __name__ == "__main__":
    both = {"encoder": asyncio.run(cases(True)), "spelling": asyncio.run(cases(False))}
    WEIGHTS.write_text(json.dumps({k: fitted(v) for k, v in both.items()}, indent=1) + "\n")
