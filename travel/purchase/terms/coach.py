"""The hire of one coach, day by day."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from travel.catalog.rates import Bus, Regel
from travel.messages import Text
from travel.model.brief import Auftrag
from travel.model.options import Transport
from travel.purchase.heads import groups_of
from travel.purchase.lines import ZERO, Line
from travel.purchase.terms.conditions import Group, Rule, on_day, within
from travel.purchase.terms.exchange import Exchange
from travel.purchase.terms.ledger import Heading, Ledger

_METERED = ("km", "stunde", "wartestunde")


class _Day(NamedTuple):
    datum: date
    km: int = 0
    duty: int = 0
    waiting: int = 0
    """In minutes, as `duty`: all of it that is not driving."""

    def minutes(self, regel: Regel) -> int:
        return self.waiting if regel.je == "wartestunde" else self.duty


@dataclass(frozen=True)
class Hire:
    days: int
    """Those at the day rate."""
    km: int
    included: int
    """Both without the days that are paid by the kilometre."""
    lines: tuple[Line, ...] = ()
    """Of the rules."""


def hire(auftrag: Auftrag, transport: Transport, bus: Bus, heads: int) -> Hire:
    """A rule's heads are those in this coach."""
    if not bus.regeln:
        count = auftrag.naechte + 1 if transport.bleibt else 2
        return Hire(count, sum(day.km for day in transport.fahrtage), count * bus.km_inklusive)
    return _Meter(auftrag, transport, bus, min(heads, bus.sitze)).read()


class _Meter:
    def __init__(self, auftrag: Auftrag, transport: Transport, bus: Bus, heads: int) -> None:
        self._bus, self._exchange, self._ledger = bus, Exchange.of(auftrag), Ledger()
        self._group = Group.of(auftrag, bus.regeln, heads, auftrag.naechte)
        self._rules = self._group.rules(bus.regeln)
        hired = range(auftrag.naechte + 1) if transport.bleibt else (0, auftrag.naechte)
        days = {(day := auftrag.anreise + timedelta(n)): _Day(day) for n in hired}
        for one in transport.fahrtage:
            days[one.datum] = _Day(one.datum, one.km, one.schicht, one.schicht - one.lenkzeit)
        self._days = sorted(days.values())
        self._overnight = self._days[:-1] if transport.bleibt else []

    def read(self) -> Hire:
        bus, factor = self._bus, self._exchange.factor(self._bus)
        day_rate, paid = bus.tagessatz * factor, dict[_Day, Decimal]()
        prices = {day: rule for rule in self._of("preis") for day in self._fitting(rule.regel)}
        for rule in dict.fromkeys(prices.values()):
            own = [day for day in self._days if prices.get(day) is rule]
            heading = self._heading(rule)._replace(id=f"bus:tage:{rule.tag}")
            for day in own:
                count = Decimal(1) if rule.regel.prozent else _units(rule.regel, day)
                count /= len(own) if rule.regel.je == "gruppe" and not rule.regel.prozent else 1
                paid[day] = self._ledger.add(heading, count, self._price(rule, day_rate))
        by_day = [d for d in self._days if d not in prices or prices[d].regel.je != "km"]
        km, included = sum(day.km for day in by_day), len(by_day) * bus.km_inklusive
        for day in by_day:
            extra = max(km - included, 0) * bus.km_preis * factor / len(by_day)
            paid[day] = paid.get(day, day_rate) + extra
        for rule in self._of("zuschlag"):
            self._surcharge(rule, paid)
        for rule in self._of("mindestbetrag"):
            self._minimum(rule, paid)
        return Hire(len(self._days) - len(prices), km, included, tuple(self._ledger.lines(ZERO)))

    def _surcharge(self, rule: Rule, paid: dict[_Day, Decimal]) -> None:
        regel, days, wish = rule.regel, self._fitting(rule.regel), self._group.wish(rule.regel)
        is_once = regel.je == "gruppe" and not regel.prozent
        for day in days[: 1 if is_once else wish.tage if wish else None]:
            count = 1 if regel.prozent else _units(regel, day, beyond=True)
            self._ledger.add(self._heading(rule), count, self._price(rule, paid[day]))

    def _minimum(self, rule: Rule, paid: dict[_Day, Decimal]) -> None:
        regel, days = rule.regel, self._fitting(rule.regel)
        for span in filter(None, [days] if regel.je == "gruppe" else [[day] for day in days]):
            least = _units(regel, span[0]) * self._price(rule, ZERO)
            if (short := least - sum(paid[day] for day in span)) > 0:
                paid[span[0]] += self._ledger.add(self._heading(rule), 1, short)

    def _of(self, wirkung: str) -> Iterator[Rule]:
        return (rule for rule in self._rules if rule.regel.wirkung == wirkung)

    def _fitting(self, regel: Regel) -> list[_Day]:
        """A day on which the coach stands has no kilometres or hours to be priced by."""
        is_nightly = regel.je == "nacht" and regel.wirkung != "preis"
        return [
            day
            for day in (self._overnight if is_nightly else self._days)
            if on_day(regel, day.datum)
            and (day.duty or regel.je not in _METERED)
            and within(regel.ab_km, day.km, regel.bis_km)
            and within(regel.ab_stunden, Decimal(day.minutes(regel)) / 60, regel.bis_stunden)
        ]

    def _price(self, rule: Rule, base: Decimal) -> Decimal:
        if rule.regel.prozent:
            return base * rule.regel.betrag / 100
        return self._exchange.euros(self._bus, rule.regel)

    def _heading(self, rule: Rule) -> Heading:
        def text() -> Text:
            named = Text.same(f"{self._bus.name}: {rule.regel.posten}")
            return self._exchange.noted(named, self._bus, rule.regel)

        return Heading(rule.line_id("bus"), "transport", rule.regel.fundstelle, text)


def _units(regel: Regel, day: _Day, *, beyond: bool = False) -> Decimal:
    """With `beyond`, only what exceeds the rule's own lower limit counts."""
    if regel.je == "km":
        return Decimal(day.km - beyond * (regel.ab_km or 0))
    if regel.je in _METERED:
        minutes = day.minutes(regel) - int(beyond * (regel.ab_stunden or 0) * 60)
        return Decimal(groups_of(regel.takt, minutes) * regel.takt) / 60
    return Decimal(1)
