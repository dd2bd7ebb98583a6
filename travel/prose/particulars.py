"""The main features of the trip, which Art. 250 § 3 Nr. 1 EGBGB asks for before booking."""

from travel.model.labels import VERKEHRSMITTEL
from travel.model.options import Abgleich
from travel.prose.itinerary import route
from travel.prose.trip import Trip
from travel.prose.voice import capital, lines, sentences
from travel.vocabulary import label

_WISHES = {
    "met": ("erfuellt", "bestaetigt"),
    "open": ("offen",),
    "unmet": ("verfehlt", "verzichtet"),
}


def journey(trip: Trip) -> str:
    say, nights = trip.say, trip.auftrag.naechte
    length = say.count("stays", nights) if nights else say("about.no_night")
    return say("about.trip", start=trip.start, ziel=trip.ziel, period=trip.period, length=length)


def transport(trip: Trip) -> str:
    say, chosen = trip.say, trip.auswahl.transport
    if chosen.verkehrsmittel == "eigen":
        return say("about.own_transport")
    means = capital(VERKEHRSMITTEL[chosen.verkehrsmittel](say.sprache))
    out, back = chosen.hinfahrt, chosen.rueckfahrt
    if out is None or back is None:
        caveat = "about.times_open"
    else:
        caveat = "about.times_provisional" if out.vorlaeufig or back.vorlaeufig else "about.times"
    return lines(
        say("about.means", means=means, carrier=chosen.name),
        say("about.out", date=out.ab.date(), times=route(say, out)) if out else None,
        say("about.back", date=back.ab.date(), times=route(say, back)) if back else None,
        say(caveat),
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
        say("about.house", house=trip.house(unterkunft), kind=f" ({kind})" if kind else ""),
        say("about.category", category=category) if category else say("about.no_category"),
        say("about.rooms", n=beds) if beds > 1 else None,
        say("about.features", features=", ".join(features)) if features else None,
    )


def meals(trip: Trip) -> str:
    unterkunft = trip.auswahl.unterkunft
    return trip.say(f"about.meals_{unterkunft.verpflegung if unterkunft else 'ohne'}")


def visits(trip: Trip) -> str:
    if not trip.programme:
        return trip.say("about.no_visits")
    return trip.say("about.visits", visits=trip.say.series(trip.programme))


def group(trip: Trip) -> str:
    return trip.say("about.group", group=trip.group)


def mobility(trip: Trip) -> str:
    """Only what the rates state is promised. Nobody has judged the trip as a whole."""
    say, anfrage, auswahl = trip.say, trip.auftrag.anfrage, trip.auswahl
    if not (anfrage.barrierefrei or anfrage.rollstuehle):
        return say("about.mobility")
    haus, bus = auswahl.unterkunft and auswahl.unterkunft.haus, auswahl.transport.bus
    seasons = [s for s in haus.saisons if s.covers(trip.auftrag.anreise)] if haus else []
    return sentences(
        say("about.mobility_asked"),
        say("about.accessible_rooms") if any(s.barrierefreie_zimmer for s in seasons) else None,
        say("about.lift") if bus and bus.hublift else None,
        say("about.mobility_details"),
    )


def wishes(trip: Trip) -> str | None:
    """What became of the customer's own wishes. Stored preferences are the operator's notes."""
    own = [one for one in trip.auswahl.abgleich if one.anforderung.von == "anfrage"]
    parts = []
    for outcome, states in _WISHES.items():
        names = (_wish(trip, one) for one in own if one.stand in states)
        if listed := dict.fromkeys(filter(None, names)):
            parts.append(trip.say(f"about.wishes_{outcome}", wishes=trip.say.series(listed)))
    return sentences(*parts) or None


def _wish(trip: Trip, abgleich: Abgleich) -> str | None:
    say, wish = trip.say, abgleich.anforderung
    if wish.thema in ("verkehrsmittel", "verpflegung") and abgleich.stand == "erfuellt":
        return None  # these have sections of their own
    if wish.thema == "sonstiges" and abgleich.stand == "erfuellt":
        return None  # only the sights that it names are met, and they stand among the visits
    if wish.wert is None and not wish.muss and abgleich.stand == "verzichtet":
        return None  # the planner's way to strike a sentence that was taken for a wish
    if wish.wert is None:
        return say("word.quoted", words=wish.wortlaut.rstrip("."))
    words = label(wish.thema, wish.wert)(say.sprache)
    return say("about.without", thing=words) if wish.verneint else words
