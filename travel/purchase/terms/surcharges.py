"""What a house adds to bed and board, or takes off."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import partial

from travel.catalog.rates import Regel
from travel.catalog.rule_words import is_tax
from travel.messages import Text, percent, say
from travel.purchase.lines import ZERO, cents
from travel.purchase.terms.beds import Paid
from travel.purchase.terms.conditions import Rule, at_age, in_room
from travel.purchase.terms.ledger import Ledger, exact
from travel.purchase.terms.rooms import Guests, rooms_of
from travel.purchase.terms.tariff import FLAT
from travel.purchase.terms.visit import Visit, detailed

ByNight = Iterator[tuple[date, Decimal]]

_CITY_TAX = say("City tax")


def surcharges(visit: Visit, paid: Sequence[Paid], ledger: Ledger) -> dict[date, Decimal]:
    """Returns each night's discounts, which a least amount must make up for."""
    discounts: defaultdict[date, Decimal] = defaultdict(Decimal)
    for rule in visit.of_effect("zuschlag"):
        regel = rule.regel
        nights, guests = visit.nights(regel), [g for g in visit.guests if _concerns(regel, g)]
        is_of_group = is_tax(regel) or (regel.je in FLAT and not regel.prozent)
        if nights and guests and not (visit.of_driver and is_of_group):
            charged = _percentage if regel.prozent else _amount
            for night, amount in charged(visit, rule, nights, guests, paid, ledger):
                discounts[night] += min(amount, ZERO)
    return discounts


def city_tax(visit: Visit, ledger: Ledger) -> None:
    """That of the row. Its children are exempt."""
    for night in visit.tariff.nights:
        saison, limit = visit.saison(night), visit.saison(night).kind_bis_alter
        for guests in visit.guests if saison.ortstaxe else ():
            if limit is None or guests.age is None or guests.age > limit:
                heading = visit.of_row("ortstaxe", "ortstaxe", night, _CITY_TAX)
                price = saison.ortstaxe * visit.exchange.rate(saison.waehrung)
                ledger.add(heading, guests.heads, price, (guests.klasse,))


def _concerns(regel: Regel, guests: Guests) -> bool:
    is_in_supplement = regel.zimmer == 1 and guests.pays_supplement
    return at_age(regel, guests.age) and in_room(regel, guests.beds) and not is_in_supplement


def _percentage(
    visit: Visit,
    rule: Rule,
    nights: list[date],
    guests: list[Guests],
    paid: Sequence[Paid],
    ledger: Ledger,
) -> ByNight:
    """The classes' lines are rounded so that they add up to the percentage of the whole."""
    regel, bases = rule.regel, dict.fromkeys(visit.classes, ZERO)
    for night, some, amount in paid:
        if night in nights and some in guests:
            vat = (is_tax(regel) and visit.saison(night).mwst) or ZERO
            bases[some.klasse] += amount / (1 + vat / 100)
            yield night, amount * regel.betrag / 100
    so_far = charged = ZERO
    for klasse, base in bases.items():
        so_far += base * regel.betrag / 100
        how = partial(_share_of, regel.betrag, base)
        heading = detailed(visit.for_class(visit.of_rule(rule), klasse), "", how)
        charged += ledger.add(heading, 1, cents(exact(so_far)) - charged, (klasse,))


def _share_of(share: Decimal, base: Decimal) -> Text:
    return say("{share} of {amount}", share=percent(share), amount=cents(base))


def _amount(
    visit: Visit,
    rule: Rule,
    nights: list[date],
    guests: list[Guests],
    paid: Sequence[Paid],
    ledger: Ledger,
) -> ByNight:
    regel, heading, wish = rule.regel, visit.of_rule(rule), visit.group.wish(rule.regel)
    most = wish and wish.anzahl
    if regel.je in ("person", "gruppe"):
        nights = nights[:1]
    elif wish and wish.tage:
        # Arrival and departure count as one day, unless the request asks for both.
        nights = [*nights, *nights[-1:] * (len(nights) == visit.group.nights)][: wish.tage]
    heads: Counter[str] = Counter()
    for some in guests:
        heads[some.klasse] += min(some.heads, most - heads.total()) if most else some.heads
    with_beds = {one.guests.klasse for one in paid if one.amount}
    bearers = tuple(name for name in heads if regel.betrag > 0 or name in with_beds)
    for night in nights:
        price = visit.exchange.euros(visit.saison(night), regel)
        if regel.je in ("person", "person_nacht"):
            for klasse, count in heads.items():
                yield night, ledger.add(visit.for_class(heading, klasse), count, price, (klasse,))
        else:
            count = sum(rooms_of(guests).values()) if regel.je == "zimmer_nacht" else 1
            yield night, ledger.add(heading, most or count, price, bearers)
