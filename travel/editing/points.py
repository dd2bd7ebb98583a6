"""What a request asks beyond its plain fields, and how far the draft has dealt with each."""

from collections.abc import Iterator
from typing import Any

from travel.briefing.auftrag import unplanned_stops
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf
from travel.model.points import Punkt
from travel.model.request import Anforderung, Anfrage

_ABOUT_TRANSPORT = ("hublift", "faehre")
_AGENTS = {"programm": "kalkulation", "sonstiges": "planer"}


def points_of(anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf | None) -> tuple[Punkt, ...]:
    found = (*_demands(anfrage, vorgaben, entwurf), *_programme(anfrage, entwurf))
    return tuple(Punkt(id=f"p{number}", **point) for number, point in enumerate(found, 1))


def _demands(
    anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf | None
) -> Iterator[dict[str, Any]]:
    compared = entwurf.abgleich if entwurf else ()
    demands = (
        *anfrage.anforderungen,
        *(Anforderung(thema="sonstiges", muss=True, wortlaut=s) for s in unplanned_stops(anfrage)),
        *(one.anforderung for one in compared if one.anforderung.von == "planung"),
    )
    verdicts = {one.anforderung.kennung: one.stand for one in compared}
    words = {word.kennung: word for word in vorgaben.klaerungen}
    for kennung, demand in {one.kennung: one for one in demands}.items():
        word, verdict = words.get(kennung), verdicts.get(kennung)
        # A confirmation may have been for another supplier, so the draft's verdict goes first.
        match verdict or (word and word.stand):
            case "bestaetigt":
                stand = "geplant" if word and word.preis is not None else "beantwortet"
            case "erfuellt":
                stand = "geplant"
            case "verzichtet":
                stand = "verzichtet"
            case _:
                stand = "offen"
        yield {
            "wortlaut": demand.wortlaut,
            "stand": stand,
            "agent": _agent(demand, _carrier(anfrage, entwurf)),
            "muss": demand.muss,
            "kennung": kennung,
            "antwort": word.antwort if word else None,
        }


def _programme(anfrage: Anfrage, entwurf: Entwurf | None) -> Iterator[dict[str, Any]]:
    planned = {item.nummer for item in entwurf.programm} if entwurf else set()
    for number, item in enumerate(anfrage.programm, 1):
        stand = "geplant" if number in planned else "offen"
        yield {"wortlaut": item.wortlaut or item.name, "stand": stand, "agent": "kalkulation", "muss": True}
    reached = (
        {leg.nach for leg in entwurf.transport.etappen if leg.mittel != "eigen"}
        if entwurf
        else set()
    )
    for outing in anfrage.ausfluege:
        stand = "geplant" if outing.ort in reached else "offen"
        yield {"wortlaut": outing.ort, "stand": stand, "agent": _carrier(anfrage, entwurf)}


def _agent(demand: Anforderung, carrier: str) -> str:
    if demand.thema == "verkehrsmittel" or (demand.wert or "").startswith(_ABOUT_TRANSPORT):
        return carrier
    return _AGENTS.get(demand.thema, "unterkunft")


def _carrier(anfrage: Anfrage, entwurf: Entwurf | None) -> str:
    means = entwurf.transport.verkehrsmittel if entwurf else anfrage.verkehrsmittel
    return f"transport-{means or 'bus'}"
