"""The covering letter."""

import re

from travel.prose.trip import Trip
from travel.prose.voice import paragraphs, sentences

_TITLED = re.compile(r"(Frau|Herrn?|Mrs|Mr|Ms|Miss)\b\.?\s+(.+)", re.IGNORECASE)
_DEGREE = re.compile(r"(Prof|Dr)\b\.?", re.IGNORECASE)


def salutation(trip: Trip) -> str:
    """Gender is never guessed from a first name."""
    say, name = trip.say, " ".join((trip.auftrag.anfrage.kontakt.name or "").split())
    if not name:
        return say("[Dear Sir or Madam|Hello everyone],")
    if inverted := re.fullmatch(r"([\w-]+), ([\w-]+)", name):  # as address books write it
        name = f"{inverted[2]} {inverted[1]}"
    if titled := _TITLED.fullmatch(name):
        male = titled[1].casefold() in ("herr", "herrn", "mr")
        if male:
            return say("[Dear|Hello] Mr {name},", name=titled[2])
        return say("[Dear|Hello] Ms {name},", name=titled[2])
    words = [word for word in name.split() if not _DEGREE.fullmatch(word)]
    if say.informal and len(words) > 1 and words[0].replace("-", "").isalpha():
        name = words[0]
    return say("[Dear|Hello] {name},", name=name)


def opening(trip: Trip) -> str:
    say, vorgaben, unterkunft = trip.say, trip.auftrag.vorgaben, trip.auswahl.unterkunft
    if vorgaben.einleitung:
        return vorgaben.einleitung
    offer = say(
        "We are pleased to send you our offer for your trip {towards} {period}, for {group}.",
        towards=trip.towards,
        period=trip.period,
        group=trip.group,
    )
    if vorgaben.kurz:
        return sentences(say("Thank you for your enquiry."), offer, price(trip))
    stay = unterkunft and say(
        "For your stay we have chosen {house}, for {nights} {board}.",
        house=trip.house(unterkunft),
        nights=say.nights(trip.auftrag.naechte),
        board=trip.board(unterkunft),
    )
    journey = {
        "bahn": say("You will travel from {start} by rail.", start=trip.start),
        "bus": say("A coach will collect your group in {start}.", start=trip.start),
        "flug": say("You will travel by air."),
        "eigen": say("You will make your own way there and back."),
    }[trip.auswahl.transport.verkehrsmittel]
    return paragraphs(
        sentences(say("Thank you for your enquiry."), offer),
        sentences(journey, stay or None, _visits(trip)),
        price(trip),
    )


def closing(trip: Trip) -> str:
    say, vorgaben = trip.say, trip.auftrag.vorgaben
    usual = sentences(
        say("Our offer is non-binding and subject to availability."),
        say("We look forward to hearing from you.")
        if vorgaben.kurz
        else say(
            "If it suits you, just send us a short reply and we will see to the booking. If you"
            " would like anything changed, we will gladly adjust the trip."
        ),
    )
    return paragraphs(*vorgaben.zusatzsaetze, vorgaben.schluss or usual)


def price(trip: Trip) -> str:
    say, sums = trip.say, trip.auswahl.kalkulation
    singles = sums.einzelzimmer and sums.ez_zuschlag
    single = say("; a single room is {price} extra", price=sums.ez_zuschlag) if singles else ""
    price, basis = sums.preis_pro_person, trip.price_basis
    if sums.personen < trip.auftrag.personen:
        return say(
            "With {people}, the trip costs {price} {basis}{single}.",
            people=say.people(sums.personen),
            price=price,
            basis=basis,
            single=single,
        )
    return say("The trip costs {price} {basis}{single}.", price=price, basis=basis, single=single)


def _visits(trip: Trip) -> str | None:
    visits = trip.programme
    if not visits:
        return None
    if len(visits) > 3 or sum(map(len, visits)) > 160:
        return trip.say("We have planned your programme too; you will find it in the itinerary.")
    return trip.say("We have planned your programme too: {visits}.", visits=trip.say.series(visits))
