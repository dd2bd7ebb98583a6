"""Finds the profiles that a document prints."""

from collections.abc import Sequence

from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import Card
from travel.catalog.profiles import Portrait, Sought
from travel.catalog.suppliers import name_key
from travel.places import Ort


async def portraits(edition: Edition, sought: Sequence[Sought]) -> dict[Sought, Portrait]:
    found = {}
    for name, town in sought:
        if card := _meant(await edition.cards(name), name, town):
            photos = tuple([await edition.file(key) for key in card.photos])
            found[name, town] = Portrait(card.profil, photos)
    return found


def _meant(cards: Sequence[Card], name: str, town: Ort | str | None) -> Card | None:
    """A house is never taken for its namesake elsewhere. A carrier need not be of the town."""
    namesakes = [card for card in cards if name_key(card.name) == name_key(name)]
    there = [card for card in namesakes if _lies_in(card, town)]
    carriers = [card for card in namesakes if card.sparte in ("bus", "bahn")]
    return there[0] if there else carriers[0] if len(carriers) == 1 else None


def _lies_in(card: Card, town: Ort | str | None) -> bool:
    if card.ort is None or town is None:
        return False
    if isinstance(town, Ort):
        return card.ort.id == town.id
    return town in (card.ort.name, card.ort.name_en)
