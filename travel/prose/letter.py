"""The covering letter."""

import re
from collections.abc import Iterator

from travel.prose import prices, programme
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
    say, vorgaben = trip.say, trip.auftrag.vorgaben
    if vorgaben.einleitung:
        return vorgaben.einleitung
    thanks, price = say("Thank you for your enquiry."), prices.in_the_letter(trip)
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
    if farewell is None and vorgaben.kurz:
        farewell = say("We look forward to hearing from you.")
    elif farewell is None:
        farewell = say(
            "If it suits you, just send us a short reply and we will see to the booking. If you"
            " would like anything changed, we will gladly adjust the trip."
        )
    usual = sentences(say("Our offer is non-binding and subject to availability."), farewell)
    return paragraphs(*_answers(trip), *vorgaben.zusatzsaetze, vorgaben.schluss or usual)


def _answers(trip: Trip) -> Iterator[str]:
    """The planner's answers, each after the customer's own words if there are any."""
    asked = {
        one.kennung: one.wortlaut for one in trip.auftrag.anforderungen if one.von == "anfrage"
    }
    for kennung, answer in trip.answers.items():
        if words := asked.get(kennung):
            yield trip.say("You wrote: “{words}” – {answer}", words=words, answer=answer)
        else:
            yield answer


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
