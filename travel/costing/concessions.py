"""Small changes to a request that might remove an obstacle, the smallest of each kind first."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from travel.catalog.rates import Katalog
from travel.costing.concession import Concession
from travel.costing.price_concessions import higher_limits, other_items, own_lines
from travel.costing.weighing import Blocked
from travel.messages import say
from travel.model.brief import Auftrag, Quartier
from travel.model.directives import Klaerung
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named
from travel.model.sources import Rates
from travel.model.values import Verkehrsmittel, Verpflegung
from travel.places import straight_km
from travel.purchase.stay import beds, nights_of, single_rooms, stay_in

MOST_WAIVERS = 3
WEEKS_AWAY = (1, -1, 2, -2, 4, -4, 8, -8)
OVERLAND_KM = 900
"""As the crow flies. Further than this, going by land instead of flying is another trip."""
_NEAREST_BOARD: dict[Verpflegung, tuple[Verpflegung, ...]] = {
    "vollpension": ("halbpension", "fruehstueck"),
    "halbpension": ("fruehstueck", "vollpension"),
    "fruehstueck": ("ohne",),
    "ohne": (),
}
_FROM_THE_CATALOGUE: tuple[Verkehrsmittel, ...] = ("bahn", "bus")


async def concessions(auftrag: Auftrag, state: Blocked, rates: Rates) -> list[Concession]:
    """Where the request contradicts itself, only a person can say what is meant."""
    if auftrag.hindernisse:
        return []
    if any(obstacle.kennung == "programm" for obstacle in state.obstacles):
        return list(other_items(auftrag, state))
    number = next((one.nummer for one in state.obstacles if one.nummer), 1)
    stay = auftrag.quartiere[number - 1] if auftrag.quartiere else None
    katalog = await rates.extract(auftrag.start, stay.ort if stay else auftrag.ziel)
    return list(_concessions(auftrag, state, stay, katalog))


def _concessions(
    auftrag: Auftrag, state: Blocked, stay: Quartier | None, katalog: Katalog
) -> Iterator[Concession]:
    """`stay` is the first that has no house, and `katalog` its town's."""
    blocked = {obstacle.kennung for obstacle in state.obstacles}
    too_dear = state.nearest is not None
    yield from own_lines(auftrag, state)
    if too_dear or "verpflegung" in blocked:
        yield from _other_board(auftrag)
    if stay and blocked & {"einzelzimmer", "personen", "fahrerzimmer"}:
        yield from _fewer(auftrag, stay, katalog, blocked)
    yield from higher_limits(auftrag, state)
    yield from _directives(auftrag)
    yield from other_items(auftrag, state)
    yield from islice(_waivers(auftrag, blocked, too_dear), MOST_WAIVERS)
    if too_dear or not blocked <= {"anreise", "personen", "einzelzimmer", "verpflegung", "haus"}:
        yield from _other_means(auftrag)
    if "katalog" in blocked and auftrag.naechte and auftrag.anfrage.verkehrsmittel != "flug":
        own = _replacing(auftrag, "verkehrsmittel", "eigen")
        yield Concession("eigen", VERKEHRSMITTEL["eigen"], own)
    if stay and not too_dear:
        yield from _other_town(auftrag, stay, katalog)
    if too_dear or "anreise" in blocked:
        yield from _other_dates(auftrag, WEEKS_AWAY if "anreise" in blocked else WEEKS_AWAY[:2])


def _other_board(auftrag: Auftrag) -> Iterator[Concession]:
    if old := auftrag.anfrage.verpflegung:
        for new in _NEAREST_BOARD[old]:
            text = say("{new} instead of {old}", new=VERPFLEGUNG[new], old=VERPFLEGUNG[old])
            yield Concession("verpflegung", text, _replacing(auftrag, "verpflegung", new))


def _other_means(auftrag: Auftrag) -> Iterator[Concession]:
    old = auftrag.anfrage.verkehrsmittel
    if old == "flug" and straight_km(auftrag.start, auftrag.ziel) > OVERLAND_KM:
        return
    if old and old != "eigen":
        for new in _FROM_THE_CATALOGUE:
            if new != old:
                text = say(
                    "{new} instead of {old}", new=VERKEHRSMITTEL[new], old=VERKEHRSMITTEL[old]
                )
                yield Concession(new, text, _replacing(auftrag, "verkehrsmittel", new))


def _other_town(auftrag: Auftrag, stay: Quartier, katalog: Katalog) -> Iterator[Concession]:
    number, stations = auftrag.quartiere.index(stay), auftrag.anfrage.stationen
    for town in katalog.nachbarorte:
        km = round(straight_km(stay.ort, town))
        text = say("{new} instead of {old}, {km} km away", new=town, old=stay.ort, km=km)
        fields: dict[str, object] = {"ziel": town.name, "ziel_punkt": town}
        if number:
            moved = stations[number].model_copy(update={"ort": town.name, "punkt": town})
            fields = {"stationen": (*stations[:number], moved, *stations[number + 1 :])}
        yield Concession(f"ziel {number}", text, fields)


def _replacing(auftrag: Auftrag, thema: str, wert: str) -> dict[str, object]:
    others = tuple(d for d in auftrag.anfrage.anforderungen if d.thema != thema or d.verneint)
    return {thema: wert, "anforderungen": others}


def _fewer(
    auftrag: Auftrag, quartier: Quartier, katalog: Katalog, blocked: set[str]
) -> Iterator[Concession]:
    nights, anfrage = nights_of(quartier), auftrag.anfrage
    stays = [stay for haus in katalog.haeuser if (stay := stay_in(haus, nights))]
    asked = anfrage.einzelzimmer or 0
    if blocked & {"einzelzimmer", "fahrerzimmer"}:
        rooms = {single_rooms(stay) for stay in stays if beds(stay) >= auftrag.personen}
        most = max((count for count in rooms if count < asked), default=asked - 1)
        for count in sorted({max(most - spared, 0) for spared in (0, 1, 2, most)}, reverse=True):
            if count < asked:
                text = say("{n} instead of {old} single rooms", n=count, old=asked)
                yield Concession("einzelzimmer", text, {"einzelzimmer": count})
    if "personen" in blocked:
        # Half a group is another trip, not a small change.
        sizes = {n for n in map(beds, stays) if auftrag.personen / 2 < n < auftrag.personen}
        for heads in sorted(sizes, reverse=True)[:2]:
            text = say("{n} instead of {old} travellers", n=heads, old=auftrag.personen)
            yield Concession("personen", text, {"personen": heads, "personen_min": None})


def _directives(auftrag: Auftrag) -> Iterator[Concession]:
    vorgaben = auftrag.vorgaben
    if vorgaben.haus or vorgaben.haeuser or vorgaben.ohne_haeuser:
        text = say("a free choice of house")
        yield Concession("haus", text, vorgaben={"haus": None, "haeuser": (), "ohne_haeuser": ()})
    if vorgaben.befoerderer or vorgaben.ohne_befoerderer:
        text = say("a free choice of carrier")
        yield Concession(
            "befoerderer", text, vorgaben={"befoerderer": None, "ohne_befoerderer": ()}
        )
    if vorgaben.zweiter_fahrer:
        text = say("no second driver")
        yield Concession("zweiter_fahrer", text, vorgaben={"zweiter_fahrer": False})


def _waivers(auftrag: Auftrag, blocked: set[str], too_dear: bool) -> Iterator[Concession]:
    for demand in auftrag.anforderungen:
        # Accessibility is never offered up to save money.
        saves = too_dear and demand.thema in ("art", "kategorie", "programm")
        shuts_out = demand.thema == "verkehrsmittel" and demand.verneint
        if demand.muss and (demand.kennung in blocked or saves or shuts_out):
            word = Klaerung(kennung=demand.kennung, stand="verzichtet", person="")
            text = say("waiving “{what}”", what=named(demand))
            yield Concession(
                demand.kennung, text, vorgaben={"klaerungen": (*auftrag.vorgaben.klaerungen, word)}
            )


def _other_dates(auftrag: Auftrag, weeks_away: tuple[int, ...]) -> Iterator[Concession]:
    von, bis, day = auftrag.anreise, auftrag.abreise, timedelta(1)
    if auftrag.naechte > 1 and len(auftrag.quartiere) == 1:
        text = say("one night less, until {day}", day=bis - day)
        yield Concession("dauer", text, {"abreise": bis - day})
        text = say("one night less, from {day}", day=von + day)
        yield Concession("dauer", text, {"anreise": von + day})
    for shift in (timedelta(weeks=weeks) for weeks in weeks_away if auftrag.naechte):
        if von + shift > auftrag.heute:
            text = say("travelling {von} to {bis}", von=von + shift, bis=bis + shift)
            yield Concession("termin", text, {"anreise": von + shift, "abreise": bis + shift})
