"""Tries concessions by planning the trip again, so that every price named can be had."""

from collections import deque
from dataclasses import dataclass, replace

from travel.briefing.auftrag import rebrief
from travel.catalog.rates import Katalog
from travel.costing.choice import Field, weigh
from travel.costing.concessions import Concession, concessions
from travel.messages import joined, say
from travel.model.brief import Auftrag
from travel.model.draft import Ausweg
from travel.model.request import Anfrage
from travel.model.sources import Rates, Sources
from travel.places import Ort
from travel.purchase.lines import cents
from travel.search import find_lodging, find_transport

MOST_WAYS = 5
MOST_CHANGES = 3
MOST_TRIES = 40


@dataclass(frozen=True)
class _AtHand:
    """One extract serves every try with the same destination."""

    rates: Rates
    known: dict[Ort, Katalog]

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        if ziel not in self.known:
            self.known[ziel] = await self.rates.extract(start, ziel)
        return self.known[ziel]


async def ways_out(
    auftrag: Auftrag, state: Field, katalog: Katalog, sources: Sources
) -> list[Ausweg]:
    """Breadth first: two changes are tried only if no single one helps."""
    sources = replace(sources, rates=_AtHand(sources.rates, {auftrag.ziel: katalog}))
    found: dict[frozenset[str], Ausweg] = {}
    queue: deque[tuple[Auftrag, tuple[Concession, ...]]] = deque(
        (auftrag, (one,)) for one in concessions(auftrag, state, katalog)
    )
    tries = 0
    while queue and tries < MOST_TRIES and len(found) < MOST_WAYS:
        before, made = queue.popleft()
        kinds = frozenset(one.kind for one in made)
        if any(len(known) < len(kinds) or known == kinds for known in found):
            continue
        tries += 1
        changed = rebrief(
            before,
            _conceding(before.anfrage, made[-1]),
            before.vorgaben.model_copy(update=made[-1].vorgaben),
        )
        lodging = await find_lodging(changed, sources)
        searches = [await find_transport(changed, one, sources) for one in changed.verkehrsmittel]
        there = await sources.rates.extract(changed.start, changed.ziel)
        after = weigh(changed, lodging, searches, there)
        if after.admissible:
            found[kinds] = _way_out(made, after)
        elif len(made) < MOST_CHANGES and _in_the_way(after) != _in_the_way(state):
            further = concessions(changed, after, there)
            queue.extend((changed, (*made, one)) for one in further if one.kind not in kinds)
    return list(found.values())


def _conceding(anfrage: Anfrage, concession: Concession) -> Anfrage:
    """The mail is no evidence for a value that has been changed."""
    belege = tuple(beleg for beleg in anfrage.belege if beleg.feld not in concession.anfrage)
    anfrage = anfrage.model_copy(update={**concession.anfrage, "belege": belege})
    if anfrage.budget_gruppe is None or not anfrage.personen:
        return anfrage
    share = cents(anfrage.budget_gruppe / anfrage.personen)
    return anfrage.model_copy(update={"budget_pro_person": share})


def _in_the_way(state: Field) -> set[str]:
    return {obstacle.kennung for obstacle in state.obstacles}


def _way_out(made: tuple[Concession, ...], state: Field) -> Ausweg:
    best = state.admissible[0]
    price = best.price.per_person
    text = say("{change}: {price} a person", change=joined(one.text for one in made), price=price)
    auftrag = best.bundle.auftrag
    return Ausweg(
        text=text, preis_pro_person=price, anfrage=auftrag.anfrage, vorgaben=auftrag.vorgaben
    )
