"""A trial booking with one supplier."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import date
from decimal import Decimal
from functools import partial

from pydantic import Field

from travel.catalog.suppliers import Lieferant
from travel.messages import BadInput, Text, joined, plural, say
from travel.model.labels import PER
from travel.model.party import Klasse
from travel.model.prices import Posten
from travel.model.request import Gruppenart
from travel.model.tour_operator import Veranstalter
from travel.model.values import Money, Value, Verpflegung

Operator = Callable[[], Awaitable[Veranstalter]]
"""Whose exchange rates count."""


class Booking(Value):
    tag: date = Field(ge=date(2000, 1, 1), le=date(2100, 1, 1))
    klassen: tuple[Klasse, ...] = Field(min_length=1, max_length=20)
    naechte: int = Field(default=1, ge=0, le=60)
    verpflegung: Verpflegung = "fruehstueck"
    einzelzimmer: int = Field(default=0, ge=0, le=10_000)
    gruppenart: Gruppenart | None = None
    extras: tuple[str, ...] = Field(default=(), max_length=20)
    km: int = Field(default=0, ge=0, le=100_000)
    """A coach's on all days, or one way by rail."""
    stunden: Decimal = Field(default=Decimal(8), ge=0, le=24)
    wartezeit: Decimal = Field(default=Decimal(0), ge=0, le=24)
    """A coach's hours on each day, and those of them in which it waits."""


class Bill(Value):
    titel: Text
    posten: tuple[Posten, ...] = ()
    summe: Money = Decimal(0)
    grund: Text | None = None
    """Why this rate cannot take the booking."""


class Trial(Value):
    rechnungen: tuple[Bill, ...]
    """One for a house, and one for each vehicle, fare or ticket."""


async def sample_operator() -> Veranstalter:
    return Veranstalter()


def try_booking(one: Lieferant, booking: Booking, operator: Veranstalter, today: date) -> Trial:
    bills = []
    for title, price in _rates(one, booking, operator, today):
        try:
            lines = price()
        except BadInput as refusal:
            bills.append(Bill(titel=title, grund=refusal.text))
        else:
            total = sum((line.betrag for line in lines), Decimal(0))
            bills.append(Bill(titel=title, posten=lines, summe=total))
    if not bills:
        raise BadInput(say("No fare reaches as far as {km} km.", km=booking.km))
    return Trial(rechnungen=tuple(bills))


def _rates(
    one: Lieferant, asked: Booking, operator: Veranstalter, today: date
) -> Iterator[tuple[Text, Callable[[], tuple[Posten, ...]]]]:
    from travel.purchase.trial import trial, trial_coach, trial_ticket

    when, who = (operator, today, asked.tag), (asked.gruppenart, asked.extras)
    heads = sum(klasse.personen for klasse in asked.klassen)
    for haus in one.tarife.haeuser:
        stay = (asked.naechte, asked.klassen, asked.verpflegung, asked.einzelzimmer)
        yield joined([haus.name]), partial(trial, haus, operator, today, asked.tag, *stay, *who)
    for bus in one.tarife.busse:
        use = (asked.naechte + 1, asked.km, asked.stunden, asked.wartezeit, heads, asked.extras)
        yield (
            plural("{n} seat", "{n} seats", bus.sitze),
            partial(trial_coach, bus, operator, today, asked.tag, *use),
        )
    fares = [fare for fare in one.tarife.bahntarife if fare.bis_km >= asked.km]
    for fare in fares:
        if fare.bis_km == min(other.bis_km for other in fares):
            title = say("up to {km} km", km=fare.bis_km)
            yield title, partial(trial_ticket, fare, *when, asked.klassen, *who)
    for item in one.tarife.programm:
        title = joined([item.name, PER[item.je]])
        yield title, partial(trial_ticket, item, *when, asked.klassen, *who)
