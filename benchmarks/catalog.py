"""How a draft's time depends on the size of the catalogue.

Lodging sheets are imported into SQLite, beside the example coaches and fares. Each house has four
seasons. Dresden has 25 houses and the others are spread over up to 2,000 towns, except in the case
that puts every row in Dresden. A draft is a whole run, from the mail to the wait for approval, in a
warm process: the median of 30, with the catalogues taking turns. Times are the process's CPU time.
"""

import asyncio
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.figures import Figure
from nordlicht import Nordlicht
from nordlicht.settings.sections import Settings
from travel.places import by_postcode, distinct_name

DRAFTS = 30
TARGET_MS = 200
TARGET_RATIO = 1.5
_CASES = ((10_000, 25), (100_000, 25), (10_000, 2500))
"""Rows, and houses in Dresden."""
_SEASONS = ("01.01.;31.03.", "01.04.;30.06.", "01.07.;30.09.", "01.10.;31.12.")
_EXAMPLES = Path(__file__).parents[1] / "examples"


def towns() -> list[str]:
    found = (one.ort for code in range(10_000, 100_000, 7) for one in by_postcode(str(code)))
    return [distinct_name(ort) for ort in islice(dict.fromkeys(found), 2000)]


def lodging_sheet(rows: int, in_dresden: int) -> bytes:
    places = towns()
    lines = ["name;ort;von;bis;betten;preis;aufpreis_hp;ez_zuschlag;einzelzimmer;art"]
    for house in range(rows // len(_SEASONS)):
        town = "Dresden" if house < in_dresden else places[house % len(places)]
        rates = f"{40 + house % 90};{30 + house % 47},50;{10 + house % 11};{8 + house % 13};8"
        lines += [f"Haus {house};{town};{season};{rates};Hotel" for season in _SEASONS]
    return "\n".join(lines).encode()


def measure(data: Path) -> list[Figure]:
    imports, (small, large, crowded) = asyncio.run(_times())
    target, ratio = f"≤ {TARGET_MS} ms", large / small
    return [
        Figure("Draft, 10,000 lodging rows", f"{small:.0f} ms", target, small <= TARGET_MS),
        Figure("Draft, 100,000 lodging rows", f"{large:.0f} ms"),
        Figure("100,000 to 10,000", f"{ratio:.2f}×", f"≤ {TARGET_RATIO}×", ratio <= TARGET_RATIO),
        Figure("Draft, 10,000 rows in one town", f"{crowded:.0f} ms", target, crowded <= TARGET_MS),
        Figure("Import of 10,000 rows (CSV)", f"{imports[0]:.1f} s"),
        Figure("Import of 100,000 rows (CSV)", f"{imports[1]:.1f} s"),
    ]


async def _times() -> tuple[list[float], list[float]]:
    """For each case, the import in seconds and a draft in milliseconds."""
    others = [(n, (_EXAMPLES / "tarife" / n).read_bytes()) for n in ("busse.csv", "bahn.csv")]
    async with AsyncExitStack() as stack:
        apps, imports = [], []
        for case in _CASES:
            home = Path(stack.enter_context(TemporaryDirectory()))
            app = await stack.enter_async_context(Nordlicht(Settings.model_construct(home=home)))
            sheet, began = lodging_sheet(*case), process_time()
            await app.catalog.import_files([("haeuser.csv", sheet), *others])
            imports.append(process_time() - began)
            apps.append(app)
        turns = [[await _draft(app) for app in apps] for _ in range(DRAFTS + 1)]
    return imports, [median(times) for times in zip(*turns[1:], strict=True)]


async def _draft(app: Nordlicht) -> float:
    mail, began = (_EXAMPLES / "verein.txt").read_text("utf-8"), process_time()
    run = await app.desk("tsv", "benchmark").plan(mail)
    if run.entwurf is None:
        raise RuntimeError(f"The example request ended as {run.status}, without a draft.")
    return (process_time() - began) * 1000
