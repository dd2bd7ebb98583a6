"""The cost of programme items and of the planner's own lines."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from travel.catalog.rates import Fundstelle, Programmpunkt
from travel.messages import Text, pair
from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben
from travel.purchase.heads import groups_of
from travel.purchase.lines import ZERO, Line, outside_eu, total


def programme_line(auftrag: Auftrag, item: Programmpunkt, heads: int) -> Line:
    count = heads if item.je == "person" else groups_of(item.max_personen or heads, heads)
    outside, text = outside_eu(auftrag.ziel), partial(Text.same, item.name)
    return Line(
        f"programm:{item.name}", "programm", count, item.preis, item.fundstelle, outside, text
    )


def planner_lines(vorgaben: Vorgaben, heads: int) -> Iterator[Line]:
    seen: Counter[str] = Counter()
    for extra in vorgaben.zusatzposten:
        seen[extra.text] += 1
        again = f":{seen[extra.text]}" if seen[extra.text] > 1 else ""
        yield Line(
            f"zusatz:{extra.text}{again}",
            "zusatz",
            heads if extra.je == "person" else 1,
            extra.preis,
            _by_planner(),
            ZERO,
            partial(Text.same, extra.text),
        )


def buffer_lines(vorgaben: Vorgaben, others: list[Line]) -> Iterator[Line]:
    if vorgaben.puffer:
        shared = total(line for line in others if line.art != "einzelzimmer")
        text = partial(pair, "Puffer", "Contingency")
        yield Line("puffer", "zusatz", shared, vorgaben.puffer / 100, _by_planner(), ZERO, text)


def _by_planner() -> Fundstelle:
    return Fundstelle(art="planung", name="Vorgabe")
