"""What the searches found. Each option holds a copy of the rates that it rests on."""

from typing import Literal

from travel.catalog.rates import Bahntarif, Bus, Haus
from travel.messages import Text
from travel.model.directives import Lieferantenangebot
from travel.model.journey import Fahrt, Strecke
from travel.model.request import Anforderung
from travel.model.values import Value, Verkehrsmittel, Verpflegung


class Abgleich(Value):
    """How an option stands to one must or wish."""

    anforderung: Anforderung
    stand: Literal["erfuellt", "verfehlt", "offen", "bestaetigt", "verzichtet"]
    """`offen`: the data cannot tell. The last two are the planner's word."""
    grund: Text


class Unterkunft(Value):
    """A house of the catalogue or a supplier's quote."""

    name: str
    ort: str
    art: str | None = None
    kategorie: str | None = None
    verpflegung: Verpflegung
    haus: Haus | None = None
    angebot: Lieferantenangebot | None = None
    abgleich: tuple[Abgleich, ...] = ()


class Transport(Value):
    verkehrsmittel: Verkehrsmittel
    name: str
    hinfahrt: Fahrt | None = None
    rueckfahrt: Fahrt | None = None
    strecke: Strecke | None = None
    bahntarif: Bahntarif | None = None
    bus: Bus | None = None
    fahrzeuge: int = 0
    fahrer: int = 0
    """Drivers in each coach."""
    bleibt: bool = False
    """The coach stays with the group; otherwise it makes two transfers."""
    anfahrt: Strecke | None = None
    """From the depot to the start."""
    ausflug_km: int = 0
    angebot: Lieferantenangebot | None = None
    abgleich: tuple[Abgleich, ...] = ()


class Hindernis(Value):
    """Why there is no offer, or no option of one kind."""

    kennung: str
    """The field or the must that is in the way; `katalog` if the catalogue has nothing."""
    text: Text


class UnterkunftSuche(Value):
    optionen: tuple[Unterkunft, ...] = ()
    hindernisse: tuple[Hindernis, ...] = ()


class TransportSuche(Value):
    verkehrsmittel: Verkehrsmittel
    optionen: tuple[Transport, ...] = ()
    hindernisse: tuple[Hindernis, ...] = ()
