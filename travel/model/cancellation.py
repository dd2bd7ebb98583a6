"""What the cancellation scale gives for those who drop out of an accepted offer."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from travel.messages import Text, percent, plural, say
from travel.model.draft import Entwurf
from travel.model.prices import Klassenpreis
from travel.model.values import Money, Value


class Storno(Value):
    personen: int
    am: date
    prozent: Decimal
    preis_pro_person: Money
    """As it was accepted."""
    gebuehr: Money
    """For them all."""
    klasse: str | None = None
    """Set if the offer had several prices."""
    summe: Money | None = None
    """What they would have paid together, if their prices differ."""

    def sentence(self) -> Text:
        if self.summe:
            return say(
                "The group withdrew on {day}. The cancellation fee is {share} of {price}: {fee}.",
                day=self.am,
                share=percent(self.prozent),
                price=self.summe,
                fee=self.gebuehr,
            )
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


Counts = Sequence[tuple[date, Mapping[str, int]]]
"""The heads of each class, from each day on."""


def amendment(
    revision: int, accepted: Entwurf, booked: Mapping[str, int], counts: Counts
) -> Nachtrag:
    """A newcomer takes a place that was freed in the same class."""
    prices, fees = accepted.kalkulation.preise, list[Storno]()
    # Once a class is renamed, nobody knows who has left it.
    by_class = len(prices) > 1 and all(
        heads.keys() <= booked.keys() or heads.keys() >= booked.keys() for _, heads in counts
    )
    for price in prices if by_class else [max(prices, key=lambda one: one.personen)]:
        names = [price.klasse] if by_class else None
        payers = price.personen if by_class else accepted.kalkulation.zahlende
        for day, gone in _gone(booked, counts, names):
            paid = price.model_copy(update={"personen": min(gone, payers)})
            named = {"klasse": price.klasse if by_class else None}
            fees.append(_fee(accepted, [paid], day).model_copy(update=named))
    total = sum((one.gebuehr for one in fees), Decimal(0))
    return Nachtrag(zu_revision=revision, storno=tuple(fees), stornogebuehr=total)


def cancellation(accepted: Entwurf, day: date) -> Storno:
    """Of the whole booking. Free places paid nothing, and owe nothing."""
    return _fee(accepted, accepted.kalkulation.preise, day)


def _gone(
    booked: Mapping[str, int], counts: Counts, names: list[str] | None
) -> Iterator[tuple[date, int]]:
    def heads(classes: Mapping[str, int]) -> int:
        return sum(classes.get(name, 0) for name in names or classes)

    gone: list[date] = []
    for day, classes in counts:
        missing = max(heads(booked) - heads(classes), 0)
        gone = gone[:missing] + [day] * (missing - len(gone))
    return ((day, gone.count(day)) for day in dict.fromkeys(gone))


def _fee(accepted: Entwurf, prices: Sequence[Klassenpreis], day: date) -> Storno:
    """By the scale of the accepted offer."""
    ahead = max((accepted.auftrag.anreise - day).days, 0)
    steps = sorted(accepted.konditionen.storno, key=lambda step: -step.ab_tage)
    share = next((step.prozent for step in steps if ahead >= step.ab_tage), Decimal(0))
    paid = sum((one.personen * one.preis for one in prices), Decimal(0))
    return Storno(
        personen=sum(one.personen for one in prices),
        am=day,
        prozent=share,
        preis_pro_person=max(prices, key=lambda one: one.personen).preis,
        gebuehr=(paid * share / 100).quantize(Decimal("0.01"), ROUND_HALF_UP),
        summe=paid if len(prices) > 1 else None,
    )
