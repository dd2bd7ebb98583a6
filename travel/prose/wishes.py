"""What became of the customer's own wishes. Stored preferences are the operator's notes."""

from travel.model.options import Abgleich
from travel.prose.trip import Trip
from travel.prose.voice import sentences
from travel.vocabulary import label


def wishes(trip: Trip) -> str | None:
    own = [one for one in trip.auswahl.abgleich if one.anforderung.von == "anfrage"]

    def listed(*states: str) -> str:
        names = dict.fromkeys(
            filter(None, (_wish(trip, one) for one in own if one.stand in states))
        )
        return trip.say.series(names) if names else ""

    met, undecided = listed("erfuellt", "bestaetigt"), listed("offen")
    unmet = listed("verfehlt", "verzichtet")
    return (
        sentences(
            met and trip.say("We have provided for: {wishes}.", wishes=met),
            undecided and trip.say("Still to be settled: {wishes}.", wishes=undecided),
            unmet and trip.say("Not met by this offer: {wishes}.", wishes=unmet),
        )
        or None
    )


def _wish(trip: Trip, abgleich: Abgleich) -> str | None:
    say, wish = trip.say, abgleich.anforderung
    if wish.kennung in trip.answers:
        return None  # the letter answers it, and the answer may be no
    if wish.thema in ("verkehrsmittel", "verpflegung") and abgleich.stand == "erfuellt":
        return None  # these have sections of their own
    if wish.thema == "sonstiges" and abgleich.stand == "erfuellt":
        return None  # only the sights that it names are met, and they stand among the visits
    if wish.wert is None and not wish.muss and abgleich.stand == "verzichtet":
        return None  # the planner's way to strike a sentence that was taken for a wish
    if wish.wert is None:
        return say("“{words}”", words=wish.wortlaut.rstrip("."))
    words = label(wish.thema, wish.wert)(say.sprache)
    return say("no {thing}", thing=words) if wish.verneint else words
