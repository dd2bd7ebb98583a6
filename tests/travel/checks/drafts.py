"""Sound drafts, and ways to spoil them."""

import asyncio
from datetime import date
from functools import cache

from pydantic import BaseModel

from tests.travel import trips
from travel.checks import check
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf
from travel.prose import write

RATES = trips.katalog(
    haeuser=(
        trips.haus(
            "Haus Elbblick",
            *(s.model_copy(update={"barrierefreie_zimmer": 2}) for s in trips.elbblick().saisons),
            art="hotel",
            kategorie="3 Sterne",
            merkmale=("sauna",),
        ),
        trips.haus("Villa Abendrot", preis=90, art="hotel", barrierefreie_zimmer=2),
    ),
    busse=(trips.bus(hublift=True, rollstuhlplaetze=2),),
)
_MUSTS = (
    trips.muss("merkmal", "sauna"),
    trips.muss("kategorie", "3"),
    trips.muss("art", "hotel"),
    trips.muss("programm", "stadtfuehrung"),
)
_FLIGHT = trips.anfrage(nach=trips.TUNIS, verkehrsmittel="flug")
_QUOTES = (
    trips.eingeholt(_FLIGHT, "transport", 250, anbieter="Luftlinie", ausserhalb_eu=40),
    trips.eingeholt(_FLIGHT, "unterkunft", 300, verpflegung="halbpension", ez_zuschlag=60),
)
_TRIPS = {
    "own": (trips.anfrage(), None),
    "english": (trips.anfrage(sprache="en"), None),
    "coach": (
        trips.anfrage(verkehrsmittel="bus", anforderungen=(trips.wunsch("programm", "ausflug"),)),
        None,
    ),
    "musts": (trips.anfrage(verkehrsmittel="bus", anforderungen=_MUSTS, rollstuehle=2), None),
    "rail": (trips.anfrage(verkehrsmittel="bahn"), None),
    "day": (trips.anfrage(verkehrsmittel="bus", abreise=date(2027, 4, 29)), None),
    "flight": (_FLIGHT, Vorgaben(angebote=_QUOTES)),
}
NAMES = tuple(_TRIPS)


def draft_of(request=None, vorgaben=None, rates=RATES, roads=None):
    auftrag, auswahl = asyncio.run(trips.trip(request, rates, vorgaben, roads=roads))
    return Entwurf(**dict(auswahl), auftrag=auftrag, text=write(auftrag, auswahl))


@cache
def sound(name):
    request, vorgaben = _TRIPS[name]
    rates = RATES if name != "flight" else RATES.model_copy(update={"haeuser": ()})
    return draft_of(request, vorgaben, rates)


def changed(value, path, new):
    """A copy with the part at a path such as "kalkulation.posten.0.betrag" replaced.

    `new` may be a function of the old part. In a tuple, a step is an index or an item's id.
    """
    if not path:
        return new(value) if callable(new) else new
    step, _, rest = path.partition(".")
    if isinstance(value, BaseModel):
        return value.model_copy(update={step: changed(getattr(value, step), rest, new)})
    at = int(step) if step.isdigit() else [item.id for item in value].index(step)
    return (*value[:at], changed(value[at], rest, new), *value[at + 1 :])


def findings(entwurf, regel=None):
    found = check(entwurf.auftrag, entwurf, entwurf.text)
    return [befund for befund in found if regel in (None, befund.regel)]


def blocking(entwurf):
    return [befund for befund in findings(entwurf) if befund.blockiert]


def plus(more):
    return lambda old: old + more


def swap(old, new):
    return lambda words: words.replace(old, new)


def without(prefix):
    return lambda items: tuple(item for item in items if not item.id.startswith(prefix))
