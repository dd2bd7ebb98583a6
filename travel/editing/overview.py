"""One variant as a planner edits it: what was asked for, beside what was planned.

Without a draft it shows the request alone, so that what is in the way can be mended.
"""

from dataclasses import dataclass
from datetime import date, timedelta

from travel.briefing import as_request
from travel.briefing.classes import priced_classes
from travel.model.asked import Abwandlung, Ausflug, Programmwunsch, Station
from travel.model.days import days_of
from travel.model.directives import Tagestext, Vorgaben
from travel.model.draft import Entwurf
from travel.model.journey import Etappe
from travel.model.party import Klasse
from travel.model.request import Anfrage
from travel.model.trip import Aufenthalt, Leistung
from travel.model.values import Money

_LONGEST = 366


@dataclass(frozen=True)
class Item:
    number: int
    """By which an edit names it."""
    asked: Programmwunsch
    planned: Leistung | None
    cost: Money | None
    """Of its line, or of its extra."""

    @property
    def datum(self) -> date | None:
        return self.planned.datum if self.planned else self.asked.datum


@dataclass(frozen=True)
class Stop:
    number: int
    asked: Station
    anreise: date
    planned: Aufenthalt | None
    haus: str | None
    """The house that the planner named."""


@dataclass(frozen=True)
class Day:
    number: int
    datum: date
    entries: list[Item | Etappe]
    excursions: dict[int, Ausflug]
    night: Stop | None
    text: Tagestext


@dataclass(frozen=True)
class Overview:
    variant: Abwandlung | None
    """None for the leading one."""
    anfrage: Anfrage
    entwurf: Entwurf | None
    classes: tuple[Klasse, ...]
    stops: list[Stop]
    days: list[Day]
    dayless: list[Item]
    """On no day of the trip, for want of a draft."""
    dayless_excursions: dict[int, Ausflug]

    @property
    def name(self) -> str | None:
        return self.variant.name if self.variant else None


def overviews(anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf | None) -> list[Overview]:
    """The leading variant's first. None while the trip has no dates."""
    drafts = {one.auftrag.variante: one for one in entwurf.varianten} if entwurf else {}
    if not (anfrage.anreise and anfrage.abreise and anfrage.ziel):
        return []
    return [
        _overview(None, anfrage, vorgaben, entwurf),
        *(
            _overview(one, as_request(anfrage, one), vorgaben, drafts.get(one.name))
            for one in anfrage.varianten
        ),
    ]


def unnamed(anfrage: Anfrage, planned: tuple[Leistung, ...]) -> list[Leistung]:
    """Items that only serve a wish or a quote. They are counted after those of the request."""
    named = {item.name for item in anfrage.programm}
    return [one for one in planned if not one.nummer and one.name not in named]


def _overview(
    variant: Abwandlung | None, anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf | None
) -> Overview:
    first, last, name = (
        anfrage.anreise or date.min,
        anfrage.abreise or date.min,
        variant and variant.name,
    )
    dates = [first + timedelta(n) for n in range(min((last - first).days + 1, _LONGEST))]
    items, stops = _items(anfrage, entwurf), _stops(variant, anfrage, vorgaben, entwurf)
    outings = dict(enumerate(anfrage.ausfluege, 1))
    texts = {one.tag: one for one in vorgaben.tagestexte if one.variante == name}
    nights = {s.anreise + timedelta(n): s for s in stops for n in range(s.asked.naechte)}
    planned = _planned_days(entwurf, items) if entwurf else {}
    days = [
        Day(
            number,
            datum,
            planned.get(datum) or [item for item in items if item.datum == datum],
            {n: outing for n, outing in outings.items() if outing.datum == datum},
            nights.get(datum),
            texts.get(number) or Tagestext(tag=number),
        )
        for number, datum in enumerate(dates, 1)
    ]
    return Overview(
        variant,
        anfrage,
        entwurf,
        priced_classes(anfrage, vorgaben),
        stops,
        days,
        [item for item in items if item.datum not in dates or (entwurf and not item.planned)],
        {n: outing for n, outing in outings.items() if outing.datum not in dates},
    )


def _planned_days(entwurf: Entwurf, items: list[Item]) -> dict[date, list[Item | Etappe]]:
    """A pass of several days stands on its first."""
    by_id = {item.planned.id: item for item in items if item.planned}
    return {
        day.datum: [
            entry if isinstance(entry, Etappe) else by_id[entry.id]
            for entry in (*day.ganztags, *day.ablauf)
            if entry.datum == day.datum and (isinstance(entry, Etappe) or entry.id in by_id)
        ]
        for day in days_of(entwurf.auftrag, entwurf)
    }


def _items(anfrage: Anfrage, entwurf: Entwurf | None) -> list[Item]:
    planned = entwurf.programm if entwurf else ()
    sums = entwurf and entwurf.kalkulation
    lines = (*sums.posten, *(extra.posten for extra in sums.extras)) if sums else ()
    costs, by_number = {one.id: one.betrag for one in lines}, {one.nummer: one for one in planned}
    pairs = [
        *((asked, by_number.get(number)) for number, asked in enumerate(anfrage.programm, 1)),
        *((Programmwunsch(name=one.name), one) for one in unnamed(anfrage, planned)),
    ]
    return [
        Item(number, asked, one, costs.get(one.id) if one else None)
        for number, (asked, one) in enumerate(pairs, 1)
    ]


def _stops(
    variant: Abwandlung | None, anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf | None
) -> list[Stop]:
    stays = {stay.anreise: stay for stay in entwurf.aufenthalte} if entwurf else {}
    houses = {one.ort: one.name for one in vorgaben.haeuser}
    stops, day = [], anfrage.anreise or date.min
    for number, stop in enumerate(anfrage.stationen, 1):
        named = variant.haus if variant else houses.get(stop.ort)
        stops.append(Stop(number, stop, day, stays.get(day), named))
        day += timedelta(stop.naechte)
    return stops
