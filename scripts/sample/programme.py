"""What groups do in each kind of place."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from scripts.sample.dice import between, euros


def programme(town: str, landscape: str, level: float) -> Iterator[dict[str, object]]:
    for item in _items("items"):
        if {town, landscape}.isdisjoint(map(str.strip, item.get("in", town).split(","))):
            continue
        price = item["price"] * level * between(0.9, 1.1, town + item["name"])
        yield {
            "name": item["name"],
            "ort": town,
            "preis": euros(price, 5 if "most" in item else 0.5),
            "je": "gruppe" if "most" in item else "person",
            "max_personen": item.get("most"),
            "dauer": f"{item['hours']} Std.",
            "merkmale": item["name"],
        }


def local_items() -> Iterator[dict[str, object]]:
    for item in _items("local"):
        yield {
            "name": item["name"],
            "ort": item["in"],
            "preis": euros(item["price"], 0.5),
            "je": "gruppe" if "most" in item else "person",
            "max_personen": item.get("most"),
            "dauer": f"{round(item['hours'] * 60)} Min." if "hours" in item else None,
            "oeffnungstage": item.get("open"),
        }


@cache
def _items(kind: str) -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[kind])
