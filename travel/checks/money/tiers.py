"""The prices for other head counts."""

from collections.abc import Iterator
from itertools import pairwise

from travel.checks.finding import Rule
from travel.checks.money.prices import class_prices
from travel.checks.money.selling import Reckoning
from travel.checks.party import Party
from travel.checks.trip.fares import too_few_for_the_fare
from travel.checks.trip.fleet import unseated
from travel.checks.trip.quotes import unquoted
from travel.checks.trip.stays import shortages
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.prices import Staffel

_RULE = Rule("staffel", "kalkulation")


def tiers(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """Tiers that were sent are compared with what was sent instead."""
    party, steps = Party.priced(auftrag, auswahl), auswahl.kalkulation.staffeln
    if auswahl.kalkulation.gebunden or not party.can_be_priced:
        return
    headline = Reckoning(party)
    overlapping = {later.von for earlier, later in pairwise(steps) if later.von <= earlier.bis}
    for step in steps:
        least, most = party.in_tier(step, step.von), party.in_tier(step, step.bis)
        name = say("Tier {a}–{b}", a=step.von, b=step.bis)
        if step.von in overlapping or step.bis < step.von or not least.can_be_priced:
            yield _RULE.blocks(say("{name} overlaps another or has nobody who pays.", name=name))
            continue
        due = Reckoning(least, headline)
        yield from _RULE.differs(name, step.preis_pro_person, due.prices[due.leading])
        yield from class_prices(_RULE, name, step.preise, least, due.prices)
        for why in _obstacles(step, least, most):
            yield _RULE.blocks(say("{name}: {why}", name=name, why=why))


def _obstacles(step: Staffel, least: Party, most: Party) -> Iterator[Text]:
    yield from unseated(most)
    yield from too_few_for_the_fare(least)
    yield from (why for party in (least, most) for _, why in unquoted(party))
    if short := next(shortages(most), None):
        yield short.text
    if step.fahrzeuge != least.coaches:
        yield say("It states {has} coaches for {due}.", has=step.fahrzeuge, due=least.coaches)
