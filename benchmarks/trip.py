"""How long a whole trip takes to plan and to edit, and how that grows with the wishes.

The catalogue has 100,000 rows: 80,000 of lodging and 20,000 programme items, spread over up to
2,000 towns. Each of the trip's five towns has 25 houses and 60 items. A draft is a whole run on
SQLite in a warm process, from a structured request with 20 named items to the wait for approval. An
edit is a new revision of that run. Each figure is the median CPU time of 15. Draft and edits
are timed again with terms: six rules on each of those 125 houses.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from datetime import date
from itertools import islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.figures import Figure
from nordlicht import Nordlicht
from nordlicht.application.desk import Desk
from nordlicht.settings.sections import Settings
from travel.briefing import brief
from travel.costing import choose
from travel.editing.edits import ChangeItem
from travel.model.directives import Vorgaben
from travel.model.request import Anforderung, Anfrage
from travel.model.sources import Sources
from travel.model.tour_operator import Veranstalter
from travel.places import by_postcode, distinct_name
from travel.roads.distances import EstimatedRoads
from travel.search import find_lodging, find_transport

TIMES = 15
DRAFT_MS, EDIT_MS, WISHES_RATIO = 300, 150, 12
STOPS = ("Erfurt", "Weimar", "Leipzig", "Dresden", "Berlin")
_SEASONS = ("01.01.;31.03.", "01.04.;30.06.", "01.07.;30.09.", "01.10.;31.12.")
_FIRST = "Alten Birken Eichen Falken Hohen Linden Neuen Rosen Sonnen Wolken"
_SECOND = "bau brunnen garten halle mühle turm"
_SIGHTS = ["".join(parts) for parts in product(_FIRST.split(), _SECOND.split())]
_RULES = (
    "Kinder;preis;20;person_nacht;12;;",
    "Langer Aufenthalt;zuschlag;-2;person_nacht;;2;",
    "Wochenende;zuschlag;4;person_nacht;;;Fr, Sa",
    "Endreinigung;zuschlag;90;gruppe;;;",
    "Bettensteuer;zuschlag;5 %;person_nacht;;;",
    "Mindestbelegung;mindestpersonen;35;person;;;",
)
_EXAMPLES = Path(__file__).parents[1] / "examples" / "tarife"


def measure(data: Path) -> list[Figure]:
    return asyncio.run(_figures())


async def _figures() -> list[Figure]:
    with TemporaryDirectory() as home:
        async with Nordlicht(Settings.model_construct(home=Path(home))) as app:
            await app.catalog.import_files(_sheets())
            desk = app.desk("tsv", "benchmark")
            figures = await _draft_and_edits(desk, "")
            sources = Sources(app.catalog, EstimatedRoads(), app.catalog)
            for name, budget in (
                ("no budget", None),
                ("budget for some", 300),
                ("budget too low", 50),
            ):
                few, many = [await _wishes(sources, count, budget) for count in (6, 60)]
                value, ratio = f"{many / few:.1f}× ({few:.0f} and {many:.0f} ms)", many / few
                figures.append(
                    Figure(
                        f"60 wishes to 6, {name}",
                        value,
                        f"≤ {WISHES_RATIO}×",
                        ratio <= WISHES_RATIO,
                    )
                )
            await app.catalog.import_files([_terms()])
            figures += await _draft_and_edits(desk, ", with terms")
    return figures


async def _draft_and_edits(desk: Desk, case: str) -> list[Figure]:
    draft = await _median(lambda _: _draft(desk))
    figures = [Figure.within(f"Draft, 5 stops and 20 items{case}", draft, DRAFT_MS)]
    lauf = (await desk.plan(_request())).lauf
    edits = {
        "an item moves": lambda n: desk.edit_trip(lauf, ChangeItem(item=1, tag=1 + n % 2)),
        "another head count": lambda n: desk.set_fields(lauf, {"personen": str(41 + n)}),
        "another markup": lambda n: desk.direct(lauf, {"aufschlag": 16 + n}),
    }
    for name, edit in edits.items():
        figures.append(Figure.within(f"An edit{case}: {name}", await _median(edit), EDIT_MS))
    return figures


async def _median(call: Callable[[int], Awaitable[object]]) -> float:
    """The first call warms up."""
    times = []
    for number in range(TIMES + 1):
        began = process_time()
        await call(number)
        times.append((process_time() - began) * 1000)
    return median(times[1:])


async def _draft(desk: Desk) -> None:
    run = await desk.plan(_request())
    if run.entwurf is None or any(befund.blockiert for befund in run.entwurf.befunde):
        raise RuntimeError(f"The request ended as {run.status}, without a sound draft.")


async def _wishes(sources: Sources, count: int, budget: int | None) -> float:
    """Only the searches and the choice, since a run's constant work would flatter the ratio."""
    wishes = [
        Anforderung(thema="sonstiges", wortlaut=f"Gern zum {name}.") for name in _SIGHTS[:count]
    ]
    fields = {"start_ort": "Kassel", "ziel": "Dresden", "personen": 40, "budget_pro_person": budget}
    days = {"anreise": "2031-06-02", "abreise": "2031-06-05"}
    request = Anfrage.model_validate({**fields, **days, "anforderungen": wishes})

    async def plan(_: int) -> None:
        auftrag = brief(request, Vorgaben(), {}, Veranstalter(), date(2031, 1, 2))
        ways = [await find_transport(auftrag, means, sources) for means in auftrag.verkehrsmittel]
        await choose(auftrag, await find_lodging(auftrag, sources), ways, sources)

    return await _median(plan)


def _sheets() -> list[tuple[str, bytes]]:
    found = (one.ort for code in range(10_000, 100_000, 7) for one in by_postcode(str(code)))
    towns = [distinct_name(o) for o in islice(dict.fromkeys(found), 2000) if o.name not in STOPS]
    houses = ["name;ort;von;bis;betten;preis;aufpreis_hp;ez_zuschlag;einzelzimmer;belegung"]
    for n in range(20_000):
        town = STOPS[n % 5] if n < 5 * 25 else towns[n % len(towns)]
        rates = f"{60 + n % 90};{30 + n % 47},50;{10 + n % 11};{8 + n % 13};{6 + n % 7};{2 + n % 3}"
        houses += [f"Haus {n};{town};{season};{rates}" for season in _SEASONS]
    items = ["name;ort;preis;je;dauer"]
    for n in range(20_000):
        town = STOPS[n // 60] if n < 5 * 60 else towns[n % len(towns)]
        name = f"{_SIGHTS[n % 60]} {town if n < 5 * 60 else n}"
        items.append(f"{name};{town};{4 + n % 17};person;1,5")
    own = [("haeuser.csv", "\n".join(houses).encode()), ("programm.csv", "\n".join(items).encode())]
    return own + [(name, (_EXAMPLES / name).read_bytes()) for name in ("busse.csv", "bahn.csv")]


def _terms() -> tuple[str, bytes]:
    rows = ["name;ort;posten;wirkung;betrag;je;bis_alter;ab_naechte;wochentage"]
    rows += [f"Haus {n};{STOPS[n % 5]};{rule}" for n in range(5 * 25) for rule in _RULES]
    return "konditionen.csv", "\n".join(rows).encode()


def _request() -> str:
    first = date.today().replace(month=6, day=1, year=date.today().year + 1)  # noqa: DTZ011
    return json.dumps(
        {
            "start_ort": "Kassel",
            "anreise": str(first),
            "abreise": str(first.replace(day=11)),
            "personen": 40,
            "einzelzimmer": 3,
            "verpflegung": "halbpension",
            "stationen": [{"ort": town, "naechte": 2} for town in STOPS],
            "programm": [{"name": f"{name} {town}"} for town in STOPS for name in _SIGHTS[:4]],
        }
    )
