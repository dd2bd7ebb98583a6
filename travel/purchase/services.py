"""A programme item that is bought for the group, and its cost."""

from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from travel.catalog.rates import Programmpunkt
from travel.messages import Text
from travel.model.asked import Programmwunsch
from travel.model.brief import Auftrag
from travel.model.quotes import Lieferantenangebot
from travel.places import Ort
from travel.purchase.heads import groups_of, takers
from travel.purchase.lines import ZERO, Line, by_planner, outside_eu
from travel.purchase.quotes import quote_at, quoted_line


@dataclass(frozen=True, eq=False)
class Service:
    """Its price is the row's, the quote's, or else the one in `asked`."""

    id: str
    name: str
    ort: Ort
    asked: Programmwunsch
    nummer: int | None = None
    some: int | None = None
    klasse: str | None = None
    tarif: Programmpunkt | None = None
    angebot: Lieferantenangebot | None = None

    def takers(self, auftrag: Auftrag, heads: int) -> int:
        return takers(auftrag, self.some, self.klasse, heads)

    def quote(self, auftrag: Auftrag, heads: int) -> Lieferantenangebot | None:
        return self.angebot and quote_at(auftrag, self.angebot, heads, self.takers(auftrag, heads))

    def line(self, auftrag: Auftrag, heads: int) -> Line:
        count, outside = self.takers(auftrag, heads), outside_eu(self.ort)
        text, bearers = partial(Text.same, self.name), (self.klasse,) if self.klasse else ()
        if quote := self.quote(auftrag, heads):
            line = quoted_line(self.id, "programm", quote, count, outside)
            return line._replace(text=text, klassen=bearers)
        if self.tarif:
            units, price, source = (
                tickets(self.tarif, count),
                self.tarif.preis,
                self.tarif.fundstelle,
            )
        else:
            units = count if self.asked.je == "person" else 1
            price, source = self.asked.preis or ZERO, by_planner()
        return Line(self.id, "programm", units, price, source, outside, text, bearers)


def tickets(item: Programmpunkt, heads: int) -> int:
    return heads if item.je == "person" else groups_of(item.max_personen or heads, heads)


def cost_of_item(item: Programmpunkt, heads: int) -> Decimal:
    return tickets(item, heads) * item.preis
