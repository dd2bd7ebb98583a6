"""What one coach with rules costs, beside its tolls and its second driver."""

from collections.abc import Iterator
from datetime import date, timedelta
from fractions import Fraction
from math import ceil

from travel.catalog.rates import Bus, Regel
from travel.checks.charge import ZERO, Charge
from travel.checks.party import Party
from travel.checks.supplier_rules.reckoner import (
    Account,
    Terms,
    due,
    for_day,
    gross,
    line_of,
    outside_of,
    share,
)


class CoachHire:
    def __init__(self, party: Party, bus: Bus) -> None:
        auftrag, transport = party.auftrag, party.variante.transport
        self._auftrag, self._bus, self._stays = auftrag, bus, transport.bleibt
        self._terms = Terms(auftrag, bus.regeln, (min(party.heads, bus.sitze), auftrag.naechte))
        self._driven = {day.datum: day for day in transport.fahrtage}
        every = (auftrag.anreise + timedelta(n) for n in range(auftrag.naechte + 1))
        hired = every if transport.bleibt else (auftrag.anreise, auftrag.abreise)
        self._days = sorted({*hired, *self._driven})

    def charges(self) -> Iterator[Charge]:
        account, auftrag, bus = Account(), self._auftrag, self._bus
        cost = self._rates(account)
        for tag, regel in self._terms.of("zuschlag"):
            once = regel.je == "gruppe" and not regel.prozent
            for day in self._fitting(regel)[: 1 if once else self._terms.stated(regel)[0]]:
                amount = cost[day] * share(regel.betrag)
                if not regel.prozent:
                    amount = self._count(regel, day) * due(auftrag, bus, regel)
                account.book(line_of((tag, regel), "bus"), amount)
        for tag, regel in self._terms.of("mindestbetrag"):
            days, once = self._fitting(regel), regel.je == "gruppe"
            for day in days[: 1 if once else None]:
                least = self._count(regel, day) * due(auftrag, bus, regel)
                short = least - sum(cost[one] for one in (days if once else [day]))
                cost[day] += account.book(line_of((tag, regel), "bus"), max(short, Fraction(0)))
        return account.charges("transport", ZERO, ())

    def _rates(self, account: Account) -> dict[date, Fraction]:
        """Each day's hire. The further kilometres fall evenly on the days that include some."""
        auftrag, bus, cost = self._auftrag, self._bus, dict[date, Fraction]()
        day_rate, by_day = Fraction(gross(auftrag, bus, bus.tagessatz)), list(self._days)
        prices = [(one, self._fitting(one[1])) for one in reversed(self._terms.of("preis"))]
        holds = {
            day: next((one for one, days in prices if day in days), None) for day in self._days
        }
        for day, rule in holds.items():
            if rule is None:
                cost[day] = account.book("bus:tage", day_rate)
                continue
            tag, regel = rule
            amount = self._count(regel, day) * due(auftrag, bus, regel)
            amount /= list(holds.values()).count(rule) if regel.je == "gruppe" else 1
            amount = day_rate * share(regel.betrag) if regel.prozent else amount
            cost[day] = account.book(f"bus:tage:{tag}", amount)
            if regel.je == "km":
                by_day.remove(day)
        beyond = max(sum(self._km(day) - bus.km_inklusive for day in by_day), 0)
        further = account.book("bus:km", beyond * Fraction(gross(auftrag, bus, bus.km_preis)))
        return cost | {day: cost[day] + further / len(by_day) for day in by_day}

    def _fitting(self, regel: Regel) -> list[date]:
        days = self._days
        if regel.je == "nacht" and regel.wirkung != "preis":
            days = days[:-1] if self._stays else []
        if regel.je in ("km", "stunde", "wartestunde"):
            days = [day for day in days if day in self._driven and self._driven[day].schicht]
        return [
            day
            for day in days
            if for_day(regel, day) and not outside_of(regel, "km", self._km(day))
            if not outside_of(regel, "stunden", self._hours(regel, day))
        ]

    def _count(self, regel: Regel, day: date) -> Fraction:
        is_added = regel.wirkung == "zuschlag"
        if regel.je == "km":
            return Fraction(self._km(day) - (regel.ab_km or 0) * is_added)
        if regel.je not in ("stunde", "wartestunde"):
            return Fraction(1)
        step = Fraction(regel.takt, 60)
        hours = self._hours(regel, day) - Fraction(regel.ab_stunden or 0) * is_added
        return ceil(hours / step) * step

    def _km(self, day: date) -> int:
        return self._driven[day].km if day in self._driven else 0

    def _hours(self, regel: Regel, day: date) -> Fraction:
        if (shift := self._driven.get(day)) is None:
            return Fraction(0)
        return Fraction(shift.schicht - shift.lenkzeit * (regel.je == "wartestunde"), 60)
