"""Tries concessions by planning the trip again, so that every price named can be had."""

from collections import deque

from travel.briefing import in_step
from travel.briefing.auftrag import rebrief
from travel.costing.concession import Concession
from travel.costing.concessions import concessions
from travel.costing.weighing import Blocked, Won, weigh
from travel.messages import joined, say
from travel.model.brief import Auftrag
from travel.model.draft import Ausweg
from travel.model.request import Anfrage
from travel.model.sources import Sources
from travel.purchase.lines import cents
from travel.search import find_lodging, find_transport
from travel.search.programme import find_programme

MOST_WAYS = 5
MOST_CHANGES = 3
MOST_TRIES = 40


async def ways_out(auftrag: Auftrag, state: Blocked, sources: Sources) -> list[Ausweg]:
    """Breadth first: two changes are tried only if no single one helps."""
    found: dict[frozenset[str], Ausweg] = {}
    queue: deque[tuple[Auftrag, tuple[Concession, ...]]] = deque(
        (auftrag, (one,)) for one in await concessions(auftrag, state, sources.rates)
    )
    tries = 0
    while queue and tries < MOST_TRIES and len(found) < MOST_WAYS:
        before, made = queue.popleft()
        kinds = frozenset(one.kind for one in made)
        if any(len(known) < len(kinds) or known == kinds for known in found):
            continue
        tries += 1
        vorgaben = before.vorgaben.model_copy(update=made[-1].vorgaben)
        changed = rebrief(before, _conceding(before.anfrage, made[-1]), vorgaben)
        if changed.hindernisse:
            continue
        lodging = await find_lodging(changed, sources)
        searches = [await find_transport(changed, one, sources) for one in changed.verkehrsmittel]
        after = weigh(changed, lodging, searches, await find_programme(changed, sources.rates))
        if isinstance(after, Won):
            found[kinds] = _way_out(made, after)
        elif len(made) < MOST_CHANGES and _in_the_way(after) != _in_the_way(state):
            further = await concessions(changed, after, sources.rates)
            queue.extend((changed, (*made, one)) for one in further if one.kind not in kinds)
    return list(found.values())


def _conceding(anfrage: Anfrage, concession: Concession) -> Anfrage:
    """The mail is no evidence for a value that has been changed."""
    belege = tuple(beleg for beleg in anfrage.belege if beleg.feld not in concession.anfrage)
    changed = in_step(anfrage, anfrage.model_copy(update={**concession.anfrage, "belege": belege}))
    if changed.budget_gruppe is None or not changed.personen:
        return changed
    share = cents(changed.budget_gruppe / changed.personen)
    return changed.model_copy(update={"budget_pro_person": share})


def _in_the_way(state: Blocked) -> list[str]:
    return sorted(f"{one.kennung} {one.nummer}" for one in state.obstacles)


def _way_out(made: tuple[Concession, ...], state: Won) -> Ausweg:
    price, auftrag = state.best.price.per_person, state.field.auftrag
    text = say("{change}: {price} a person", change=joined(one.text for one in made), price=price)
    return Ausweg(
        text=text, preis_pro_person=price, anfrage=auftrag.anfrage, vorgaben=auftrag.vorgaben
    )
