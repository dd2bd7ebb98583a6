"""A line of cost. Thousands are compared for one draft, so only the winner's get their words."""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from travel.catalog.rates import Fundstelle
from travel.messages import Text
from travel.model.directives import Vorgaben
from travel.model.prices import Posten, Postenart
from travel.model.quotes import Lieferantenangebot
from travel.places import Ort, in_eu

ZERO = Decimal(0)
CENT = Decimal("0.01")
ALL = Decimal(100)


class Line(NamedTuple):
    id: str
    art: Postenart
    menge: int | Decimal
    einzelpreis: Decimal
    fundstelle: Fundstelle
    ausserhalb_eu: Decimal
    text: Callable[[], Text]

    @property
    def betrag(self) -> Decimal:
        return cents(self.menge * self.einzelpreis)

    def posten(self) -> Posten:
        return Posten(
            id=self.id,
            art=self.art,
            text=self.text(),
            menge=Decimal(self.menge),
            einzelpreis=self.einzelpreis,
            betrag=self.betrag,
            fundstelle=self.fundstelle,
            ausserhalb_eu=self.ausserhalb_eu,
        )


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)


def total(lines: Iterable[Line]) -> Decimal:
    return sum([line.betrag for line in lines], ZERO)


def is_removed(line_id: str, vorgaben: Vorgaben) -> bool:
    return any(line_id == gone or line_id.startswith(f"{gone}:") for gone in vorgaben.ohne_posten)


def kept(lines: Iterable[Line], vorgaben: Vorgaben) -> list[Line]:
    """Without what the planner removed, and without empty lines. A free visit is still a visit."""
    return [
        line
        for line in lines
        if line.menge
        and (line.einzelpreis or line.art == "programm")
        and not (vorgaben.ohne_posten and is_removed(line.id, vorgaben))
    ]


def outside_eu(*places: Ort) -> Decimal:
    """In percent. A journey that touches the EU counts as inside, which never understates tax."""
    return ZERO if any(map(in_eu, places)) else ALL


def quoted_line(quote: Lieferantenangebot, heads: int, *places: Ort) -> Line:
    return Line(
        f"programm:{quote.anbieter}" if quote.art == "programm" else f"{quote.art}:angebot",
        quote.art,
        heads if quote.je == "person" else 1,
        quote.preis,
        Fundstelle(art="angebot", name=quote.anbieter),
        outside_eu(*places) if quote.ausserhalb_eu is None else quote.ausserhalb_eu,
        lambda: Text.same(": ".join(filter(None, (quote.anbieter, quote.beschreibung)))),
    )
