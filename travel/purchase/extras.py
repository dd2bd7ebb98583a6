"""The cost of the planner's own lines, of what was confirmed at a price, and the contingency."""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from functools import partial

from travel.messages import Text, say
from travel.model.directives import Klaerung, Vorgaben
from travel.model.labels import named
from travel.model.request import Anforderung
from travel.purchase.lines import ZERO, Line, by_planner, total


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
            by_planner(),
            ZERO,
            partial(Text.same, extra.text),
        )


def confirmed_lines(
    vorgaben: Vorgaben, demands: Iterable[Anforderung], suppliers: Set[str | None], heads: int
) -> Iterator[Line]:
    """None among the `suppliers` stands for confirmations that name none."""
    words = [word for word in vorgaben.klaerungen if is_priced(word) and word.anbieter in suppliers]
    asked = {demand.kennung: demand for demand in demands} if words else {}
    for word in words:
        if word.kennung in asked:
            count = heads if word.je == "person" else 1
            text = partial(named, asked[word.kennung])
            price = word.preis or ZERO
            yield Line(confirmed_id(word), "zusatz", count, price, by_planner(), ZERO, text)


def is_priced(word: Klaerung) -> bool:
    return word.stand == "bestaetigt" and word.preis is not None


def confirmed_id(word: Klaerung) -> str:
    return ":".join(filter(None, ("zusage", word.kennung, word.anbieter)))


def buffer_lines(vorgaben: Vorgaben, others: list[Line]) -> Iterator[Line]:
    if vorgaben.puffer:
        shared = total(line for line in others if line.art != "einzelzimmer")
        share = vorgaben.puffer / 100
        yield Line(
            "puffer", "zusatz", shared, share, by_planner(), ZERO, lambda: say("Contingency")
        )
