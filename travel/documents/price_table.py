"""The prices that the customer sees."""

from dataclasses import dataclass
from decimal import Decimal

from travel.model.draft import Entwurf
from travel.model.prices import Staffel
from travel.prose.voice import Voice


@dataclass(frozen=True)
class Tier:
    heads: str
    price: str
    note: str
    offered: bool
    """The tier that the offered group falls into."""


def price_rows(entwurf: Entwurf, say: Voice) -> list[list[str]]:
    """A row of headings, the lines, and the total."""
    sums = entwurf.kalkulation
    fare = (
        say("Price per person in a shared room")
        if entwurf.unterkunft
        else say.say_as("offer", "Price per person")
    )
    lines = (
        (fare, sums.zahlende, sums.preis_pro_person),
        (say("Single-room supplement"), sums.einzelzimmer, sums.ez_zuschlag),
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


def tiers(entwurf: Entwurf, say: Voice) -> list[Tier]:
    staffeln = entwurf.kalkulation.staffeln
    if len(staffeln) < 2:
        return []  # One tier would only repeat the price.
    several = any(staffel.fahrzeuge > 1 for staffel in staffeln)
    return [
        Tier(
            heads=_heads(staffel, say),
            price=say.euros(staffel.preis_pro_person),
            note=say.plural("{n} coach", "{n} coaches", staffel.fahrzeuge) if several else "",
            offered=staffel.von <= entwurf.kalkulation.personen <= staffel.bis,
        )
        for staffel in staffeln
    ]


def _heads(staffel: Staffel, say: Voice) -> str:
    if staffel.von == staffel.bis:
        return say.people(staffel.von)
    return say("{least}–{most} people", least=staffel.von, most=staffel.bis)
