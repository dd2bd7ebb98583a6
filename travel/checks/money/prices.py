"""Each class's price, the extras, margin and tax, from the cost worked out afresh."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from travel.checks.finding import Rule
from travel.checks.money.binding import sent_prices
from travel.checks.money.charge import ZERO, Charge, cents, spent_outside, total
from travel.checks.money.costs import item_charge
from travel.checks.money.selling import Reckoning, sale, up
from travel.checks.party import Party
from travel.messages import Text, joined, percent, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.labels import class_name
from travel.model.law import MARGIN_TAX
from travel.model.prices import Kalkulation, Klassenpreis

_RULE = Rule("preis", "kalkulation")
_TAX = Rule("margensteuer", "kalkulation")
_EXTRA = Rule("extra", "kalkulation")


def price(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    party, stated = Party.priced(auftrag, auswahl), auswahl.kalkulation
    if not party.can_be_priced:
        yield _RULE.blocks(
            say(
                "With {free} free places for {heads} people, nobody pays.",
                free=auftrag.freiplaetze,
                heads=party.heads,
            )
        )
        return
    due = Reckoning(party)
    is_offered = party.singles or stated.ez_zuschlag  # A single that nobody needs may be left out.
    supplement = due.supplement if is_offered and not party.all_in_singles else ZERO
    prices, supplement = sent_prices(party) or (due.prices, supplement)
    whole = sum((party.paying[name] * each for name, each in prices.items()), ZERO)
    whole += party.singles * supplement
    for what, says, should in (
        (say("People"), stated.personen, party.heads),
        (say("Paying people"), stated.zahlende, party.payers),
        (say("Single rooms"), stated.einzelzimmer, party.singles),
        (
            say("Cost of a single"),
            stated.ez_einkauf,
            total(due.single) if is_offered else stated.ez_einkauf,
        ),
        (say("Price per person"), stated.preis_pro_person, prices[due.leading]),
        (say("Single supplement"), stated.ez_zuschlag, supplement),
        (say("Total price"), stated.gesamtpreis, whole),
    ):
        yield from _RULE.differs(what, says, should)
    what = say("Everyone in a single room")
    yield from _RULE.differs(what, stated.alle_im_einzelzimmer, party.all_in_singles)
    yield from class_prices(_RULE, say("Price classes"), stated.preise, party, prices)
    yield from _margin(auftrag, stated, whole, due.lines)


def class_prices(
    rule: Rule, what: Text, stated: Sequence[Klassenpreis], party: Party, due: Mapping[str, Decimal]
) -> list[Befund]:
    """One price for all may stand for classes that the request did not name."""
    has = [(one.klasse, one.personen, one.preis) for one in stated]
    should = [(name, party.paying[name], each) for name, each in due.items()]
    may_merge = not party.auftrag.anfrage.klassen or len(due) == 1
    if may_merge and len(has) == 1 == len(set(due.values())):
        should = [(has[0][0], party.payers, should[0][2])]
    return [] if sorted(has) == sorted(should) else rule.differs(what, _list(has), _list(should))


def _list(prices: list[tuple[str, int, Decimal]]) -> Text:
    lines = (
        say("{text}, {n} × {price}", text=class_name(name), n=count, price=each)
        for name, count, each in prices
    )
    return joined(lines, "; ")


def extras(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    party = Party.priced(auftrag, auswahl)
    stated = {extra.posten.id: extra for extra in auswahl.kalkulation.extras}
    for item in (item for item in auswahl.programm if item.optional):
        if (extra := stated.pop(item.id, None)) is None:
            yield _EXTRA.blocks(say("The optional {name} has no price.", name=item.name))
            continue
        line, takers = item_charge(party, item), party.takers(item).heads
        each = up(auftrag, sale(auftrag, [line]) / max(takers, 1))
        what = Text.same(item.name)
        yield from _EXTRA.differs(what, extra.preis, each)
        yield from _EXTRA.differs(what, extra.posten.betrag, cents(line.amount))
        yield from _EXTRA.differs(what, extra.personen, takers)
    for extra in stated.values():
        yield _EXTRA.blocks(
            say("{name} is priced as optional, but is no optional item.", name=extra.posten.text)
        )


def _margin(
    auftrag: Auftrag, stated: Kalkulation, whole: Decimal, lines: list[Charge]
) -> Iterator[Befund]:
    cost, rate = total(lines), MARGIN_TAX.percent
    margin = whole - cost
    outside = min(spent_outside(lines), cost)  # a rebate can leave less than was spent abroad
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
        is_set = vorgaben.marge is not None or vorgaben.zielpreis is not None
        yield (Rule.blocks if is_set and not stated.gebunden else Rule.informs)(
            Rule("mindestmarge", "kalkulation"),
            say(
                "The margin is {margin}, which is {share} of the price; the minimum is {least}.",
                margin=margin,
                share=percent(margin * 100 / whole),
                least=percent(least),
            ),
        )
