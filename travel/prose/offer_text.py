"""Puts the parts of an offer's text together."""

from travel.model.brief import Auftrag
from travel.model.draft import Abschnitt, Angebotstext, Auswahl
from travel.prose import itinerary, letter, particulars, prices, services, terms, wishes
from travel.prose.trip import Trip


def write(auftrag: Auftrag, auswahl: Auswahl) -> Angebotstext:
    """All that the customer reads, but the expiry date, which counts from the approval."""
    trip = Trip(auftrag, auswahl)
    say = trip.say
    return Angebotstext(
        titel=trip.title,
        anrede=letter.salutation(trip),
        einleitung=letter.opening(trip),
        schluss=letter.closing(trip),
        gruss=say("[Kind regards|Best wishes]"),
        tage=itinerary.days(trip),
        leistungen=services.included(trip),
        nicht_enthalten=services.excluded(trip),
        annahmen=tuple(annahme(say.sprache) for annahme in auswahl.annahmen),
        bedingungen=_sections(trip),
    )


def _sections(trip: Trip) -> tuple[Abschnitt, ...]:
    say = trip.say
    sections = (
        ("muster", say("Sample offer"), terms.sample(trip)),
        ("verfuegbarkeit", say("Availability"), terms.availability(trip)),
        ("wuensche", say.say_as("terms", "Your wishes"), wishes.wishes(trip)),
        ("reise", say("Destination and length"), particulars.journey(trip)),
        ("transport", say.say_as("terms", "Transport"), particulars.transport(trip)),
        ("unterkunft", say("Accommodation"), particulars.lodging(trip)),
        ("verpflegung", say.say_as("terms", "Meals"), particulars.meals(trip)),
        ("programm", say("Visits and excursions"), particulars.visits(trip)),
        ("gruppengroesse", say("Group size"), particulars.group(trip)),
        ("mobilitaet", say("Reduced mobility"), particulars.mobility(trip)),
        ("preis", say.say_as("terms", "Price"), prices.in_the_terms(trip)),
        ("zahlung", say("Deposit and balance"), terms.payment(trip)),
        ("mindestgruppe", say("Minimum group size"), terms.minimum_group(trip)),
        ("ruecktritt", say("Cancelling before departure"), terms.cancellation(trip)),
        ("einreise", say("Passport, visa and health"), terms.formalities(trip)),
        ("versicherung", say("Insurance"), terms.insurance(trip)),
        ("pauschalreise", say("Package travel law"), terms.package(trip)),
        ("veranstalter", say("Tour operator"), terms.operator(trip)),
    )
    return tuple(
        Abschnitt(id=name, titel=title, text=text) for name, title, text in sections if text
    )
