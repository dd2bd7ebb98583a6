"""The operator's rates, as the four sheets state them. Prices are gross."""

from datetime import date
from decimal import Decimal
from typing import Literal

from travel.model.values import Money, Value
from travel.places.place import Ort

Sparte = Literal["unterkunft", "bus", "bahn", "programm"]
"""Which of the four sheets."""


class Fundstelle(Value):
    """Where a price stands: a sheet's row, a quote, the planner's entry, a partner's answer."""

    art: Literal["tarif", "angebot", "planung", "partner"] = "tarif"
    name: str
    zeile: int | None = None


class Stichtag(Value):
    """A season's first or last day. Without a year it recurs."""

    monat: int
    tag: int
    jahr: int | None = None


def as_date(day: Stichtag) -> date:
    """A day that recurs falls into a leap year before all others."""
    return date(day.jahr or 4, day.monat, day.tag)


class Saison(Value):
    """One row of the lodging sheet. Prices are per person and night; None means not offered."""

    von: Stichtag
    bis: Stichtag
    betten: int
    preis: Money
    aufpreis_hp: Money | None = None
    aufpreis_vp: Money | None = None
    ez_zuschlag: Money | None = None
    einzelzimmer: int | None = None
    barrierefreie_zimmer: int | None = None
    freiplatz_ab: int | None = None
    ortstaxe: Money = Decimal(0)
    preis_ohne: Money | None = None
    preis_kind: Money | None = None
    kind_bis_alter: int | None = None
    fundstelle: Fundstelle

    def covers(self, night: date) -> bool:
        first, last = (self.von.monat, self.von.tag), (self.bis.monat, self.bis.tag)
        here = (night.month, night.day)
        if self.von.jahr is not None and self.bis.jahr is not None:
            return (self.von.jahr, first) <= (night.year, here) <= (self.bis.jahr, last)
        if last == (2, 28) and first != (2, 29):
            last = (2, 29)  # "until the end of February" holds in a leap year too
        return first <= here <= last if first <= last else here >= first or here <= last


class Haus(Value):
    name: str
    ort: Ort
    art: str | None = None
    """A key of `travel.vocabulary` where the sheet's word is known, else that word."""
    kategorie: str | None = None
    belegung: int | None = None
    merkmale: tuple[str, ...] = ()
    """Keys of `travel.vocabulary` where known, else the sheet's words."""
    saisons: tuple[Saison, ...]


class Bus(Value):
    name: str
    standort: Ort
    sitze: int
    tagessatz: Money
    km_inklusive: int
    km_preis: Decimal
    zweiter_fahrer: Money | None = None
    nebenkosten: Money = Decimal(0)
    hublift: bool | None = None
    rollstuhlplaetze: int | None = None
    fundstelle: Fundstelle


class Bahntarif(Value):
    name: str
    bis_km: int
    preis: Money
    mindestgruppe: int | None = None
    fundstelle: Fundstelle


class Programmpunkt(Value):
    name: str
    ort: Ort
    preis: Money
    je: Literal["person", "gruppe"]
    max_personen: int | None = None
    dauer: str | None = None
    oeffnungstage: tuple[int, ...] = ()
    """Monday is 0. With none, it is open on every day."""
    merkmale: tuple[str, ...] = ()
    fundstelle: Fundstelle


class Katalog(Value):
    """Rates: all that were imported, or the extract that one trip needs."""

    haeuser: tuple[Haus, ...] = ()
    busse: tuple[Bus, ...] = ()
    bahntarife: tuple[Bahntarif, ...] = ()
    programm: tuple[Programmpunkt, ...] = ()
    nachbarorte: tuple[Ort, ...] = ()
    """In an extract: towns with rates that lie next to the destination, the nearest first."""
    muster: bool = False
    """True for the sample catalogue, whose suppliers are invented."""
