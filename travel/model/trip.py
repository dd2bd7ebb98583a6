"""The planned trip: its stays and its services. Its legs are in `Transport.etappen`."""

from datetime import date, timedelta
from typing import Literal

from travel.catalog.rates import Programmpunkt
from travel.model.options import Unterkunft
from travel.model.quotes import Lieferantenangebot
from travel.model.values import Clock, Je, Moment, Money, Value
from travel.places.place import Ort


class Aufenthalt(Value):
    ort: str
    punkt: Ort
    anreise: date
    naechte: int
    unterkunft: Unterkunft | None
    """None if the planner took the beds out: the group then finds its own."""
    einzelzimmer: int = 0
    fahrerzimmer: int = 0

    @property
    def abreise(self) -> date:
        return self.anreise + timedelta(self.naechte)


class Leistung(Value):
    """One item of the programme."""

    id: str
    """Also the id of its cost line."""
    name: str
    art: Literal["katalog", "angebot", "eigen"]
    nummer: int | None = None
    """Its place in `Anfrage.programm`, from 1. None if it serves a wish, or is only quoted."""
    ort: str
    punkt: Ort
    datum: date
    bis: date | None = None
    """The last day of a pass or a course that lasts several."""
    uhrzeit: Clock | None = None
    """The time that was asked for."""
    beginn: Moment | None = None
    ende: Moment | None = None
    """As planned. None for what takes no time of its own, such as a pass."""
    personen: int
    fuer_alle: bool = True
    klasse: str | None = None
    """The class that bears the cost; None spreads it over all."""
    optional: bool = False
    preis: Money
    je: Je
    """What it costs the operator."""
    tarif: Programmpunkt | None = None
    angebot: Lieferantenangebot | None = None
