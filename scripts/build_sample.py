"""Writes the sample catalogue's five sheets: `python -m scripts.build_sample`."""

import csv
import io
import tomllib
from collections.abc import Iterable
from pathlib import Path

from scripts.sample.houses import houses, terms
from scripts.sample.programme import local_items, programme
from scripts.sample.transport import coaches, fares
from travel.catalog import sample
from travel.catalog.sheets import columns
from travel.places import resolve_place


def sheets() -> dict[str, str]:
    places = tomllib.loads((Path(__file__).parent / "sample" / "places.toml").read_text("utf-8"))
    towns = sorted(
        (town, group["landscape"], group["level"])
        for group in places["destinations"]
        for town in _listed(group["towns"])
    )
    return {
        sample.LODGING: _csv(columns.LODGING, (row for town in towns for row in houses(*town))),
        sample.TERMS: _csv(columns.TERMS, terms(row for town in towns for row in houses(*town))),
        sample.COACHES: _csv(
            columns.COACHES, (row for depot in _listed(places["depots"]) for row in coaches(depot))
        ),
        sample.POSITIONS: _positions({town for town, *_ in towns} | {*_listed(places["depots"])}),
        sample.RAIL: _csv(columns.RAIL, fares()),
        sample.PROGRAMME: _csv(
            columns.PROGRAMME,
            [*(row for town in towns for row in programme(*town)), *local_items()],
        ),
    }


def _listed(towns: str) -> list[str]:
    return sorted(town.strip() for town in towns.split(","))


def _positions(towns: Iterable[str]) -> str:
    places = {town: resolve_place(town) for town in sorted(towns)}
    return "".join(f"{town}\t{ort.breite:.1f}\t{ort.laenge:.1f}\n" for town, ort in places.items())


def _csv(sheet: columns.Sheet, rows: Iterable[dict[str, object]]) -> str:
    text = io.StringIO()
    rows = list(rows)
    names = [column.name for column in sheet.columns if any(column.name in row for row in rows)]
    writer = csv.DictWriter(text, names, delimiter=";", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


if __name__ == "__main__":
    for name, content in sheets().items():
        (sample.FOLDER / name).write_text(content, "utf-8", newline="")
