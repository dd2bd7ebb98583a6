"""The prices that the customer sees."""

from dataclasses import dataclass
from decimal import Decimal

from travel.documents.printable import filled_lines, one_line
from travel.model.labels import class_name
from travel.model.prices import Staffel
from travel.prose import prices
from travel.prose.trip import Trip
from travel.prose.voice import Voice


@dataclass(frozen=True)
class Tier:
    heads: str
    prices: list[tuple[str, str]]
    """Each with its class, which is empty if all pay the same."""
    coaches: str
    offered: bool
    """The tier that the offered group falls into."""


def basis(trip: Trip) -> str:
    """What the headline price is for."""
    sums = trip.auswahl.kalkulation
    if len(sums.preise) < 2:
        return trip.price_basis
    return f"{trip.price_basis} ({_class(trip.say, sums.leading.klasse)})"


def notes(trip: Trip) -> list[str]:
    """What stands below the headline price."""
    say, sums = trip.say, trip.auswahl.kalkulation
    return [
        *notes_for_one(trip),
        say("total {total} for {people}", total=sums.gesamtpreis, people=say.people(sums.personen)),
        say("non-binding, subject to availability"),
    ]


def notes_for_one(trip: Trip, *, singles: bool = True) -> list[str]:
    say, sums = trip.say, trip.auswahl.kalkulation
    supplement = singles and sums.ez_zuschlag
    return filled_lines(
        *(
            f"{_class(say, p.klasse)}: {say.euros(p.preis)}"
            for p in sums.preise
            if p != sums.leading
        ),
        say("in a single room") if sums.alle_im_einzelzimmer else "",
        say("single room plus {price}", price=sums.ez_zuschlag) if supplement else "",
    )


def rows(trip: Trip) -> list[list[str]]:
    """A row of headings, the lines, and the total."""
    say, sums = trip.say, trip.auswahl.kalkulation
    lines = (
        *((_fare(trip, one.klasse), one.personen, one.preis) for one in sums.preise),
        (
            say("Single-room supplement"),
            0 if sums.alle_im_einzelzimmer else sums.einzelzimmer,
            sums.ez_zuschlag,
        ),
        (say("Free places"), sums.personen - sums.zahlende, Decimal(0)),
    )
    return [
        [say.say_as("offer", "Item"), say("Quantity"), say("Unit price"), say("Amount")],
        *(
            [name, str(count), say.euros(price), say.euros(count * price)]
            for name, count, price in lines
            if count
        ),
        [say("Total price"), "", "", say.euros(sums.gesamtpreis)],
    ]


def extras(trip: Trip) -> list[list[str]]:
    say = trip.say
    return [
        [
            one_line(item.name),
            f"{say.weekday(item.datum)}, {say.day(item.datum)}",
            prices.extra_basis(trip, item, extra),
            say.euros(extra.preis),
        ]
        for item, extra in prices.extras(trip)
    ]


def tiers(trip: Trip) -> list[Tier]:
    say, sums = trip.say, trip.auswahl.kalkulation
    if len(sums.staffeln) < 2:
        return []  # One tier would only repeat the price.
    several = any(staffel.fahrzeuge > 1 for staffel in sums.staffeln)
    return [
        Tier(
            heads=_heads(staffel, say),
            prices=_by_class(say, staffel),
            coaches=say.plural("{n} coach", "{n} coaches", staffel.fahrzeuge) if several else "",
            offered=staffel.von <= sums.personen <= staffel.bis,
        )
        for staffel in sums.staffeln
    ]


def _fare(trip: Trip, klasse: str) -> str:
    say, sums = trip.say, trip.auswahl.kalkulation
    what = _class(say, klasse) if len(sums.preise) > 1 else say.say_as("offer", "Price per person")
    if sums.alle_im_einzelzimmer:
        return f"{what} {say('in a single room')}"
    return f"{what} {say('in a shared room')}" if trip.houses else what


def _class(say: Voice, name: str) -> str:
    return one_line(say.spell(class_name(name)))


def _by_class(say: Voice, staffel: Staffel) -> list[tuple[str, str]]:
    if len(staffel.preise) < 2:
        return [("", say.euros(staffel.preis_pro_person))]
    return [(_class(say, one.klasse), say.euros(one.preis)) for one in staffel.preise]


def _heads(staffel: Staffel, say: Voice) -> str:
    if staffel.von == staffel.bis:
        return say.people(staffel.von)
    return say("{least}–{most} people", least=staffel.von, most=staffel.bis)
