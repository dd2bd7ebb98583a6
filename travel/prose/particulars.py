"""The main features of the trip, which Art. 250 § 3 Nr. 1 EGBGB asks for before booking."""

from travel.model.labels import VERKEHRSMITTEL
from travel.model.options import Abgleich
from travel.prose.itinerary import route
from travel.prose.trip import Trip
from travel.prose.voice import capital, lines, sentences
from travel.vocabulary import label


def journey(trip: Trip) -> str:
    say, nights = trip.say, trip.auftrag.naechte
    length = say.stays(nights) if nights else say("with no overnight stay")
    return say(
        "{start} – {ziel} and back, {period}, {length}.",
        start=trip.start,
        ziel=trip.ziel,
        period=trip.period,
        length=length,
    )


def transport(trip: Trip) -> str:
    say, chosen = trip.say, trip.auswahl.transport
    if chosen.verkehrsmittel == "eigen":
        return say("Own transport. The journey is not part of our services.")
    means = capital(VERKEHRSMITTEL[chosen.verkehrsmittel](say.sprache))
    out, back = chosen.hinfahrt, chosen.rueckfahrt
    if out is None or back is None:
        caveat = say(
            "The times are still provisional; we will give you places and times before you book."
        )
    elif out.vorlaeufig or back.vorlaeufig:
        caveat = say("We will tell you the exact times before the trip.")
    else:
        caveat = say("The times follow the timetable and may change.")
    return lines(
        f"{means} ({chosen.name}).",
        say("Outward on {date}, {times}", date=out.ab.date(), times=route(say, out))
        if out
        else None,
        say("Return on {date}, {times}", date=back.ab.date(), times=route(say, back))
        if back
        else None,
        caveat,
    )


def lodging(trip: Trip) -> str | None:
    say, unterkunft = trip.say, trip.auswahl.unterkunft
    if unterkunft is None:
        return None
    kind = unterkunft.art and capital(label("art", unterkunft.art)(say.sprache))
    category, haus = trip.category(unterkunft), unterkunft.haus
    beds = (haus.belegung or 0) if haus else 0
    features = [label("merkmal", key)(say.sprache) for key in haus.merkmale] if haus else []
    return sentences(
        f"{trip.house(unterkunft)} ({kind})." if kind else f"{trip.house(unterkunft)}.",
        say("Category: {category}.", category=category)
        if category
        else say("No category is stated."),
        say("Rooms with up to {n} beds.", n=beds) if beds > 1 else None,
        say("Features: {features}.", features=", ".join(features)) if features else None,
    )


def meals(trip: Trip) -> str:
    say, unterkunft = trip.say, trip.auswahl.unterkunft
    return {
        "ohne": say("No meals are included."),
        "fruehstueck": say("The price includes breakfast after each night."),
        "halbpension": say("The price includes half board: breakfast and dinner for each night."),
        "vollpension": say(
            "The price includes full board: breakfast, lunch and dinner for each night."
        ),
    }[unterkunft.verpflegung if unterkunft else "ohne"]


def visits(trip: Trip) -> str:
    if not trip.programme:
        return trip.say("No visits or excursions are included in the price.")
    return trip.say(
        "Included in the price: {visits}. We will agree days and times with you.",
        visits=trip.say.series(trip.programme),
    )


def group(trip: Trip) -> str:
    return trip.say("You travel as a private group, planned for {group}.", group=trip.group)


def mobility(trip: Trip) -> str:
    """Only what the rates state is promised. Nobody has judged the trip as a whole."""
    say, anfrage, auswahl = trip.say, trip.auftrag.anfrage, trip.auswahl
    if not (anfrage.barrierefrei or anfrage.rollstuehle):
        return say(
            "The trip is not generally suitable for people with reduced mobility. Please ask "
            "us, and we will gladly check what is possible."
        )
    haus, bus = auswahl.unterkunft and auswahl.unterkunft.haus, auswahl.transport.bus
    seasons = [s for s in haus.saisons if s.covers(trip.auftrag.anreise)] if haus else []
    return sentences(
        say("Your group includes people with reduced mobility."),
        say("The accommodation has accessible rooms.")
        if any(s.barrierefreie_zimmer for s in seasons)
        else None,
        say.say_as("offer", "The coach has a wheelchair lift.") if bus and bus.hublift else None,
        say(
            "Before you book we will check with you whether every part of the trip is suitable;"
            " please tell us exactly what is needed."
        ),
    )


def wishes(trip: Trip) -> str | None:
    """What became of the customer's own wishes. Stored preferences are the operator's notes."""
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
