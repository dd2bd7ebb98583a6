"""How another trip differs from the chosen one, in words."""

from collections import Counter
from collections.abc import Collection, Iterator
from decimal import Decimal

from travel.costing.choice import Combination
from travel.messages import Text, joined, say, say_as, series
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named
from travel.model.request import Anforderung


def difference(other: Combination, chosen: Combination) -> Text:
    """What an alternative changes, what that costs, and what it gives up or gains."""
    # A point in free words is open in every alternative, and says nothing about this one.
    open_musts = [d for d in _missed(other) if d.muss and d.wert]
    effects = [
        *shortfalls(dict.fromkeys(open_musts + lost(other, chosen))),
        *(say("meets {what}", what=_cited(d)) for d in lost(chosen, other)),
    ]
    line = joined([contrast(other, chosen), _gap(other, chosen)], ": ")
    return joined([line, series(effects)], "; ") if effects else line


def contrast(other: Combination, chosen: Combination) -> Text:
    """ "coach instead of rail, Hotel Post instead of Haus Elbblick" """
    same_means = other.bundle.transport.verkehrsmittel == chosen.bundle.transport.verkehrsmittel
    parts = [
        say("{new} instead of {old}", new=new, old=old)
        for new, old in zip(_traits(other, same_means), _traits(chosen, same_means), strict=True)
        if new != old
    ]
    theirs, ours = set(other.bundle.services), set(chosen.bundle.services)
    parts += [say("without {n}", n=one.name) for one in chosen.bundle.services if one not in theirs]
    parts += [say("with {n}", n=one.name) for one in other.bundle.services if one not in ours]
    return joined(parts or [other.bundle.transport.name])


def lost(other: Combination, chosen: Combination) -> list[Anforderung]:
    """What the chosen trip serves and the other does not."""
    return list(_missed(other) - _missed(chosen))


def shortfalls(demands: Collection[Anforderung]) -> Iterator[Text]:
    """Predicates, the musts first: "leaves the must “sauna” unconfirmed"."""
    musts = dict.fromkeys(say("“{w}”", w=named(d)) for d in demands if d.muss)
    wishes = dict.fromkeys(_cited(demand) for demand in demands if not demand.muss)
    if musts:
        noun = say("musts") if len(musts) > 1 else say_as("reason", "must")
        yield say("leaves the {noun} {what} unconfirmed", noun=noun, what=series(musts))
    if wishes:
        yield say("passes over {what}", what=series(wishes))


def _missed(one: Combination) -> Counter[Anforderung]:
    return Counter(v.anforderung for v in one.verdicts if v.stand in ("offen", "verfehlt"))


def _cited(demand: Anforderung) -> Text:
    if demand.von == "vorliebe":
        return say("the stored preference “{w}”", w=demand.wortlaut)
    if demand.von == "annahme":
        return say("the kind of house that suits the group")
    if demand.muss:
        return say("the must “{w}”", w=named(demand))
    return say("the wish “{w}”", w=named(demand))


def _gap(other: Combination, chosen: Combination) -> Text:
    if gap := other.price.per_person - chosen.price.per_person:
        return say("{gap} a person {way}", gap=abs(gap), way=_way(gap))
    same = say("the same price a person")
    if chosen.bundle.auftrag.vorgaben.zielpreis is None or other.expense == chosen.expense:
        return same
    gap = other.expense - chosen.expense
    return say("{same}, {gap} {way} in cost", same=same, gap=abs(gap), way=_way(gap))


def _way(gap: Decimal) -> Text:
    return say("more") if gap > 0 else say("less")


def _traits(one: Combination, by_carrier: bool) -> list[Text]:
    transport, houses = one.bundle.transport, (booking.option for booking in one.bundle.bookings)
    stay = [t for house in houses for t in (Text.same(house.name), VERPFLEGUNG[house.verpflegung])]
    if not by_carrier:
        return [VERKEHRSMITTEL[transport.verkehrsmittel], *stay]
    if transport.bus and not transport.bleibt:
        transfers = say("{n} with two transfers", n=transport.name)
        return [transfers, *stay]
    return [Text.same(transport.name), *stay]
