"""Variants that really differ from the chosen one."""

from collections.abc import Sequence

from travel.costing.choice import Combination
from travel.model.directives import Vorgaben
from travel.model.draft import Variante

MOST = 2


def pick(vorgaben: Vorgaben, alternative: Variante) -> Vorgaben:
    """The directives with which the next draft is this alternative."""
    house = alternative.unterkunft.name if alternative.unterkunft else None
    return vorgaben.model_copy(update={"haus": house, "befoerderer": alternative.transport.name})


def alternatives(admissible: Sequence[Combination]) -> list[Combination]:
    """The best by other means of transport, the cheapest, and the next best, in this order."""
    best_of: dict[tuple[str, str], Combination] = {}
    for one in admissible:
        best_of.setdefault((one.house, one.bundle.transport.verkehrsmittel), one)
    chosen, *others = best_of.values()
    means = chosen.bundle.transport.verkehrsmittel
    picked = [one for one in others if one.bundle.transport.verkehrsmittel != means][:1]
    elsewhere = [one for one in others if one.house != chosen.house]
    cheaper = sorted((c for c in elsewhere if c.expense < chosen.expense), key=lambda c: c.expense)
    for one in cheaper[:1] + elsewhere:
        if len(picked) < MOST and all(one.house != other.house for other in picked):
            picked.append(one)
    return picked
