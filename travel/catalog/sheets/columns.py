"""The four sheets and their columns. Reader and template both follow this one table."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from travel.catalog.rates import Sparte
from travel.catalog.sheets import days, numbers, weekdays, words
from travel.catalog.sheets.table import Cell
from travel.messages import BadInput, say
from travel.places import resolve_place

_NONE = ("nein", "kein", "keine", "no", "none")


class Habits(NamedTuple):
    """How one table writes what could be read in two ways."""

    mark: str | None = None
    order: days.Order | None = None


Parser = Callable[[Cell, Habits], object]


@dataclass(frozen=True)
class Column:
    name: str
    parse: Parser
    also: str = ""
    """Other headings that mean this column, separated by commas."""


@dataclass(frozen=True, eq=False)
class Sheet:
    sparte: Sparte
    title: str
    required: tuple[Column, ...]
    optional: tuple[Column, ...]

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.required + self.optional


def amount(cell: Cell, habits: Habits) -> object:
    return numbers.money(cell, habits.mark)


def fine_amount(cell: Cell, habits: Habits) -> object:
    return numbers.rate(cell, habits.mark)


def day(cell: Cell, habits: Habits) -> object:
    return days.stichtag(cell, habits.order)


def text(cell: Cell, _: Habits) -> object:
    return words.name(cell)


def town(cell: Cell, _: Habits) -> object:
    # A spreadsheet drops the zero of a postcode such as 01067.
    return resolve_place(str(cell).zfill(5) if str(cell).isdecimal() else str(cell))


def _count(least: int, most: int) -> Parser:
    return lambda cell, _: numbers.count(cell, least, most)


def _every_nth(cell: Cell, _: Habits) -> object:
    """0 is how some sheets say that there is no free place."""
    if str(cell).casefold() in ("0", *_NONE):
        return None
    ordinal = re.fullmatch(r"(?:jede[rs]? )?(\d+)\.(?: \w+)?", str(cell), re.IGNORECASE)
    return numbers.count(ordinal[1] if ordinal else cell, 2, 1000)


def _rooms(cell: Cell, _: Habits) -> object:
    return 0 if str(cell).casefold() in _NONE else numbers.count(cell, 0, 20_000)


def price(cell: Cell, habits: Habits) -> object:
    """A 0 that stands for "on request" would win every choice."""
    if euros := amount(cell, habits):
        return euros
    raise BadInput(say("The price is 0. Enter it, or delete the row."))


LODGING = Sheet(
    "unterkunft",
    "Unterkünfte",
    required=(
        Column("name", text, "haus, unterkunft, hotel"),
        Column("ort", town, "stadt"),
        Column("von", day, "gültig von, gültig ab, saison von"),
        Column("bis", day, "gültig bis, saison bis"),
        Column("betten", _count(0, 20_000), "anzahl betten, bettenzahl"),
        Column("preis", price, "preis üf"),
    ),
    optional=(
        Column("aufpreis_hp", amount, "aufpreis halbpension, hp aufpreis, hp zuschlag"),
        Column("aufpreis_vp", amount, "aufpreis vollpension, vp aufpreis, vp zuschlag"),
        Column("ez_zuschlag", amount, "einzelzimmerzuschlag, aufpreis ez, zuschlag ez"),
        Column("einzelzimmer", _rooms, "anzahl einzelzimmer"),
        Column("barrierefreie_zimmer", _rooms),
        Column("freiplatz_ab", _every_nth),
        Column("ortstaxe", amount, "kurtaxe, kurabgabe, bettensteuer, city tax"),
        Column("art", lambda cell, _: words.term(cell, "art")),
        Column("kategorie", lambda cell, _: words.stars(cell), "sterne"),
        Column("belegung", _count(1, 200)),
        Column("preis_ohne", amount),
        Column("preis_kind", amount, "kinderpreis"),
        Column("kind_bis_alter", _count(0, 27)),
        Column("merkmale", lambda cell, _: words.terms(cell, "merkmal"), "ausstattung"),
    ),
)
COACHES = Sheet(
    "bus",
    "Busse",
    required=(
        Column("name", text, "unternehmen, busunternehmen"),
        Column("standort", town, "betriebshof"),
        Column("sitze", _count(1, 120), "sitzplätze"),
        Column("tagessatz", amount),
        Column("km_inklusive", _count(0, 100_000), "km inkl, freikilometer"),
        Column("km_preis", fine_amount, "kilometerpreis"),
    ),
    optional=(
        Column("zweiter_fahrer", amount, "2. fahrer"),
        Column("nebenkosten", amount),
        Column("hublift", lambda cell, _: words.yes_or_no(cell)),
        Column("rollstuhlplaetze", _count(0, 120)),
    ),
)
RAIL = Sheet(
    "bahn",
    "Bahn",
    required=(
        Column("name", text, "tarif"),
        Column("bis_km", _count(1, numbers.LARGEST)),
        Column("preis", price),
    ),
    optional=(Column("mindestgruppe", _count(0, 1000)),),
)
PROGRAMME = Sheet(
    "programm",
    "Programm",
    required=(
        Column("name", text, "programmpunkt"),
        Column("ort", town, "stadt"),
        Column("preis", amount),
        Column("je", lambda cell, _: words.unit(cell), "pro"),
    ),
    optional=(
        Column("max_personen", _count(1, 100_000)),
        Column("dauer", text, "dauer std, dauer h, dauer stunden, dauer in stunden"),
        Column(
            "oeffnungstage",
            lambda cell, _: weekdays.open_days(cell),
            "geöffnet, geöffnet an, wochentage, opening days",
        ),
        Column("ruhetage", lambda cell, _: weekdays.days_besides(cell), "ruhetag, geschlossen"),
        Column("merkmale", lambda cell, _: words.terms(cell, "programm", "merkmal")),
    ),
)
SHEETS = (LODGING, COACHES, RAIL, PROGRAMME)
