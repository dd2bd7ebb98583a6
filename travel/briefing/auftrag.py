"""Turns a request, the planner's directives and the stored preferences into the agents' brief."""

from collections.abc import Mapping
from datetime import date

from travel.briefing.assumptions import assumptions
from travel.briefing.classes import priced_classes
from travel.briefing.contradictions import contradictions
from travel.briefing.demands import as_wishes, demands_of
from travel.briefing.means import admissible
from travel.briefing.stays import stays_of
from travel.briefing.variants import as_directives, as_request
from travel.messages import BadInput, say
from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben
from travel.model.preference import Vorliebe
from travel.model.request import Anforderung, Anfrage
from travel.model.tour_operator import Veranstalter
from travel.places import resolve_place

MOST_NIGHTS = 365
MOST_HEADS = 10_000


def brief(
    anfrage: Anfrage,
    vorgaben: Vorgaben,
    vorlieben: Mapping[str, Vorliebe],
    veranstalter: Veranstalter,
    heute: date,
) -> Auftrag:
    """`vorlieben` are keyed by their id. The request must be free of open questions."""
    stored = [wish for key in sorted(vorlieben) for wish in as_wishes(key, vorlieben[key])]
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
    demands, suspended = demands_of(anfrage, vorgaben, stored, overnight=overnight)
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
        verkehrsmittel=admissible(anfrage, vorgaben, demands),
        anforderungen=tuple(demands),
        ausgesetzt=tuple(suspended),
        annahmen=tuple(assumptions(anfrage, lower, personen)),
    )
