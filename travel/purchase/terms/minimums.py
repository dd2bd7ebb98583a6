"""The least that a house asks: heads, money and nights."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import partial

from travel.messages import Text, percent, plural, say
from travel.purchase.lines import ZERO
from travel.purchase.terms.beds import Paid
from travel.purchase.terms.conditions import at_age
from travel.purchase.terms.ledger import Ledger
from travel.purchase.terms.rooms import rooms_of
from travel.purchase.terms.visit import Visit, detailed


def too_short(visit: Visit) -> Text | None:
    rules = (rule.regel for rule in visit.of_effect("mindestnaechte"))
    least = max((int(regel.betrag) for regel in rules if visit.nights(regel)), default=0)
    if visit.group.nights >= least:
        return None
    return say("The least stay is {least} nights, not {n}.", least=least, n=visit.group.nights)


def minimums(
    visit: Visit, paid: Sequence[Paid], discounts: Mapping[date, Decimal], ledger: Ledger
) -> None:
    so_far: defaultdict[date, Decimal] = defaultdict(Decimal, discounts)
    for night, _, amount in paid:
        so_far[night] += amount
    _missing_heads(visit, so_far, ledger)
    units = {"zimmer_nacht": sum(rooms_of(visit.guests).values())}
    units |= dict.fromkeys(("person", "person_nacht"), visit.group.heads)
    for rule in visit.of_effect("mindestbetrag"):
        regel, nights = rule.regel, visit.nights(rule.regel)
        heading = detailed(visit.of_rule(rule), "", lambda: say("up to the least amount"))
        is_once = regel.je in ("person", "gruppe")
        for span in filter(None, [nights] if is_once else [[night] for night in nights]):
            least = units.get(regel.je, 1) * visit.exchange.euros(visit.saison(span[0]), regel)
            if (short := least - sum((so_far[night] for night in span), ZERO)) > 0:
                so_far[span[0]] += ledger.add(heading, 1, short)


def _missing_heads(visit: Visit, so_far: dict[date, Decimal], ledger: Ledger) -> None:
    """Of several rules for a night, the last holds. A missing head is an adult's."""
    rules = {n: r for r in visit.of_effect("mindestpersonen") for n in visit.nights(r.regel)}
    for night, rule in rules.items():
        regel = rule.regel
        missing = int(regel.betrag) - sum(g.heads for g in visit.guests if at_age(regel, g.age))
        if missing > 0:
            age = None if at_age(regel, None) else regel.bis_alter
            each = visit.tariff.rate(night, age, visit.usual).a_head(visit.usual)
            heading = detailed(visit.of_rule(rule), "", partial(_missing, missing, regel.anteil))
            so_far[night] += ledger.add(heading, missing, each * regel.anteil / 100)


def _missing(heads: int, share: Decimal) -> Text:
    return plural(
        "{n} missing head at {share}", "{n} missing heads at {share}", heads, share=percent(share)
    )
