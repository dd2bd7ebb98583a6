"""The musts and wishes of a request, and the stored preferences that apply beside them."""

from collections.abc import Iterable, Iterator

from travel.briefing.extras import as_musts, is_brought_along
from travel.briefing.means import is_carried
from travel.briefing.stays import unplanned_stops
from travel.messages import Text
from travel.model.directives import Vorgaben
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named
from travel.model.preference import Vorliebe
from travel.model.request import Anforderung, Anfrage, Thema
from travel.vocabulary import kinds_for, label

_OF_A_STAY = ("verpflegung", "art", "kategorie", "merkmal")
_ACCESSIBILITY = ("barrierefrei", "hublift")


def demands_of(
    anfrage: Anfrage, vorgaben: Vorgaben, stored: list[Anforderung], *, overnight: bool
) -> tuple[list[Anforderung], list[Anforderung]]:
    """Also the preferences that the request suspends."""
    stated = (demand for demand in anfrage.anforderungen if not is_brought_along(demand))
    asked = _once_each([*_from_fields(anfrage, overnight), *stated])
    if not is_carried(vorgaben):
        asked, stored = (
            [d for d in said if d.thema != "verkehrsmittel"] for said in (asked, stored)
        )
    stored = [wish for wish in stored if overnight or wish.thema not in _OF_A_STAY]
    suspended = [wish for wish in stored if _is_suspended(wish, asked)]
    demands = asked + [wish for wish in stored if wish not in suspended]
    if overnight:
        demands += _suitable_kind(anfrage, demands)
    return demands, suspended


def as_wishes(key: str, vorliebe: Vorliebe) -> list[Anforderung]:
    wish = Anforderung(
        thema=vorliebe.thema, wortlaut=vorliebe.wortlaut, von="vorliebe", vorliebe=key
    )
    sides = ((vorliebe.bevorzugt, False), (vorliebe.vermeidet, True))
    parts = [wish.model_copy(update={"wert": w, "verneint": no}) for w, no in sides if w]
    return parts if parts and vorliebe.thema != "sonstiges" else [wish]


def _from_fields(anfrage: Anfrage, overnight: bool) -> Iterator[Anforderung]:
    def must(thema: Thema, wert: str, words: Text) -> Anforderung:
        return Anforderung(thema=thema, wert=wert, muss=True, wortlaut=words(anfrage.sprache))

    if means := anfrage.verkehrsmittel:
        yield must("verkehrsmittel", means, VERKEHRSMITTEL[means])
    if overnight and (board := anfrage.verpflegung):
        yield must("verpflegung", board, VERPFLEGUNG[board])
    if anfrage.barrierefrei or anfrage.rollstuehle:
        if overnight:
            yield must("merkmal", "barrierefrei", label("merkmal", "barrierefrei"))
        if anfrage.verkehrsmittel != "eigen" and anfrage.rollstuehle != 0:
            yield must("merkmal", "hublift", label("merkmal", "hublift"))
    yield from as_musts(anfrage, overnight=overnight)
    for stop in unplanned_stops(anfrage):
        yield Anforderung(thema="sonstiges", muss=True, wortlaut=stop)


def _once_each(demands: Iterable[Anforderung]) -> list[Anforderung]:
    """What was said twice counts once, and as a must if it was one either time."""
    kept: dict[tuple[str, bool], Anforderung] = {}
    for demand in demands:
        key = demand.kennung, demand.verneint
        if key not in kept or demand.muss > kept[key].muss:
            kept[key] = demand
    return list(kept.values())


def _is_suspended(preference: Anforderung, asked: list[Anforderung]) -> bool:
    # A wheelchair in the group says nothing about the customer's taste in houses.
    return preference.thema != "sonstiges" and any(
        demand.thema == preference.thema
        and (demand.wert not in _ACCESSIBILITY or demand.wert == preference.wert)
        for demand in asked
    )


def _suitable_kind(anfrage: Anfrage, demands: list[Anforderung]) -> list[Anforderung]:
    """An assumption gives way to anything that the customer has said, now or earlier."""
    kinds = kinds_for(anfrage.gruppenart) if anfrage.gruppenart else ()
    if not kinds or any(demand.thema in ("art", "kategorie") for demand in demands):
        return []
    assumed = Anforderung(thema="art", wert=kinds[0], wortlaut="", von="annahme")
    return [assumed.model_copy(update={"wortlaut": named(assumed)(anfrage.sprache)})]
