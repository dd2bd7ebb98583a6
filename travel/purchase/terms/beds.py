"""Bed and board for every guest and night, less the house's free places."""

from collections import defaultdict
from datetime import date
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from travel.messages import Text, plural, say
from travel.model.labels import rooms_in_words
from travel.purchase.lines import ZERO
from travel.purchase.terms.ledger import Ledger
from travel.purchase.terms.rooms import Guests, rooms_of
from travel.purchase.terms.singles import Supplement
from travel.purchase.terms.tariff import FLAT, Rate
from travel.purchase.terms.visit import Visit, detailed

_FREE_PLACES = say("The house's free places")


class Paid(NamedTuple):
    """What bed and board come to for some guests on one night."""

    night: date
    guests: Guests
    amount: Decimal


class _Bed(NamedTuple):
    guests: Guests
    each: Decimal
    """Without any supplement. It is what a free place saves."""
    amount: Decimal


def beds(visit: Visit, single: Supplement, ledger: Ledger) -> list[Paid]:
    nights = {night: _night(visit, single, ledger, night) for night in visit.tariff.nights}
    paying = tuple({bed.guests.klasse for own in nights.values() for bed in own if bed.amount})
    paid = []
    for night, own in nights.items():
        every = visit.saison(night).freiplatz_ab
        free = visit.group.heads // every if every and not visit.of_driver else 0
        heading = visit.of_row("freiplatz", "unterkunft", night, _FREE_PLACES)
        for bed in own:
            free -= (places := min(free, bed.guests.heads))
            saved = ledger.add(heading, places, -bed.each, paying)
            paid.append(Paid(night, bed.guests, bed.amount + saved))
    return paid


def _night(visit: Visit, single: Supplement, ledger: Ledger, night: date) -> list[_Bed]:
    """In the order of the guests."""
    found: dict[Guests, _Bed] = {}
    together: defaultdict[tuple[Rate, int | None], list[Guests]] = defaultdict(list)
    for guests in visit.guests:
        own = visit.tariff.single(night, guests.age, visit.usual) if guests.beds == 1 else None
        size = visit.usual if guests.beds == 1 else guests.beds
        rate = own or visit.tariff.rate(night, guests.age, size)
        if rate.je in FLAT:
            together[rate, None].append(guests)
        elif guests.pays_supplement and (own or rate.je == "zimmer_nacht"):
            found[guests] = _in_singles(visit, single, ledger, night, guests, rate, own is not None)
        elif rate.je == "zimmer_nacht":
            together[rate, guests.beds or 2].append(guests)
        else:
            rule = rate.rule
            heading = visit.of_rule(rule, "unterkunft") if rule else None
            heading = heading or visit.of_row("unterkunft", "unterkunft", night)
            count = Decimal(guests.heads) / rate.nights
            heading = visit.for_class(heading, guests.klasse)
            amount = ledger.add(heading, count, rate.price, (guests.klasse,))
            found[guests] = _Bed(guests, rate.a_head(size), amount)
    for (rate, size), sharing in together.items():
        amount, heads = _shared(visit, ledger, rate, size, sharing), sum(g.heads for g in sharing)
        found |= {g: _Bed(g, rate.a_head(size), amount * g.heads / heads) for g in sharing}
    return [found[guests] for guests in visit.guests]


def _in_singles(
    visit: Visit,
    single: Supplement,
    ledger: Ledger,
    night: date,
    guests: Guests,
    rate: Rate,
    is_own: bool,
) -> _Bed:
    """The supplement has its own line, since only those in singles pay it."""
    more = single.in_price.get(night, ZERO)
    is_whole = is_own or visit.saison(night).ez_zuschlag is None
    each = rate.a_head(1) - more if is_whole else rate.a_head(visit.usual)
    if rate.rule:
        words = partial(_without_supplement, guests.heads)
        heading = detailed(visit.of_rule(rate.rule, "unterkunft"), "einzeln", words)
        ledger.add(visit.for_class(heading, guests.klasse), guests.heads, each, (guests.klasse,))
    return _Bed(guests, each, guests.heads * (each + more * is_whole))


def _without_supplement(singles: int) -> Text:
    return plural("{n} single, without supplement", "{n} singles, without supplement", singles)


def _shared(
    visit: Visit, ledger: Ledger, rate: Rate, size: int | None, sharing: list[Guests]
) -> Decimal:
    """For rooms of one size, or without a size for the whole house."""
    if rate.rule is None or visit.of_driver:
        return ZERO
    heading, count = visit.of_rule(rate.rule, "unterkunft"), Decimal(1) / rate.nights
    if size:
        count = Decimal(rooms_of(sharing)[size])
        heading = detailed(heading, f"{size}er", partial(rooms_in_words, int(count), size))
    return ledger.add(heading, count, rate.price, tuple(guests.klasse for guests in sharing))
