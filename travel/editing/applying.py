"""Carries out a list of edits: all of them, or none."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from travel.briefing import as_request, contradictions
from travel.editing import edits, items, party, quotes, stops, taking, variants
from travel.editing.trip import Trip
from travel.messages import BadInput, Text, joined, say
from travel.model.request import Anfrage

_CARRIED_OUT_BY: dict[type, Callable[[Trip, Any], Trip]] = {
    edits.AddItem: items.add_item,
    edits.ChangeItem: items.change_item,
    edits.RemoveItem: items.remove_item,
    edits.WriteDay: items.write_day,
    edits.AddExcursion: items.add_excursion,
    edits.RemoveExcursion: items.remove_excursion,
    edits.AddStop: stops.add_stop,
    edits.ChangeStop: stops.change_stop,
    edits.RemoveStop: stops.remove_stop,
    edits.SetJourney: party.set_journey,
    edits.SetParty: party.set_party,
    edits.AddPoint: party.add_point,
    edits.TakeItem: taking.take_item,
    edits.SetRate: party.set_rate,
    edits.AddVariant: variants.add_variant,
    edits.ChangeVariant: variants.change_variant,
    edits.RemoveVariant: variants.remove_variant,
    edits.AddQuote: quotes.add_quote,
    edits.ChangeQuote: quotes.change_quote,
    edits.RemoveQuote: quotes.remove_quote,
}


def applied(trip: Trip, changes: Iterable[edits.AnyEdit]) -> Trip:
    """The trip may contradict itself between two edits, but not more at the end than before."""
    edited = trip
    for edit in changes:
        edited = _CARRIED_OUT_BY[type(edit)](edited, edit)
    before, after = _impossible(trip.anfrage), _impossible(edited.anfrage)
    grown = Counter(field for field, _ in after) - Counter(field for field, _ in before)
    if added := [why for field, why in after if field in grown and (field, why) not in before]:
        raise BadInput(joined(added, " "))
    return edited


def _impossible(anfrage: Anfrage) -> list[tuple[str, Text]]:
    found = [(one.kennung, one.text) for one in contradictions(anfrage)]
    leading = {why for _, why in found}
    return found + [
        (one.kennung, say("{variant}: {what}", variant=variant.name, what=one.text))
        for variant in anfrage.varianten
        for one in contradictions(as_request(anfrage, variant))
        if one.text not in leading
    ]
