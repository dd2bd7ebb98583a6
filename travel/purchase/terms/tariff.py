"""What bed and board cost one guest on one night: the last `preis` rule that fits, or the row."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from travel.catalog.rates import Einheit, Regel
from travel.catalog.rule_words import sells_board
from travel.model.values import Verpflegung
from travel.purchase.lines import ZERO, cents
from travel.purchase.nightly import adult_rate, child_rate
from travel.purchase.stay import Spell, Stay
from travel.purchase.terms.conditions import Rule, at_age, in_period, in_room, on_day
from travel.purchase.terms.exchange import Exchange

FLAT = ("nacht", "tag", "gruppe")
"""The units that are the same for any number of guests."""


class Rate(NamedTuple):
    rule: Rule | None
    price: Decimal
    je: Einheit = "person_nacht"
    nights: int = 1
    """Those that a package's price covers."""

    def a_head(self, beds: int | None) -> Decimal:
        """One guest's share for one night. A flat price has none."""
        if self.je == "zimmer_nacht":
            return cents(self.price / (beds or 2))
        return ZERO if self.je in FLAT else self.price / self.nights


class Tariff:
    def __init__(
        self, stay: Stay, board: Verpflegung, rules: Sequence[Rule], exchange: Exchange
    ) -> None:
        self._board, self._exchange = board, exchange
        self.nights: dict[date, Spell] = {
            spell.first + timedelta(n): spell for spell in stay for n in range(spell.nights)
        }
        self._prices = [
            (rule, dict(_covered(rule.regel, list(self.nights))))
            for rule in rules
            if rule.regel.wirkung == "preis"
        ]
        self._rates: dict[tuple[date, int | None, int | None], Rate] = {}
        self._meals = [rule.regel for rule in rules if sells_board(rule.regel)]

    def offers(self, night: date, age: int | None, beds: int | None, oldest: int | None) -> bool:
        """A rule that names the board offers it, even if the row has no price for it."""
        return (
            adult_rate(self.nights[night].saison, self._board) is not None
            or any(rule.regel.verpflegung for rule, _ in self._fitting(night, age, beds))
            or any(on_day(regel, night) and at_age(regel, oldest) for regel in self._meals)
        )

    def rate(self, night: date, age: int | None, beds: int | None) -> Rate:
        if (key := (night, age, beds)) not in self._rates:
            self._rates[key] = self._last(
                night, self._of_row(night, age), self._fitting(*key), beds
            )
        return self._rates[key]

    def single(self, night: date, age: int | None, usual: int | None) -> Rate | None:
        """None unless a rule prices the single room as such."""
        own = [(r, n) for r, n in self._fitting(night, age, 1) if r.regel.zimmer == 1]
        return self._last(night, self.rate(night, age, usual), own, usual) if own else None

    def _of_row(self, night: date, age: int | None) -> Rate:
        saison, limit = self.nights[night].saison, self.nights[night].saison.kind_bis_alter
        price = adult_rate(saison, self._board)
        price = saison.grundpreis if price is None else price
        if (
            saison.preis_kind is not None
            and None not in (age, limit)
            and (age or 0) <= (limit or 0)
        ):
            price = child_rate(saison, self._board, price)
        return Rate(None, price * self._exchange.factor(saison))

    def _fitting(self, night: date, age: int | None, beds: int | None) -> list[tuple[Rule, int]]:
        return [
            (rule, covered[night])
            for rule, covered in self._prices
            if night in covered and at_age(rule.regel, age) and in_room(rule.regel, beds)
        ]

    def _last(
        self, night: date, rate: Rate, fitting: Sequence[tuple[Rule, int]], beds: int | None
    ) -> Rate:
        """A percentage is of the price that would hold without percentages."""
        for rule, nights in fitting:
            if not rule.regel.prozent:
                price = self._exchange.euros(self.nights[night].saison, rule.regel)
                rate = Rate(rule, price, rule.regel.je, nights)
        if not (fitting and (rule := fitting[-1][0]).regel.prozent):
            return rate
        if rate.je == "zimmer_nacht":
            rate = Rate(rule, rate.a_head(beds))
        return rate._replace(rule=rule, price=rate.price * rule.regel.betrag / 100)


def _covered(regel: Regel, nights: list[date]) -> Iterator[tuple[date, int]]:
    """Each night that the price holds for, with the number of nights that it is paid once for."""
    if regel.prozent or regel.je not in ("person", "gruppe"):
        yield from ((night, 1) for night in nights if on_day(regel, night))
        return
    days, least = regel.wochentage, regel.ab_naechte or 1
    if least > 1 and days == (nights[0].weekday(),):
        days = ()  # One weekday for several nights is the day of arrival.
    for fits, following in groupby(nights, lambda night: not days or night.weekday() in days):
        run = list(following)
        if fits and len(run) >= least and in_period(regel, run[0]):
            yield from ((night, len(run)) for night in run)
