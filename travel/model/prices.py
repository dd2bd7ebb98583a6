"""A costed trip."""

from datetime import date
from decimal import Decimal
from typing import Literal

from travel.catalog.rates import Fundstelle
from travel.messages import Text
from travel.model.tour_operator import Stornostufe
from travel.model.values import Money, Value

Postenart = Literal[
    "unterkunft", "einzelzimmer", "ortstaxe", "transport", "fahrer", "programm", "zusatz"
]


class Posten(Value):
    """One line of the cost: `betrag` is `menge` × `einzelpreis`, rounded to the cent."""

    id: str
    art: Postenart
    text: Text
    menge: Decimal
    einzelpreis: Decimal
    betrag: Money
    fundstelle: Fundstelle
    ausserhalb_eu: Decimal = Decimal(0)
    """The percentage of this line that is incurred outside the EU."""


class Staffel(Value):
    """The same trip for another group size, priced at `von` heads."""

    von: int
    bis: int
    preis_pro_person: Money
    fahrzeuge: int = 0


class Kalkulation(Value):
    einkauf: Money
    preis_pro_person: Money
    ez_zuschlag: Money
    gesamtpreis: Money
    marge: Money
    umsatzsteuer: Money
    marge_steuerfrei: Money = Decimal(0)

    personen: int
    zahlende: int
    einzelzimmer: int
    ez_einkauf: Money = Decimal(0)
    """What one single room adds to the cost, for the whole stay."""
    aufschlag: Decimal | None = None
    """In percent; None where the planner set a margin or a target price."""
    posten: tuple[Posten, ...]
    staffeln: tuple[Staffel, ...] = ()


class Konditionen(Value):
    pauschalreise: bool
    gueltig_bis: date
    anzahlung_prozent: Decimal
    anzahlung: Money
    restzahlung_am: date
    mindestgruppe: int
    absage_bis: date
    """The operator's last day to withdraw for too few travellers."""
    storno: tuple[Stornostufe, ...]
