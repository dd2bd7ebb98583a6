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
    klassen: tuple[str, ...] = ()
    """The classes that bear it, head by head. With none, all do."""


class Klassenpreis(Value):
    klasse: str
    personen: int
    """Those who pay."""
    preis: Money


class Extra(Value):
    """An optional item. It is outside the cost and the total."""

    posten: Posten
    """Its id is the item's."""
    personen: int
    preis: Money
    """For each who takes part, if so many do."""


class Staffel(Value):
    """The same trip for another group size, priced at `von` heads."""

    von: int
    bis: int
    preis_pro_person: Money
    preise: tuple[Klassenpreis, ...] = ()
    fahrzeuge: int = 0
    busse: tuple[int, ...] = ()
    """For each coach from the catalogue, its index in `Transport.flotte`."""


class Kalkulation(Value):
    einkauf: Money
    preis_pro_person: Money
    """Of the class with the most who pay."""
    ez_zuschlag: Money
    """0 if everyone has a single, since the prices then include it."""
    gesamtpreis: Money
    marge: Money
    umsatzsteuer: Money
    marge_steuerfrei: Money = Decimal(0)

    personen: int
    zahlende: int
    einzelzimmer: int
    """The singles that the group has in every house."""
    preise: tuple[Klassenpreis, ...]
    alle_im_einzelzimmer: bool = False
    gebunden: bool = False
    """The prices are those of a tier that was sent."""
    ez_einkauf: Money = Decimal(0)
    """What one single room adds to the cost, for the whole trip."""
    aufschlag: Decimal | None = None
    """In percent; None where the planner set a margin or a target price."""
    posten: tuple[Posten, ...]
    extras: tuple[Extra, ...] = ()
    staffeln: tuple[Staffel, ...] = ()

    @property
    def leading(self) -> Klassenpreis:
        """The class whose price is `preis_pro_person`."""
        return max(self.preise, key=lambda one: one.personen)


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
