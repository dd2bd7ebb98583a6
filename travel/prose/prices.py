"""The prices in sentences: by class, with the single supplement and the optional extras."""

from travel.model.labels import class_name
from travel.model.prices import Extra
from travel.model.trip import Leistung
from travel.prose.trip import Trip
from travel.prose.voice import lines, sentences


def in_the_letter(trip: Trip) -> str:
    say, sums = trip.say, trip.auswahl.kalkulation
    if trip.auftrag.anfrage.varianten:
        return say("The overview shows each variant with its price; please choose one.")
    price = f"{_amounts(trip)} {trip.price_basis}"
    if sums.einzelzimmer and sums.ez_zuschlag:
        price += say("; a single room is {price} extra", price=sums.ez_zuschlag)
    if sums.personen < trip.auftrag.personen:
        people = say.people(sums.personen)
        return say("With {people}, the trip costs {price}.", people=people, price=price)
    return say("The trip costs {price}.", price=price)


def in_the_terms(trip: Trip) -> str:
    say, sums = trip.say, trip.auswahl.kalkulation
    total = say(
        "The total price for {people} is {total} including taxes; the price per paying "
        "person is {price}.",
        total=sums.gesamtpreis,
        people=say.people(sums.personen),
        price=_amounts(trip),
    )
    supplement = say(
        "The single-room supplement is {price} for the whole stay.", price=sums.ez_zuschlag
    )
    offered = [
        f"{item.name}: {say.euros(extra.preis)} {extra_basis(trip, item, extra)}"
        for item, extra in extras(trip)
    ]
    return lines(
        sentences(
            total,
            supplement if sums.ez_zuschlag else None,
            say("It includes a single room for everyone.") if sums.alle_im_einzelzimmer else None,
            say("Extra costs may arise for what is listed under “Not included”."),
        ),
        say("Optional, and not in the total: {items}.", items="; ".join(offered))
        if offered
        else None,
    )


def extras(trip: Trip) -> list[tuple[Leistung, Extra]]:
    priced = {extra.posten.id: extra for extra in trip.auswahl.kalkulation.extras}
    return [(item, priced[item.id]) for item in trip.auswahl.programm if item.id in priced]


def extra_basis(trip: Trip, item: Leistung, extra: Extra) -> str:
    """What is bought for the group is dearer for each if fewer take part."""
    if item.je == "person":
        return trip.say("per person")
    return trip.say("per person, with {people}", people=trip.say.people(extra.personen))


def _amounts(trip: Trip) -> str:
    say, sums = trip.say, trip.auswahl.kalkulation
    if len(sums.preise) < 2:
        return say.euros(sums.preis_pro_person)
    return say.series(
        f"{say.euros(one.preis)} ({say.spell(class_name(one.klasse))})" for one in sums.preise
    )
