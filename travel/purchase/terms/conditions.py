"""Whether a rule holds: for a group, on a day, at an age, in a room."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import NamedTuple, Self

from travel.briefing.extras import asked_of
from travel.catalog.rates import DORMITORY, Regel, as_date, in_season
from travel.catalog.rule_words import ADULT, YOUNG_GROUPS
from travel.model.asked import Sonderwunsch
from travel.model.brief import Auftrag
from travel.model.values import Verpflegung


class Rule(NamedTuple):
    tag: str
    """Tells it from the supplier's other rules in a line's id."""
    regel: Regel

    def line_id(self, owner: str) -> str:
        """It begins with the text, so that a planner removes all lines of that name at once."""
        return f"regel:{self.regel.posten.replace(':', ' ')}:{owner}:{self.tag}"


@dataclass(frozen=True)
class Group:
    heads: int
    nights: int
    kind: str | None = None
    asked: Mapping[str, Sonderwunsch] = field(default_factory=dict)
    """By the supplier's word for it."""

    @classmethod
    def of(cls, auftrag: Auftrag, regeln: tuple[Regel, ...], heads: int, nights: int) -> Self:
        asked = asked_of(auftrag, regeln)
        return cls(heads, nights, auftrag.anfrage.gruppenart, asked)

    def rules(self, regeln: Iterable[Regel], board: Verpflegung | None = None) -> list[Rule]:
        kinds = {self.kind, *self.asked, "erwachsene" * (self.kind not in YOUNG_GROUPS)}
        return [
            Rule(f"r{number}", regel)
            for number, regel in enumerate(regeln, 1)
            if within(regel.ab_personen, self.heads, regel.bis_personen)
            and within(regel.ab_naechte, self.nights, regel.bis_naechte)
            and (not regel.verpflegung or board in regel.verpflegung)
            and (not regel.gruppenart or not kinds.isdisjoint(regel.gruppenart))
            and (regel.bei is None or regel.bei in self.asked)
        ]

    def wish(self, regel: Regel) -> Sonderwunsch | None:
        return self.asked.get(regel.bei or "")


def within(least: Decimal | int | None, value: Decimal | int, most: Decimal | int | None) -> bool:
    return (least is None or least <= value) and (most is None or value <= most)


def at_age(regel: Regel, age: int | None) -> bool:
    return within(regel.ab_alter, ADULT if age is None else age, regel.bis_alter)


def in_room(regel: Regel, beds: int | None) -> bool:
    return regel.zimmer in (None, beds) or (regel.zimmer == DORMITORY and (beds or 0) > 2)


def on_day(regel: Regel, day: date) -> bool:
    return (not regel.wochentage or day.weekday() in regel.wochentage) and in_period(regel, day)


def in_period(regel: Regel, day: date) -> bool:
    von, bis = regel.von, regel.bis
    if von and bis:
        return in_season(von, bis, day)
    return (von is None or as_date(von) <= day) and (bis is None or day <= as_date(bis))


def by_heads(regeln: Iterable[Regel], heads: int) -> list[bool]:
    """It changes at each head count at which a rule begins or ceases to hold."""
    return [within(regel.ab_personen, heads, regel.bis_personen) for regel in regeln]


def counts_heads(regeln: Iterable[Regel]) -> bool:
    return any(regel.ab_personen or regel.bis_personen for regel in regeln)
