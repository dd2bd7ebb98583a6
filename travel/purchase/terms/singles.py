"""What a single room adds to a bed in a shared one."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from travel.messages import say
from travel.purchase.lines import ZERO
from travel.purchase.terms.conditions import at_age
from travel.purchase.terms.ledger import Heading, Ledger, exact
from travel.purchase.terms.visit import Visit, detailed

_SUPPLEMENT = say("Single supplement")


class Supplement(NamedTuple):
    """For an adult."""

    parts: Ledger
    """For one room."""
    in_price: dict[date, Decimal]
    """The part of a night's own price for the single that is supplement."""
    is_offered: bool


def supplement(visit: Visit) -> Supplement:
    parts, price = Ledger(), dict[date, Decimal]()
    in_price: dict[date, tuple[Heading, Decimal]] = {}
    unpriced = set()
    for night in visit.tariff.nights:
        saison, shared = visit.saison(night), visit.tariff.rate(night, None, visit.usual)
        own, price[night] = (
            visit.tariff.single(night, None, visit.usual),
            shared.a_head(visit.usual),
        )
        if own is None and saison.ez_zuschlag is not None:
            heading = visit.of_row("einzelzimmer", "einzelzimmer", night, _SUPPLEMENT)
            price[night] += parts.add(
                heading, 1, saison.ez_zuschlag * visit.exchange.factor(saison)
            )
        elif (room := own or (shared if shared.je == "zimmer_nacht" else None)) and room.rule:
            heading = visit.of_rule(room.rule, "einzelzimmer", "einzelzimmer")
            in_price[night] = heading, room.a_head(1) - price[night]
            price[night] = room.a_head(1)
        else:
            unpriced.add(night)
    if exact(sum((more for _, more in in_price.values()), ZERO)) <= 0:
        in_price = {}
    for heading, more in in_price.values():
        parts.add(detailed(heading, "", lambda: _SUPPLEMENT), 1, more)
    for rule in visit.of_effect("zuschlag"):
        regel = rule.regel
        if regel.zimmer == 1 and at_age(regel, None) and (nights := visit.nights(regel)):
            heading = visit.of_rule(rule, "einzelzimmer", "einzelzimmer")
            unpriced -= set(nights) if regel.betrag >= 0 else set()
            once = regel.je in ("person", "gruppe") and not regel.prozent
            for night in nights[:1] if once else nights:
                due = visit.exchange.euros(visit.saison(night), regel)
                parts.add(heading, 1, price[night] * regel.betrag / 100 if regel.prozent else due)
    return Supplement(parts, {night: more for night, (_, more) in in_price.items()}, not unpriced)
