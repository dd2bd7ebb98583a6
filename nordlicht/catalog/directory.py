"""Finds suppliers by name and town."""

from collections.abc import Iterable, Sequence
from typing import get_args

from nordlicht.catalog.layout import Address, Listing
from travel.catalog.item_names import ItemNames, Named
from travel.catalog.rates import Sparte
from travel.catalog.suppliers import Lieferant, name_key
from travel.messages import BadInput, say
from travel.places import candidates
from travel.places.extract import position_of
from travel.vocabulary.lexicon import fold

_SHOWN = 8
_MOST_WORDS = 12


class UnknownSupplier(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(
            say(
                "“{name}” is neither an imported supplier nor a timetable. Give a name from "
                "the catalogue's list.",
                name=name,
            )
        )


def listing_of(one: Lieferant, address: Address) -> Listing:
    town, english = (one.ort.name, one.ort.name_en) if one.ort else ("", "")
    words = " ".join(dict.fromkeys(map(fold, (one.name, town, english))))
    return Listing(one.id, one.sparte, one.name, town, one.zeilen, address, words)


def item_names(listings: Iterable[Listing]) -> ItemNames[Listing]:
    items = (one for one in listings if one.sparte == "programm")
    named = (Named(one.name, one.address.slot, one.town, one.words, one) for one in items)
    return ItemNames(named, position_of)


def in_order(listings: Iterable[Listing]) -> tuple[Listing, ...]:
    return tuple(sorted(listings, key=lambda one: (one.words, one.id)))


def rows_of(counts: Iterable[tuple[Sparte, int]]) -> dict[Sparte, int]:
    total: dict[Sparte, int] = dict.fromkeys(get_args(Sparte), 0)
    for sparte, rows in counts:
        total[sparte] += rows
    return total


def matching(listings: Sequence[Listing], search: str, sparte: Sparte | None) -> list[Listing]:
    found = [one for one in listings if sparte in (None, one.sparte)]
    for word in map(fold, search.split()[:_MOST_WORDS]):
        found = [one for one in found if word in one.words]
    return found


def named(listings: Sequence[Listing], name: str, ort: str | None) -> list[Listing]:
    """The supplier with this id, or all that one town has under this name."""
    key = name_key(name)
    found = [one for one in listings if one.id == key or name_key(one.name) == key]
    if ort is not None:
        towns = {treffer.ort.id for treffer in candidates(ort)}
        found = [one for one in found if one.address.slot in towns]
    if len({one.address.slot for one in found}) > 1:
        choices = "; ".join(f"{one.town or one.sparte} ({one.id})" for one in found[:_SHOWN])
        choices += "; …" if len(found) > _SHOWN else ""
        raise BadInput(
            say(
                "“{name}” exists more than once. Give the town or the id: {choices}",
                name=name,
                choices=choices,
            )
        )
    return found
