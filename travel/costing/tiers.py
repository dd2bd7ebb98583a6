"""The same trip for other group sizes."""

from collections.abc import Iterator
from itertools import pairwise

from travel.costing.bundle import Bundle
from travel.costing.price import Price, price, round_up
from travel.model.prices import Staffel
from travel.purchase.heads import coaches

STEP = 5
STEPS_BELOW = 2


def tiers(bundle: Bundle, headline: Price) -> Iterator[Staffel]:
    auftrag, transport = bundle.auftrag, bundle.transport
    lower, upper = auftrag.personen_preis, auftrag.personen
    if any(line.fundstelle.art == "angebot" for line in headline.lines):
        first, end = lower, upper + 1
    else:
        first = max(lower - STEPS_BELOW * STEP, auftrag.vorgaben.freiplaetze + 1)
        end = upper - (upper - lower) % STEP + 2 * STEP
    starts = [
        heads
        for heads in range(first, end)
        if (heads - lower) % STEP == 0
        or coaches(auftrag, transport, heads) != coaches(auftrag, transport, max(heads - 1, 1))
    ]
    for von, following in pairwise([*starts, end]):
        if bundle.holds(von) and (priced := price(bundle, von)).shared > 0:
            per_person = priced.per_person
            if auftrag.vorgaben.zielpreis is not None and von != lower:
                sale = priced.shared * headline.per_person * headline.payers / headline.shared
                per_person = round_up(sale / priced.payers, auftrag.vorgaben.rundung)
            yield Staffel(
                von=von,
                bis=max(heads for heads in range(von, following) if bundle.holds(heads)),
                preis_pro_person=per_person,
                fahrzeuge=coaches(auftrag, transport, von),
            )
