"""A stay in one house: its nights by season, and how many it can take."""

from datetime import date, timedelta
from typing import NamedTuple

from travel.catalog.rates import Haus, Saison
from travel.model.brief import Quartier


class Spell(NamedTuple):
    """Successive nights in one season."""

    first: date
    nights: int
    saison: Saison


Stay = tuple[Spell, ...]


def nights_of(quartier: Quartier) -> list[date]:
    return [quartier.anreise + timedelta(days) for days in range(quartier.naechte)]


def stay_in(haus: Haus, nights: list[date]) -> Stay:
    """Empty if a night lies in no season."""
    spells: list[Spell] = []
    current, first, count = None, date.min, 0
    for night in nights:
        for saison in haus.saisons:
            if saison.covers(night):
                break
        else:
            return ()
        if saison is not current:
            if current is not None:
                spells.append(Spell(first, count, current))
            current, first, count = saison, night, 0
        count += 1
    return () if current is None else (*spells, Spell(first, count, current))


def beds(stay: Stay) -> int:
    return min([spell.saison.betten for spell in stay])


def single_rooms(stay: Stay) -> int:
    """A row that prices singles and does not count them sets no limit but its beds."""
    return min([_single_rooms(spell.saison) for spell in stay])


def _single_rooms(saison: Saison) -> int:
    if saison.ez_zuschlag is None:
        return 0
    return saison.betten if saison.einzelzimmer is None else saison.einzelzimmer
