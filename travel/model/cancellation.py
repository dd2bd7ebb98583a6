"""What the cancellation scale gives for those who drop out of an accepted offer."""

from collections.abc import Iterable
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from travel.messages import Text, percent, plural, say
from travel.model.draft import Entwurf
from travel.model.values import Money, Value


class Storno(Value):
    personen: int
    am: date
    prozent: Decimal
    preis_pro_person: Money
    """As it was accepted."""
    gebuehr: Money
    """For them all."""

    def sentence(self) -> Text:
        return plural(
            "{n} person withdrew on {day}. The cancellation fee is {share} of {price}: {fee}.",
            "{n} people withdrew on {day}. The cancellation fee is {share} of {price} each: {fee}.",
            self.personen,
            day=self.am,
            share=percent(self.prozent),
            price=self.preis_pro_person,
            fee=self.gebuehr,
        )


class Nachtrag(Value):
    """A change after acceptance."""

    zu_revision: int
    """The accepted one, which holds until the customer accepts the amendment."""
    storno: tuple[Storno, ...]
    stornogebuehr: Money
    """Due beside the new price."""

    def title(self) -> Text:
        return say("Amendment to the accepted revision {revision}", revision=self.zu_revision)


def amendment(revision: int, accepted: Entwurf, counts: Iterable[tuple[date, int]]) -> Nachtrag:
    """`counts` are the head counts since, each with its day. A newcomer takes a freed place."""
    booked, gone = accepted.kalkulation.personen, list[date]()
    for day, heads in counts:
        missing = max(booked - heads, 0)
        gone = gone[:missing] + [day] * (missing - len(gone))
    fees = tuple(cancellation(accepted, gone.count(day), day) for day in dict.fromkeys(gone))
    total = sum((one.gebuehr for one in fees), Decimal(0))
    return Nachtrag(zu_revision=revision, storno=fees, stornogebuehr=total)


def cancellation(accepted: Entwurf, heads: int, day: date) -> Storno:
    """By the scale of the accepted offer. Free places paid nothing, and owe nothing."""
    ahead, sums = max((accepted.auftrag.anreise - day).days, 0), accepted.kalkulation
    steps = sorted(accepted.konditionen.storno, key=lambda step: -step.ab_tage)
    share = next((step.prozent for step in steps if ahead >= step.ab_tage), Decimal(0))
    payers = min(heads, sums.zahlende)
    fee = (payers * sums.preis_pro_person * share / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return Storno(
        personen=payers, am=day, prozent=share, preis_pro_person=sums.preis_pro_person, gebuehr=fee
    )
