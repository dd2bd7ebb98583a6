"""The draft's lines against the cost worked out afresh."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from travel.checks.finding import Rule
from travel.checks.money.charge import ZERO, cents, total
from travel.checks.money.costs import charges
from travel.checks.party import Party
from travel.messages import percent, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund

_RULE = Rule("einkauf", "kalkulation")


def lines(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    kalkulation = auswahl.kalkulation
    due = {line.id: line for line in charges(Party.priced(auftrag, auswahl))}
    stated: dict[str, Decimal] = defaultdict(Decimal)
    for posten in kalkulation.posten:
        stated[posten.id] += posten.betrag
        if posten.betrag != (product := cents(posten.menge * posten.einzelpreis)):
            count = f"{posten.menge.normalize():f}"
            what = say("{text}, {n} × {price}", text=posten.text, n=count, price=posten.einzelpreis)
            yield from _RULE.differs(what, posten.betrag, product)
        if (line := due.get(posten.id)) and line.outside_eu != posten.ausserhalb_eu:
            yield from Rule("margensteuer", "kalkulation").differs(
                say("{text}, share outside the EU", text=posten.text),
                percent(posten.ausserhalb_eu),
                percent(line.outside_eu),
            )
    labels = {posten.id: posten.text for posten in kalkulation.posten}
    for name in due | stated:
        label = labels.get(name) or say("Line {name}", name=name)
        amount = due[name].amount if name in due else ZERO
        yield from _RULE.differs(label, stated.get(name, ZERO), amount)
    yield from _RULE.differs(say("Cost"), kalkulation.einkauf, total(due.values()))
