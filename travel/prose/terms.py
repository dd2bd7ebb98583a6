"""Price, payment, withdrawal and formalities: Art. 250 § 3 Nr. 2 to 8 EGBGB."""

from travel.places.geography import in_eu
from travel.prose.trip import Trip


def sample(trip: Trip) -> str | None:
    return (
        trip.say(
            "This offer is a sample: the suppliers and their prices are invented, and the trip "
            "cannot be booked as shown."
        )
        if trip.auswahl.muster
        else None
    )


def availability(trip: Trip) -> str:
    return trip.say(
        "The offer is non-binding and subject to availability. The trip becomes binding "
        "only with our booking confirmation."
    )


def payment(trip: Trip) -> str:
    say, terms = trip.say, trip.auswahl.konditionen
    when = (
        say("the booking confirmation and the insolvency protection certificate")
        if terms.pauschalreise
        else say("the booking confirmation")
    )
    if terms.restzahlung_am <= trip.auftrag.heute or terms.anzahlung_prozent == 100:
        return say(
            "Deposit and balance fall due together: the total price is payable once you have "
            "{when}.",
            when=when,
        )
    if not terms.anzahlung:
        return say(
            "No deposit is needed. The whole balance is due on {date}, but not before you have "
            "{when}.",
            date=terms.restzahlung_am,
            when=when,
        )
    return say(
        "A deposit of {share} of the total price, that is {deposit}, is due once you have "
        "{when}. The balance is due on {date}.",
        when=when,
        share=say.percent(terms.anzahlung_prozent),
        deposit=terms.anzahlung,
        date=terms.restzahlung_am,
    )


def minimum_group(trip: Trip) -> str:
    say, terms = trip.say, trip.auswahl.konditionen
    people = say.people(terms.mindestgruppe)
    if terms.absage_bis >= trip.auftrag.heute:
        return say(
            "The minimum group size is {people}. If it is not reached, we may withdraw from the"
            " contract until {date}, and will then refund your payments in full.",
            people=people,
            date=terms.absage_bis,
        )
    return say(
        "The minimum group size is {people}. Our deadline for withdrawing because too few "
        "travel ended on {date}.",
        people=people,
        date=terms.absage_bis,
    )


def cancellation(trip: Trip) -> str:
    """The scale follows the first line, a step a line, as "period: share"."""
    say = trip.say
    steps = sorted(trip.auswahl.konditionen.storno, key=lambda step: -step.ab_tage)
    if not steps:
        return say("You may cancel at any time before departure against a reasonable fee.")
    lines, above = (
        [
            say(
                "You may cancel at any time before departure against a fee, which is this share of "
                "the price:"
            )
        ],
        None,
    )
    for step in steps:
        days, share = say.plural("{n} day", "{n} days", step.ab_tage), say.percent(step.prozent)
        if step.ab_tage:
            lines.append(say("{days} or more before departure: {share}", days=days, share=share))
        elif above:
            lines.append(say("after that: {share}", share=share))
        else:
            lines.append(say("up to departure: {share}", share=share))
        above = step
    return "\n".join(lines)


def formalities(trip: Trip) -> str:
    ways = trip.auswahl.transport.etappen
    places = [trip.auftrag.start, *trip.stops, *(item.punkt for item in trip.auswahl.programm)]
    places += [leg.nach_punkt for leg in ways if leg.nach_punkt]
    if len({place.land for place in places}) == 1:
        return trip.say(
            "The trip does not go abroad, so it needs no visa or health certificate. Please "
            "carry an identity card or passport."
        )
    if all(map(in_eu, places)):
        return trip.say(
            "Nationals of an EU state need a valid identity card or passport and no visa; this "
            "applies to children too. For other nationalities, please ask us before you book. "
            "For health rules, please see your government's current travel advice."
        )
    return trip.say(
        "Every traveller needs a valid travel document: depending on country and "
        "nationality, a passport and a visa or electronic travel authorisation. Before you "
        "book we will tell you what applies to your group, how long a visa takes and which "
        "health rules are in force."
    )


def insurance(trip: Trip) -> str:
    return trip.say(
        "We recommend cancellation insurance, and insurance that covers the cost of "
        "assistance and repatriation after an accident, illness or death."
    )


def package(trip: Trip) -> str:
    if trip.auswahl.konditionen.pauschalreise:
        return trip.say(
            "This trip is a package. Your rights are set out in the statutory standard form, "
            "which you receive from us before you book."
        )
    return trip.say("This offer is not a package within the meaning of the law.")


def operator(trip: Trip) -> str:
    firm = trip.auftrag.veranstalter
    phone = firm.telefon and trip.say("phone {number}", number=firm.telefon)
    return ", ".join(filter(None, (firm.name, firm.anschrift, phone, firm.email)))
