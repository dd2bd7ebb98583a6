"""Puts the parts of an offer's text together."""

from collections.abc import Callable

from travel.model.brief import Auftrag
from travel.model.draft import Abschnitt, Angebotstext, Auswahl
from travel.prose import itinerary, letter, particulars, services, terms
from travel.prose.trip import Trip

_SECTIONS: dict[str, Callable[[Trip], str | None]] = {
    "muster": terms.sample,
    "verfuegbarkeit": terms.availability,
    "wuensche": particulars.wishes,
    "reise": particulars.journey,
    "transport": particulars.transport,
    "unterkunft": particulars.lodging,
    "verpflegung": particulars.meals,
    "programm": particulars.visits,
    "gruppengroesse": particulars.group,
    "mobilitaet": particulars.mobility,
    "preis": terms.price,
    "zahlung": terms.payment,
    "mindestgruppe": terms.minimum_group,
    "ruecktritt": terms.cancellation,
    "einreise": terms.formalities,
    "versicherung": terms.insurance,
    "pauschalreise": terms.package,
    "veranstalter": terms.operator,
}


def write(auftrag: Auftrag, auswahl: Auswahl) -> Angebotstext:
    """All that the customer reads, but the expiry date, which counts from the approval."""
    trip = Trip(auftrag, auswahl)
    say = trip.say
    return Angebotstext(
        titel=trip.title,
        anrede=letter.salutation(trip),
        einleitung=letter.opening(trip),
        schluss=letter.closing(trip),
        gruss=say("letter.regards"),
        tage=itinerary.days(trip),
        leistungen=services.included(trip),
        nicht_enthalten=services.excluded(trip),
        annahmen=tuple(annahme(say.sprache) for annahme in auswahl.annahmen),
        bedingungen=tuple(
            Abschnitt(id=name, titel=say(f"heading.{name}"), text=text)
            for name, section in _SECTIONS.items()
            if (text := section(trip))
        ),
    )
