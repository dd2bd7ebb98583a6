"""The draft's lines against the cost worked out afresh."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from travel.checks.costs import ZERO, cents, charges
from travel.checks.finding import Rule
from travel.checks.party import Party
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund

_RULE = Rule("einkauf", "kalkulation")


def lines(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    party, kalkulation = Party(auftrag, auswahl, auftrag.personen_preis), auswahl.kalkulation
    due = {line.id: line.amount for line in charges(party, party.singles)}
    stated: dict[str, Decimal] = defaultdict(Decimal)
    for posten in kalkulation.posten:
        stated[posten.id] += posten.betrag
        product = say(
            "{text}, {n} × {price}",
            text=posten.text,
            n=f"{posten.menge.normalize():f}",
            price=posten.einzelpreis,
        )
        yield from _RULE.differs(product, posten.betrag, cents(posten.menge * posten.einzelpreis))
    labels = {posten.id: posten.text for posten in kalkulation.posten}
    for name in due | stated:
        label = labels.get(name) or say("Line {name}", name=name)
        yield from _RULE.differs(label, stated.get(name, ZERO), due.get(name, ZERO))
    yield from _RULE.differs(say("Cost"), kalkulation.einkauf, sum(due.values(), ZERO))
