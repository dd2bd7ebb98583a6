"""A room or the like that a request lists in its programme, though it is a house that hires it."""

from collections import defaultdict

from travel.model.asked import Programmwunsch, Sonderwunsch
from travel.model.request import Anfrage
from travel.model.sources import Rates
from travel.vocabulary import find_terms
from travel.vocabulary.lexicon import fold


async def with_features_as_extras(anfrage: Anfrage, rates: Rates) -> Anfrage:
    """What the catalogue has as an item stays one."""
    features = [one for one in anfrage.programm if _is_a_feature(one)]
    if not features or anfrage.anreise == anfrage.abreise:
        return anfrage
    listed = await rates.items_named(list({one.name for one in features}))
    items = {fold(row.name) for row in listed.programm}
    moved: defaultdict[str, list[Programmwunsch]] = defaultdict(list)
    for one in features:
        if fold(one.name) not in items:
            moved[one.name].append(one)
    extras = {one.name: one for one in anfrage.extras}
    for name, entries in moved.items():
        days = {one.datum for one in entries}
        extras.setdefault(name, Sonderwunsch(name=name, tage=None if None in days else len(days)))
    kept = tuple(one for one in anfrage.programm if one not in moved.get(one.name, ()))
    return anfrage.model_copy(update={"programm": kept, "extras": tuple(extras.values())})


def _is_a_feature(item: Programmwunsch) -> bool:
    """An extra is for the whole group, and never optional."""
    if item.preis is not None or item.optional or item.klasse or item.personen:
        return False
    spans = [(term.thema, term.von, term.bis) for term in find_terms(item.name)]
    return spans == [("merkmal", 0, len(item.name))]
