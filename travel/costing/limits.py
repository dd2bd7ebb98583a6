"""The upper limits of a request: for the whole trip or a part, a person or the group."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from travel.costing.price import Price
from travel.costing.shares import sale_of
from travel.messages import Text, say
from travel.model.asked import Grenze, Teil
from travel.model.brief import Auftrag
from travel.purchase.heads import all_in_singles
from travel.purchase.lines import CENT, Line

_ARTS: dict[Teil, set[str]] = {
    "unterkunft": {"unterkunft", "ortstaxe"},
    "transport": {"transport", "fahrer"},
    "programm": {"programm"},
}


class Limit(NamedTuple):
    auftrag: Auftrag
    kennung: str
    euros: Decimal
    teil: Teil
    je: str
    grenze: Grenze | None = None

    @property
    def units(self) -> int:
        """By how much a part's price is divided, to give the limit's basis."""
        payers = self.auftrag.personen_preis - self.auftrag.freiplaetze
        people = payers if self.teil != "reise" and self.je != "gruppe" else 1
        return people * (max(self.auftrag.naechte, 1) if self.je == "person_nacht" else 1)

    def counted(self, lines: Iterable[Line]) -> list[Line]:
        arts = _ARTS.get(self.teil, set())
        if self.teil == "unterkunft" and (self.je == "gruppe" or all_in_singles(self.auftrag)):
            arts = arts | {"einzelzimmer"}
        return [line for line in lines if line.art in arts]

    def figure(self, price: Price) -> Decimal:
        """What is compared with it, rounded up to the cent."""
        if self.teil != "reise":
            amount = sale_of(self.auftrag, self.counted(price.lines))
        else:
            amount = Fraction(price.total if self.je == "gruppe" else max(price.each.values()))
        return ceil(amount * 100 / self.units) * CENT

    def is_broken_by(self, price: Price) -> bool:
        return self.figure(price) > self.euros

    @property
    def basis(self) -> Text:
        each = say("a person and night") if self.je == "person_nacht" else say("a person")
        each = say("for the group") if self.je == "gruppe" else each
        match self.teil:
            case "unterkunft":
                return say("{each} for the lodging", each=each)
            case "transport":
                return say("{each} for the transport", each=each)
            case "programm":
                return say("{each} for the programme", each=each)
            case "reise":
                return each


def budget(auftrag: Auftrag) -> Limit | None:
    """Whether it is a limit or a rough figure."""
    anfrage = auftrag.anfrage
    if anfrage.budget_gruppe is not None:
        return Limit(auftrag, "budget", anfrage.budget_gruppe, "reise", "gruppe")
    if anfrage.budget_pro_person is not None:
        return Limit(auftrag, "budget", anfrage.budget_pro_person, "reise", "person")
    return None


def limits(auftrag: Auftrag) -> list[Limit]:
    """Those that are musts and can be worked out."""
    waived = {word.kennung for word in auftrag.vorgaben.klaerungen if word.stand == "verzichtet"}
    stated = budget(auftrag) if auftrag.anfrage.budget_ist_grenze else None
    return [
        *filter(None, [stated]),
        *(
            Limit(auftrag, one.kennung, one.euro, one.teil, one.je, one)
            for one in auftrag.anfrage.grenzen
            if one.euro is not None and f"sonstiges:{one.kennung}" not in waived
        ),
    ]
