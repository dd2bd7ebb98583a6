"""The usual search for beds, in which a matched wish counts like a feature that was asked for."""

from collections.abc import Mapping, Set
from dataclasses import replace

from agents.rules.given_rates import GivenRates
from travel.catalog.rates import Haus
from travel.messages import joined, say
from travel.model.brief import Auftrag
from travel.model.options import Abgleich, Unterkunft, UnterkunftSuche
from travel.model.request import Anforderung
from travel.model.sources import Sources
from travel.search import find_lodging
from travel.vocabulary import label

Matches = Mapping[Anforderung, Set[str]]
"""Each wish with the features that fulfil it."""


async def find_with(matches: Matches, auftrag: Auftrag, sources: Sources) -> UnterkunftSuche:
    """Each wish becomes a feature of its own for the search, and itself again afterwards."""
    marks = {wish: f"\0{number}" for number, wish in enumerate(matches)}
    stand_ins = {w: w.model_copy(update={"thema": "merkmal", "wert": m}) for w, m in marks.items()}
    wishes = {stand_in: wish for wish, stand_in in stand_ins.items()}

    def marked(haus: Haus) -> Haus:
        met = (marks[wish] for wish, features in matches.items() if features & set(haus.merkmale))
        return haus.model_copy(update={"merkmale": (*haus.merkmale, *met)})

    def restored(option: Unterkunft) -> Unterkunft:
        haus = option.haus
        own = tuple(key for key in haus.merkmale if key not in marks.values()) if haus else ()
        abgleich = tuple(
            _verdict(wish, matches[wish], own, v) if (wish := wishes.get(v.anforderung)) else v
            for v in option.abgleich
        )
        haus = haus and haus.model_copy(update={"merkmale": own})
        return option.model_copy(update={"haus": haus, "abgleich": abgleich})

    demands = tuple(stand_ins.get(demand, demand) for demand in auftrag.anforderungen)
    rates = GivenRates(
        sources.rates,
        lambda _, own: own.model_copy(update={"haeuser": tuple(map(marked, own.haeuser))}),
    )
    found = await find_lodging(
        auftrag.model_copy(update={"anforderungen": demands}), replace(sources, rates=rates)
    )
    options = tuple(tuple(map(restored, own)) for own in found.je_quartier)
    return found.model_copy(update={"je_quartier": options})


def _verdict(
    wish: Anforderung, fitting: Set[str], own: tuple[str, ...], found: Abgleich
) -> Abgleich:
    if met := [label("merkmal", key) for key in own if key in fitting]:
        grund = say("The house lists: {what} (matched by the model).", what=joined(met))
    else:
        grund = say("The house lists nothing that fits.")
    return Abgleich(anforderung=wish, stand=found.stand, grund=grund)
