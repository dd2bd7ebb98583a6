"""What the data says about a house, as far as a must or a wish can ask for it."""

import re
from typing import NamedTuple

from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.labels import VERPFLEGUNG, counted
from travel.model.options import Abgleich
from travel.model.request import Anforderung
from travel.model.values import Verpflegung
from travel.search.verdicts import Fact, concern, judge
from travel.vocabulary import key_of, kinds_for, label, same_family


class Profile(NamedTuple):
    """Houses with equal profiles are judged alike, so each profile is judged once."""

    board: Verpflegung | None
    art: str | None
    kategorie: str | None
    merkmale: tuple[str, ...]
    belegung: int | None = None
    accessible_rooms: int | None = None
    has_room_only: bool = False
    name: str = ""
    """Only of a house that a confirmation names."""


def judge_house(auftrag: Auftrag, house: Profile) -> tuple[Abgleich, ...]:
    def facts(demand: Anforderung) -> Fact:
        match demand.thema:
            case "verpflegung":
                return _board(house, demand)
            case "art":
                return _kind(auftrag, house, demand)
            case "kategorie":
                return _stars(house, demand)
            case _ if demand.wert == "barrierefrei":
                return _accessible(auftrag, house)
            case _:
                return _feature(house, demand)

    demands = (demand for demand in auftrag.anforderungen if concern(demand) == "unterkunft")
    return judge(auftrag, demands, facts, (house.name,))


def _board(house: Profile, demand: Anforderung) -> Fact:
    if house.board is None:
        return None, say("The quote names no board.")
    room_only = demand.wert == "ohne" and demand.muss and not demand.verneint
    if room_only and house.board == "fruehstueck" and not house.has_room_only:
        return True, say("The house has no room-only price.")
    why = say("The price is for {board}.", board=VERPFLEGUNG[house.board])
    return house.board == demand.wert, why


def _kind(auftrag: Auftrag, house: Profile, demand: Anforderung) -> Fact:
    if house.art is None or demand.wert is None:
        return None, say("The kind of house is not stated.")
    why = say("Kind of house: {art}.", art=label("art", house.art))
    if demand.von == "annahme" and auftrag.anfrage.gruppenart:
        return house.art in kinds_for(auftrag.anfrage.gruppenart), why
    return same_family(house.art, demand.wert), why


def _stars(house: Profile, demand: Anforderung) -> Fact:
    stated = house.kategorie or ""
    # "3 Sterne Superior", "3*S" and "***+" all have three stars.
    leading = re.match(r"\s*([1-5](?![0-9])|[*★]{1,5})", stated)
    stars = key_of("kategorie", leading[1] if leading else stated)
    if stars is None or not (demand.wert or "").isdecimal():
        return None, say("No stars are stated for the house.")
    why = say("The house has {stars}.", stars=label("kategorie", stars))
    return (stars == demand.wert if demand.verneint else int(stars) >= int(demand.wert or 0)), why


def _accessible(auftrag: Auftrag, house: Profile) -> Fact:
    need = auftrag.anfrage.rollstuehle or 1
    if house.accessible_rooms is not None:
        rooms = say("Accessible rooms")
        return house.accessible_rooms >= need, counted(rooms, house.accessible_rooms, need)
    return None, say("The number of accessible rooms is not stated; needed: {need}.", need=need)


def _feature(house: Profile, demand: Anforderung) -> Fact:
    what = label("merkmal", demand.wert) if demand.wert else Text.same(demand.wortlaut)
    if demand.wert in house.merkmale:
        return True, say("The house lists “{what}”.", what=what)
    if house.belegung is not None and demand.wert in ("doppelzimmer", "mehrbettzimmer"):
        why = say("Up to {n} beds a room.", n=house.belegung)
        if house.belegung <= 2:
            return demand.wert == "doppelzimmer", why
        return (True if demand.wert == "mehrbettzimmer" else None), why
    # A list of features is never complete: what it leaves out may still be there.
    why = say("The house does not list “{what}”.", what=what)
    return (False if demand.verneint else None), why
