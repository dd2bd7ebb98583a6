"""The covering letter."""

import re

from travel.model.directives import IN_THE_OPENING
from travel.model.tour_operator import Standardtexte
from travel.prose import addressing, prices, programme, wishes
from travel.prose.trip import Trip
from travel.prose.voice import paragraphs, sentences
from travel.signature import person_of


def salutation(trip: Trip) -> str:
    """From the mail alone. The customer's record, which no agent sees, may know better."""
    person = person_of(trip.auftrag.anfrage.kontakt.name or "")
    return trip.auftrag.vorgaben.briefanrede or addressing.salutation(trip.say, person)


def standard_texts(trip: Trip) -> Standardtexte:
    return trip.auftrag.veranstalter.texts(trip.say.sprache)


def facts(trip: Trip) -> dict[str, str]:
    """What the placeholders of a planner's opening stand for."""
    return {
        "reise": sentences(_journey(trip), _stays(trip), _visits(trip)),
        "preis": prices.in_the_letter(trip),
        "zeitraum": trip.period,
        "gruppe": trip.group,
        "ziel": trip.to(trip.stops),
    }


def opening(trip: Trip) -> str:
    say, vorgaben = trip.say, trip.auftrag.vorgaben
    if vorgaben.einleitung:
        return re.sub(IN_THE_OPENING, lambda found: facts(trip)[found[1]], vorgaben.einleitung)
    thanks = standard_texts(trip).einleitung or say("Thank you for your enquiry.")
    price = prices.in_the_letter(trip)
    if trip.auftrag.anfrage.varianten:
        choice = say(
            "We are pleased to send you our offer with several variants, for {group}.",
            group=trip.group,
        )
        return sentences(thanks, choice, price)
    offer = say(
        "We are pleased to send you our offer for your trip {towards} {period}, for {group}.",
        towards=trip.to(trip.stops),
        period=trip.period,
        group=trip.group,
    )
    if vorgaben.kurz:
        return sentences(thanks, offer, price)
    return paragraphs(
        sentences(thanks, offer), sentences(_journey(trip), _stays(trip), _visits(trip)), price
    )


def closing(trip: Trip, farewell: str | None = None) -> str:
    """`farewell` is another author's last words."""
    say, vorgaben = trip.say, trip.auftrag.vorgaben
    farewell = standard_texts(trip).schluss or farewell
    if farewell is None and vorgaben.kurz:
        farewell = say("We look forward to hearing from you.")
    elif farewell is None:
        farewell = say(
            "If it suits you, just send us a short reply and we will see to the booking. If you"
            " would like anything changed, we will gladly adjust the trip."
        )
    usual = sentences(say("Our offer is non-binding and subject to availability."), farewell)
    return paragraphs(*wishes.answers(trip), *vorgaben.zusatzsaetze, vorgaben.schluss or usual)


def _journey(trip: Trip) -> str:
    say = trip.say
    return {
        "bahn": say("You will travel from {start} by rail.", start=trip.start),
        "bus": say("A coach will collect your group in {start}.", start=trip.start),
        "flug": say("You will travel by air."),
        "eigen": say("You will make your own way there and back."),
    }[trip.auswahl.transport.verkehrsmittel]


def _stays(trip: Trip) -> str | None:
    say = trip.say
    match trip.houses:
        case []:
            return None
        case [(stay, unterkunft)]:
            return say(
                "For your stay we have chosen {house}, for {nights} {board}.",
                house=trip.house(stay, unterkunft),
                nights=say.nights(stay.naechte),
                board=trip.board(unterkunft),
            )
    towns = (f"{say.place(stay.punkt)} ({say.nights(stay.naechte)})" for stay, _ in trip.houses)
    return say("We have chosen accommodation for each stop: {towns}.", towns=say.series(towns))


def _visits(trip: Trip) -> str | None:
    visits = programme.included(trip)
    if not visits:
        return None
    if len(visits) > 3 or sum(map(len, visits)) > 160:
        return trip.say("We have planned your programme too; you will find it in the itinerary.")
    return trip.say("We have planned your programme too: {visits}.", visits=trip.say.series(visits))
