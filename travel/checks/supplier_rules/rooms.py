"""The party in the rooms of one house, and the price that holds for each bed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from travel.briefing.extras import room_wishes
from travel.catalog.rates import DORMITORY, Haus, Regel, Saison
from travel.catalog.rule_words import DORMITORY_BEDS, once_only
from travel.checks.charge import cents
from travel.checks.party import board_price
from travel.checks.supplier_rules.reckoner import (
    Numbered,
    Terms,
    decimal,
    due,
    for_age,
    for_day,
    gross,
    in_its_season,
    share,
)
from travel.model.brief import Auftrag
from travel.model.values import Verpflegung


class Sleeper(NamedTuple):
    klasse: str
    age: int | None
    beds: int | None
    asked_single: bool


class Price(NamedTuple):
    """For one night."""

    tag: str | None
    amount: Fraction
    per: str = "head"
    """Or `room`, or `house`."""

    def each(self, beds: int | None) -> Fraction:
        if self.per == "room":
            return Fraction(cents(decimal(self.amount / (beds or 2))))
        return self.amount if self.per == "head" else Fraction(0)


_PER = {"person_nacht": "head", "person": "head", "zimmer_nacht": "room"}


def for_room(regel: Regel, beds: int | None) -> bool:
    if regel.zimmer == DORMITORY:
        return beds is not None and beds >= 3
    return regel.zimmer is None or regel.zimmer == beds


@dataclass(frozen=True)
class Lodged:
    auftrag: Auftrag
    haus: Haus
    rows: dict[date, Saison]
    board: Verpflegung
    classes: dict[str, tuple[int, int | None]]
    """Each one's heads and age."""
    singles: int
    heads: int
    is_driver: bool = False

    @cached_property
    def terms(self) -> Terms:
        size = self.heads, len(self.rows)
        return Terms(self.auftrag, self.haus.regeln, size, self.board, plain=self.is_driver)

    @cached_property
    def sizes(self) -> list[int]:
        most, found = self.haus.belegung, set()
        for _, regel in self.terms.of("preis"):
            if regel.je == "zimmer_nacht" and not regel.prozent and self.nights(regel):
                several = most if most and most > 2 else DORMITORY_BEDS
                found.add(several if regel.zimmer == DORMITORY else regel.zimmer or most or 2)
        return sorted(found)

    @cached_property
    def usual(self) -> int | None:
        (twins, larger), most = room_wishes(self.auftrag), self.haus.belegung or 0
        shared = [size for size in self.sizes if size > 1]
        if twins:
            return 2
        if shared and shared[-1] >= most:
            return shared[-1 if larger else 0]
        return most if most > 1 else None

    @cached_property
    def sleepers(self) -> Counter[Sleeper]:
        """The queue of guests, the oldest first, meets the row of beds, the smallest room first."""
        by_age = sorted(self.classes.items(), key=lambda c: -999 if c[1][1] is None else -c[1][1])
        queue = [(name, age) for name, (heads, age) in by_age for _ in range(heads)]
        places: list[tuple[int | None, bool]] = [(1, True)] * self.singles
        for room in sorted(self.auftrag.anfrage.zimmer, key=lambda one: one.betten):
            places += [(room.betten, False)] * (room.betten * room.anzahl)
        if self.usual and self.usual in self.sizes:
            odd = max(len(queue) - len(places), 0) % self.usual
            places += [(next(size for size in self.sizes if size >= odd), False)] * odd
        places += [(self.usual, False)] * len(queue)
        return Counter(Sleeper(*who, *bed) for who, bed in zip(queue, places, strict=False))

    @cached_property
    def surcharges(self) -> list[Numbered]:
        """Without a once-only charge that was already due in an earlier season."""
        rules = [one for one in self.terms.of("zuschlag") if self.nights(one[1])]
        begins = [(once_only(regel), self.nights(regel)[0]) for _, regel in rules]
        return [
            rule
            for rule, (charge, night) in zip(rules, begins, strict=True)
            if not (charge and any(charge == other and then < night for other, then in begins))
        ]

    def nights(self, regel: Regel) -> list[date]:
        return [night for night in self.rows if for_day(regel, night)]

    def fitting(self, night: date, age: int | None, beds: int | None) -> list[Numbered]:
        return [
            (tag, regel)
            for tag, regel in self.terms.of("preis")
            if for_age(regel, age) and for_room(regel, beds) and self._spread(regel, night)
        ]

    def listed(self, row: Saison) -> Decimal | None:
        """In a season without half board, a driver who has it in the others gets full board."""
        price = board_price(row, self.board)
        if price is None and self.is_driver and self.board == "halbpension":
            is_had = any(other.aufpreis_hp is not None for other in self.rows.values())
            return board_price(row, "vollpension") if is_had else None
        return price

    @cached_property
    def price(self) -> Callable[[date, int | None, int | None], Price]:
        """For a night, an age and a room's beds."""
        return cache(self._price)

    def _price(self, night: date, age: int | None, beds: int | None) -> Price:
        row = self.rows[night]
        listed = self.listed(row)
        listed = row.grundpreis if listed is None else listed
        is_child = age is not None and row.kind_bis_alter is not None and age <= row.kind_bis_alter
        if is_child and row.preis_kind is not None:
            meals = listed - row.grundpreis
            listed = min(row.preis_kind, listed) if self.board == "ohne" else row.preis_kind + meals
        start = Price(None, Fraction(gross(self.auftrag, row, listed)))
        return self._replaced(night, start, self.fitting(night, age, beds), beds)

    def single(self, night: date, age: int | None) -> Price | None:
        own = [one for one in self.fitting(night, age, 1) if one[1].zimmer == 1]
        if not own:
            return None
        return self._replaced(night, self.price(night, age, self.usual), own, self.usual)

    def _replaced(
        self, night: date, price: Price, rules: list[Numbered], beds: int | None
    ) -> Price:
        if fixed := [one for one in rules if not one[1].prozent]:
            tag, regel = fixed[-1]
            amount = due(self.auftrag, self.rows[night], regel) / self._spread(regel, night)
            price = Price(tag, amount, _PER.get(regel.je, "house"))
        if rules and rules[-1][1].prozent:
            tag, regel = rules[-1]
            whole = price if price.per == "house" else Price(tag, price.each(beds))
            return Price(tag, whole.amount * share(regel.betrag), whole.per)
        return price

    def _spread(self, regel: Regel, night: date) -> int:
        """Over how many nights the price is spread; 0 if it does not hold on this one."""
        if regel.prozent or regel.je not in ("person", "gruppe"):
            return int(for_day(regel, night))
        least, arrival = regel.ab_naechte or 1, min(self.rows)
        from_arrival = least > 1 and regel.wochentage == (arrival.weekday(),)
        days = range(7) if from_arrival else regel.wochentage or range(7)
        open_ = {one for one in self.rows if one.weekday() in days}
        first = end = night
        while first - timedelta(1) in open_:
            first -= timedelta(1)
        while end in open_:
            end += timedelta(1)
        length = (end - first).days
        return length if night in open_ and length >= least and in_its_season(regel, first) else 0
