"""Turns a request, the planner's directives and the stored preferences into the agents' brief."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import get_args

from travel.briefing.classes import priced_classes
from travel.briefing.contradictions import contradictions
from travel.briefing.stays import stays_of
from travel.briefing.variants import as_directives, as_request
from travel.messages import BadInput, Text, say, say_as
from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named
from travel.model.preference import Vorliebe
from travel.model.quotes import Lieferantenangebot
from travel.model.request import Anforderung, Anfrage, Thema
from travel.model.tour_operator import Veranstalter
from travel.model.values import Verkehrsmittel
from travel.places import resolve_place
from travel.vocabulary import key_of, kinds_for, label
from travel.vocabulary.lexicon import fold

MOST_NIGHTS = 365
MOST_HEADS = 10_000
MEANS: tuple[Verkehrsmittel, ...] = get_args(Verkehrsmittel)
_OF_A_STAY = ("verpflegung", "art", "kategorie", "merkmal")
_CARRIAGE = {"bahn", "bus", "bus:tage", "transport", "transport:angebot"}
_ACCESSIBILITY = ("barrierefrei", "hublift")


def brief(
    anfrage: Anfrage,
    vorgaben: Vorgaben,
    vorlieben: Mapping[str, Vorliebe],
    veranstalter: Veranstalter,
    heute: date,
) -> Auftrag:
    """`vorlieben` are keyed by their id. The request must be free of open questions."""
    stored = [wish for key in sorted(vorlieben) for wish in _as_wishes(key, vorlieben[key])]
    return _brief(anfrage, vorgaben, stored, veranstalter, heute)


def rebrief(auftrag: Auftrag, anfrage: Anfrage, vorgaben: Vorgaben) -> Auftrag:
    """The brief that the same customer would get for another request."""
    stored = [a for a in auftrag.anforderungen + auftrag.ausgesetzt if a.von == "vorliebe"]
    changed = _brief(anfrage, vorgaben, stored, auftrag.veranstalter, auftrag.heute)
    return changed.model_copy(update={"variante": auftrag.variante})


def variant_briefs(auftrag: Auftrag) -> tuple[Auftrag, ...]:
    """The briefs of the further variants."""
    anfrage, vorgaben = auftrag.anfrage, auftrag.vorgaben
    return tuple(
        rebrief(
            auftrag.model_copy(update={"variante": variant.name}),
            as_request(anfrage, variant),
            as_directives(anfrage, vorgaben, variant),
        )
        for variant in (() if auftrag.hindernisse else anfrage.varianten)
    )


def quoted_means(quote: Lieferantenangebot, anfrage: Anfrage) -> Verkehrsmittel:
    """A quote that names no means of transport answers the enquiry, which named one."""
    described = key_of("verkehrsmittel", quote.beschreibung)
    by_description = next((means for means in MEANS if means == described), None)
    return quote.verkehrsmittel or anfrage.verkehrsmittel or by_description or "bus"


def _brief(
    anfrage: Anfrage,
    vorgaben: Vorgaben,
    stored: list[Anforderung],
    veranstalter: Veranstalter,
    heute: date,
) -> Auftrag:
    anreise, abreise, personen = anfrage.anreise, anfrage.abreise, anfrage.personen
    if not (anfrage.start_ort and anfrage.ziel and anreise and abreise and personen):
        raise BadInput(
            say("Origin, destination, dates or head count are missing. Complete the request.")
        )
    if not (0 <= (abreise - anreise).days <= MOST_NIGHTS and 0 < personen <= MOST_HEADS):
        raise BadInput(
            say(
                "A trip has 0 to {most_nights} nights and 1 to {most_heads} travellers. Check "
                "the dates and the head count.",
                most_nights=MOST_NIGHTS,
                most_heads=MOST_HEADS,
            )
        )
    ziel = anfrage.ziel_punkt or resolve_place(anfrage.ziel)
    stays = tuple(stays_of(anfrage, vorgaben, ziel, anreise, abreise))
    overnight = not all(stay.ohne_haus for stay in stays)
    carried = _CARRIAGE.isdisjoint(vorgaben.ohne_posten)
    asked = _once_each([*_from_fields(anfrage, overnight), *anfrage.anforderungen])
    if not carried:
        asked, stored = (
            [d for d in said if d.thema != "verkehrsmittel"] for said in (asked, stored)
        )
    stored = [wish for wish in stored if overnight or wish.thema not in _OF_A_STAY]
    suspended = [wish for wish in stored if _is_suspended(wish, asked)]
    demands = asked + [wish for wish in stored if wish not in suspended]
    if overnight:
        demands += _suitable_kind(anfrage, demands)
    lower = max(1, min(anfrage.personen_min or personen, personen))
    return Auftrag(
        anfrage=anfrage,
        vorgaben=vorgaben,
        veranstalter=veranstalter,
        heute=heute,
        start=anfrage.start_punkt or resolve_place(anfrage.start_ort),
        ziel=stays[0].ort if stays else ziel,
        anreise=anreise,
        abreise=abreise,
        personen=personen,
        personen_preis=lower,
        quartiere=stays,
        klassen=priced_classes(anfrage, vorgaben),
        abfahrt=vorgaben.abfahrt_ab or anfrage.abfahrt,
        rueckfahrt=vorgaben.rueckfahrt_ab or anfrage.rueckfahrt,
        zustiege=tuple(dict.fromkeys((*anfrage.zustiege, *vorgaben.zustiege))),
        hindernisse=tuple(contradictions(anfrage)),
        verkehrsmittel=_admissible(anfrage, vorgaben, demands) if carried else ("eigen",),
        anforderungen=tuple(demands),
        ausgesetzt=tuple(suspended),
        annahmen=tuple(_assumptions(anfrage, lower, personen)),
    )


def _as_wishes(key: str, vorliebe: Vorliebe) -> list[Anforderung]:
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
    for stop in unplanned_stops(anfrage):
        yield Anforderung(thema="sonstiges", muss=True, wortlaut=stop)


def unplanned_stops(anfrage: Anfrage) -> list[str]:
    """The further stops that the mail names and that no stay has taken up."""
    planned = [fold(stay.ort) for stay in anfrage.stationen[1:]]
    return [stop for stop in anfrage.weitere_ziele if not any(t in fold(stop) for t in planned)]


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


def _admissible(
    anfrage: Anfrage, vorgaben: Vorgaben, demands: list[Anforderung]
) -> tuple[Verkehrsmittel, ...]:
    if anfrage.verkehrsmittel:
        return (anfrage.verkehrsmittel,)
    waived = {word.kennung for word in vorgaben.klaerungen if word.stand == "verzichtet"}
    said = [d for d in demands if d.thema == "verkehrsmittel" and d.kennung not in waived]
    quotes = (entry.angebot for entry in vorgaben.angebote)
    wanted = {d.wert for d in said if d.muss and not d.verneint} or {
        "bahn",
        "bus",
        *(d.wert for d in said if not d.verneint),
        *(quoted_means(quote, anfrage) for quote in quotes if quote.art == "transport"),
    }
    excluded = {d.wert for d in said if d.muss and d.verneint}
    allowed = [means for means in MEANS if means not in excluded]
    return tuple([means for means in allowed if means in wanted] or allowed[:1] or MEANS[:1])


def _assumptions(anfrage: Anfrage, lower: int, upper: int) -> Iterator[Text]:
    if lower < upper:
        yield say(
            "The price holds from {lower} travellers; the trip is planned for up to {upper}.",
            lower=lower,
            upper=upper,
        )
    values = anfrage.model_dump(include=set(_ASSUMABLE))
    for field in anfrage.angenommen:
        if (value := values.get(field)) is not None:
            yield say(
                "Assumed for now: {what} {value}.",
                what=_ASSUMABLE[field],
                value=_KEYS.get(value, value),
            )


_KEYS: dict[object, Text] = dict([*VERPFLEGUNG.items(), *VERKEHRSMITTEL.items()])
_ASSUMABLE = {
    "start_ort": say_as("assumed", "departure from"),
    "ziel": say_as("assumed", "destination"),
    "anreise": say_as("assumed", "arrival on"),
    "abreise": say_as("assumed", "return on"),
    "personen": say_as("assumed", "head count"),
    "einzelzimmer": say_as("assumed", "number of single rooms"),
    "budget_pro_person": say_as("assumed", "budget per person"),
    "verpflegung": say_as("assumed", "board"),
    "verkehrsmittel": say_as("assumed", "travel by"),
}
