"""The budget, and limits in another currency or for one part of the trip."""

from collections.abc import Iterator
from decimal import ROUND_UP, Decimal

from travel.checks.finding import Rule
from travel.checks.money.costs import charges
from travel.checks.money.selling import sale
from travel.checks.party import Party
from travel.checks.planners_word import is_waived
from travel.messages import figure, say
from travel.model.asked import Grenze
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund

_PARTS = {
    "reise": say("The trip"),
    "unterkunft": say("The lodging"),
    "transport": say("The transport"),
    "programm": say("The programme"),
}
_LINES = {
    "unterkunft": {"unterkunft", "ortstaxe"},
    "transport": {"transport", "fahrer"},
    "programm": {"programm"},
}
_BASES = {
    "person": say("per person"),
    "gruppe": say("for the group"),
    "person_nacht": say("per person and night"),
}


def budget(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    anfrage = auftrag.anfrage
    je, limit, price = "person", anfrage.budget_pro_person, _dearest(auswahl)
    if anfrage.budget_gruppe is not None:
        je, limit, price = "gruppe", anfrage.budget_gruppe, auswahl.kalkulation.gesamtpreis
    if limit is not None and price > limit:
        yield (Rule.blocks if anfrage.budget_ist_grenze else Rule.informs)(
            Rule("budget", "kalkulation"),
            say(
                "The trip costs {price} {basis}, but the budget is {limit}.",
                price=price,
                basis=_BASES[je],
                limit=limit,
            ),
        )


def limits(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for grenze in auftrag.anfrage.grenzen:
        kennung, part, basis = f"sonstiges:{grenze.kennung}", _PARTS[grenze.teil], _BASES[grenze.je]
        if is_waived(auftrag, kennung):
            continue
        if grenze.euro is None:
            yield Rule("grenze", "planer", kennung=kennung).blocks(
                say(
                    "{part} may cost {amount} {currency} {basis}. Enter the rate of exchange, "
                    "or waive the limit.",
                    part=part,
                    amount=figure(grenze.betrag),
                    currency=grenze.waehrung,
                    basis=basis,
                )
            )
        elif (price := _price(auftrag, auswahl, grenze)) > grenze.euro:
            yield Rule("grenze", "kalkulation").blocks(
                say(
                    "{part} costs {price} {basis}, but the limit is {limit}.",
                    part=part,
                    price=price.quantize(Decimal("0.01"), ROUND_UP),
                    basis=basis,
                    limit=grenze.euro,
                )
            )


def _dearest(auswahl: Auswahl) -> Decimal:
    stated = auswahl.kalkulation
    return max([stated.preis_pro_person, *(one.preis for one in stated.preise)])


def _price(auftrag: Auftrag, auswahl: Auswahl, grenze: Grenze) -> Decimal:
    is_whole = grenze.je == "gruppe"
    nights = max(auftrag.naechte, 1) if grenze.je == "person_nacht" else 1
    if grenze.teil == "reise":
        return auswahl.kalkulation.gesamtpreis if is_whole else _dearest(auswahl) / nights
    party, kinds = Party.priced(auftrag, auswahl), _LINES[grenze.teil]
    if grenze.teil == "unterkunft" and (is_whole or party.all_in_singles):
        kinds = kinds | {"einzelzimmer"}
    part = sale(auftrag, [line for line in charges(party) if line.art in kinds])
    each = part / (1 if is_whole else max(party.payers, 1) * nights)
    return Decimal(each.numerator) / each.denominator
