"""Price, margin and tax, from the cost worked out afresh."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil

from travel.checks.beds import shortages
from travel.checks.costs import ZERO, Charge, cents, charges, total
from travel.checks.finding import Rule
from travel.checks.party import Party
from travel.messages import joined, percent, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.law import MARGIN_TAX
from travel.model.prices import Kalkulation

_RULE = Rule("preis", "kalkulation")
_TAX = Rule("margensteuer", "kalkulation")
_TIER = Rule("staffel", "kalkulation")


def price(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    party, stated = Party(auftrag, auswahl, auftrag.personen_preis), auswahl.kalkulation
    if party.payers < 1:
        yield _RULE.blocks(
            say(
                "With {free} free places for {heads} people, nobody pays.",
                free=auftrag.vorgaben.freiplaetze,
                heads=party.heads,
            )
        )
        return
    one_single = [line for line in charges(party, 1) if line.is_single]
    if not party.singles and not stated.ez_zuschlag:
        one_single = []  # a single that nobody needs may go unoffered
    each = auftrag.vorgaben.zielpreis or _up(auftrag, _sale(auftrag, _shared(party)) / party.payers)
    supplement = _up(auftrag, _sale(auftrag, one_single))
    whole = party.payers * each + party.singles * supplement
    for what, says, due in (
        (say("People"), stated.personen, party.heads),
        (say("Paying people"), stated.zahlende, party.payers),
        (say("Single rooms"), stated.einzelzimmer, party.singles),
        (say("Cost of a single"), stated.ez_einkauf, total(one_single)),
        (say("Price per person"), stated.preis_pro_person, each),
        (say("Single supplement"), stated.ez_zuschlag, supplement),
        (say("Total price"), stated.gesamtpreis, whole),
    ):
        yield from _RULE.differs(what, says, due)
    yield from _margin(auftrag, stated, whole, charges(party, party.singles))


def _margin(
    auftrag: Auftrag, stated: Kalkulation, whole: Decimal, lines: list[Charge]
) -> Iterator[Befund]:
    cost, rate = total(lines), MARGIN_TAX.percent
    margin = whole - cost
    outside = min(_outside(lines), cost)  # a rebate can leave less than was spent abroad
    free = cents(max(margin, ZERO) * outside / cost) if cost > 0 else ZERO
    tax = cents((max(margin, ZERO) - free) * rate / (100 + rate))
    for what, says, due in (
        (say("Margin"), stated.marge, margin),
        (say("Tax-free margin"), stated.marge_steuerfrei, free),
        (say("Tax"), stated.umsatzsteuer, tax),
    ):
        yield from _TAX.differs(joined([what, f"({MARGIN_TAX.source})"], " "), says, due)
    vorgaben, least = auftrag.vorgaben, auftrag.veranstalter.mindestmarge
    if whole > 0 and margin * 100 < least * whole:
        # The minimum guards a set margin or price. A low markup is the planner's plain choice.
        guarded = vorgaben.marge is not None or vorgaben.zielpreis is not None
        yield (Rule.blocks if guarded else Rule.informs)(
            Rule("mindestmarge", "kalkulation"),
            say(
                "The margin is {margin}, which is {share} of the price; the minimum is {least}.",
                margin=margin,
                share=percent(margin * 100 / whole),
                least=percent(least),
            ),
        )


def tiers(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    headline, steps = Party(auftrag, auswahl, auftrag.personen_preis), auswahl.kalkulation.staffeln
    overlapping = {later for earlier, later in pairwise(steps) if later.von <= earlier.bis}
    for step in steps:
        least, most = Party(auftrag, auswahl, step.von), Party(auftrag, auswahl, step.bis)
        name = say("Tier {a}–{b}", a=step.von, b=step.bis)
        if step in overlapping or step.bis < step.von or min(least.payers, headline.payers) < 1:
            yield _TIER.blocks(say("{name} overlaps another or has nobody who pays.", name=name))
            continue
        yield from _TIER.differs(name, step.preis_pro_person, _tier_price(headline, least))
        if most.coaches > least.coaches:
            yield _TIER.blocks(
                say(
                    "{name} is priced with {has} coaches, but needs up to {need}.",
                    name=name,
                    has=least.coaches,
                    need=most.coaches,
                )
            )
        if step.bis > auftrag.personen and (short := next(shortages(most), None)):
            yield _TIER.blocks(say("{name}: {why}", name=name, why=short.text))


def _tier_price(headline: Party, party: Party) -> Decimal:
    auftrag, target = party.auftrag, party.auftrag.vorgaben.zielpreis
    if target is None:
        return _up(auftrag, _sale(auftrag, _shared(party)) / party.payers)
    usual = Fraction(total(_shared(headline))) / headline.payers
    if party.heads == headline.heads or usual <= 0:
        return target
    return _up(auftrag, Fraction(target) * Fraction(total(_shared(party))) / party.payers / usual)


def _shared(party: Party) -> list[Charge]:
    return charges(party, singles=0)


def _outside(lines: list[Charge]) -> Decimal:
    return sum((line.amount * line.outside_eu / 100 for line in lines), ZERO)


def _sale(auftrag: Auftrag, lines: list[Charge]) -> Fraction:
    """Exact, since a quotient that is a hair too large would be rounded up to the next euro."""
    vorgaben, firm, cost = auftrag.vorgaben, auftrag.veranstalter, Fraction(total(lines))
    if vorgaben.marge is not None and vorgaben.zielpreis is None:
        return cost * 100 / (100 - Fraction(vorgaben.marge))
    markup = firm.aufschlag if vorgaben.aufschlag is None else vorgaben.aufschlag
    tax = (cost - Fraction(_outside(lines))) * Fraction(MARGIN_TAX.percent) / 100
    sale = cost + (cost + tax) * Fraction(markup) / 100
    if vorgaben.zielpreis is None:
        return sale
    return max(sale, cost * 100 / (100 - Fraction(firm.mindestmarge)))


def _up(auftrag: Auftrag, amount: Fraction) -> Decimal:
    step = auftrag.vorgaben.rundung
    return Decimal(ceil(amount / step) * step)
