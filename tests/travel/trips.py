"""Builders for rates, requests and costed trips. The defaults are the trip "Own":

42 people from Kassel to Dresden, 29 April to 2 May 2027, own transport, half board, 4 singles.
"""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from travel.briefing import brief
from travel.catalog.rates import (
    Bahntarif,
    Bus,
    Fundstelle,
    Haus,
    Katalog,
    Programmpunkt,
    Saison,
    Stichtag,
)
from travel.costing import choose
from travel.model.directives import Vorgaben
from travel.model.draft import Auswahl
from travel.model.journey import Strecke
from travel.model.quotes import Eingeholt, Lieferantenangebot
from travel.model.request import Anforderung, Anfrage
from travel.model.sources import Sources
from travel.model.tour_operator import Veranstalter
from travel.places.place import Ort
from travel.search import find_lodging, find_transport

HEUTE = date(2026, 12, 15)


def ort(name, breite, laenge, land="DE", **fields):
    return Ort(id=name, name=name, name_en=name, land=land, breite=breite, laenge=laenge, **fields)


KASSEL = ort("Kassel", 51.3167, 9.5, bundesland="HE")
DRESDEN = ort("Dresden", 51.0509, 13.7383, bundesland="SN")
TUNIS = ort("Tunis", 36.819, 10.1658, "TN")


def saison(von=(1, 1), bis=(12, 31), zeile=2, **fields):
    """`von` and `bis` are month and day."""
    usual = {"betten": 120, "preis": 48, "aufpreis_hp": 17, "aufpreis_vp": 28, "ez_zuschlag": 15}
    return Saison(
        von=Stichtag(monat=von[0], tag=von[1]),
        bis=Stichtag(monat=bis[0], tag=bis[1]),
        fundstelle=Fundstelle(name="haeuser.csv", zeile=zeile),
        **usual | fields,
    )


def haus(name="Haus Elbblick", *saisons, **fields):
    """With no seasons given, one for the whole year. It takes the fields that are a season's."""
    rates = {key: fields.pop(key) for key in list(fields) if key in Saison.model_fields}
    return Haus(name=name, saisons=saisons or (saison(**rates),), **{"ort": DRESDEN} | fields)


def elbblick(**fields):
    terms = {"freiplatz_ab": 21, "ortstaxe": "2.50"}
    spring = saison((1, 1), (4, 30), preis=48, **terms)
    summer = saison((5, 1), (12, 31), zeile=3, preis=55, **terms)
    return haus("Haus Elbblick", spring, summer, **fields)


def bus(name="Fuldatal Reisen", **fields):
    usual = {"standort": KASSEL, "sitze": 49, "tagessatz": 600, "km_inklusive": 200}
    usual |= {"km_preis": "1.50", "zweiter_fahrer": 250}
    return Bus(name=name, fundstelle=Fundstelle(name="busse.csv", zeile=2), **usual | fields)


def bahntarif(name="Gruppentarif", **fields):
    usual = {"bis_km": 500, "preis": 45}
    return Bahntarif(name=name, fundstelle=Fundstelle(name="bahn.csv", zeile=2), **usual | fields)


def programmpunkt(name="Stadtführung", **fields):
    usual = {"ort": DRESDEN, "preis": 150, "je": "gruppe"}
    row = Fundstelle(name="programm.csv", zeile=2)
    return Programmpunkt(name=name, fundstelle=row, **usual | fields)


def katalog(**fields):
    usual = {"haeuser": (elbblick(),), "busse": (bus(),), "bahntarife": (bahntarif(),)}
    return Katalog(**usual | {"programm": (programmpunkt(),)} | fields)


def anfrage(start=KASSEL, nach=DRESDEN, **fields):
    usual = {"start_ort": start.name, "start_punkt": start, "ziel": nach.name, "ziel_punkt": nach}
    usual |= {"anreise": date(2027, 4, 29), "abreise": date(2027, 5, 2), "personen": 42}
    usual |= {"verkehrsmittel": "eigen", "verpflegung": "halbpension", "einzelzimmer": 4}
    return Anfrage(**usual | fields)


def wunsch(thema, wert=None, **fields):
    return Anforderung(thema=thema, wert=wert, **{"wortlaut": wert} | fields)


def muss(thema, wert=None, **fields):
    return wunsch(thema, wert, muss=True, **fields)


def eingeholt(request, art, preis, **fields):
    """A supplier's quote for that request."""
    usual = {"anbieter": f"Anbieter {art}", "option_bis": date(2027, 1, 31)}
    trip = request.model_dump(include={"start_ort", "ziel", "anreise", "abreise", "personen"})
    quote = Lieferantenangebot(art=art, preis=Decimal(preis), **usual | fields)
    return Eingeholt(angebot=quote, **trip)


@dataclass
class FixedRates:
    rates: Katalog

    async def extract(self, start, ziel):
        return self.rates


@dataclass
class FixedRoads:
    """Any two towns are equally far apart."""

    km: int = 360
    minuten: int = 285

    async def between(self, von, nach):
        if von.id == nach.id:
            return Strecke(km=0, minuten=0, geschaetzt=True)
        return Strecke(km=self.km, minuten=self.minuten, geschaetzt=True)


class NoTimetable:
    async def connection(self, von, nach, ab):
        return None


def sources(rates=None, roads=None, trains=None):
    return Sources(FixedRates(rates or katalog()), roads or FixedRoads(), trains or NoTimetable())


def auftrag(request=None, vorgaben=None, vorlieben=None, veranstalter=None, heute=HEUTE):
    operator = veranstalter or Veranstalter()
    return brief(request or anfrage(), vorgaben or Vorgaben(), vorlieben or {}, operator, heute)


async def plan(order, outside=None):
    """Both searches and the choice: an `Auswahl` or a `KeinAngebot`."""
    outside = outside or sources()
    lodging = await find_lodging(order, outside)
    transports = [await find_transport(order, means, outside) for means in order.verkehrsmittel]
    return await choose(order, lodging, transports, outside)


async def trip(request=None, rates=None, vorgaben=None, vorlieben=None, roads=None):
    """The brief and the chosen variant of a trip that is possible."""
    order = auftrag(request, vorgaben, vorlieben)
    chosen = await plan(order, sources(rates, roads))
    assert isinstance(chosen, Auswahl), chosen
    return order, chosen
