"""The cost of coaches, rail fares, a carrier's quote, ferries and transfers."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from travel.catalog.rates import Bahntarif, Bus
from travel.messages import Text, joined, plural, say
from travel.model.brief import Auftrag
from travel.model.labels import coaches_in_words, days_in_words
from travel.model.options import Anschluss, Transport
from travel.model.prices import Postenart
from travel.purchase.fleet import Fleets, Lift
from travel.purchase.heads import groups_of
from travel.purchase.lines import ZERO, Line, cents, kept, outside_eu, total
from travel.purchase.quotes import quote_at, quoted_line
from travel.purchase.services import tickets
from travel.roads import share_outside_eu


def transport_lines(auftrag: Auftrag, transport: Transport, heads: int) -> Iterator[Line]:
    outside = _share_outside(auftrag, transport)
    if quote := transport.angebot and quote_at(auftrag, transport.angebot, heads):
        yield quoted_line("transport:angebot", "transport", quote, heads, outside)
    for number, (bus, count) in enumerate(Counter(transport.busse).items(), 1):
        for line in _coach_lines(auftrag, transport, bus, count, outside):
            yield line._replace(id=f"{line.id}:{number}") if number > 1 else line
    rides = Counter(leg.tarif for leg in transport.etappen)
    for index, fare in enumerate(transport.bahntarife):
        line_id = f"bahn:{index + 1}" if len(transport.bahntarife) > 1 else "bahn"
        text = partial(_fare_text, fare, rides[index])
        count = rides[index] * heads
        yield Line(line_id, "transport", count, fare.preis, fare.fundstelle, outside, text)
    for link in transport.anschluesse:
        yield from _link_lines(auftrag, transport, link, heads)


def carries(auftrag: Auftrag, transport: Transport, heads: int) -> bool:
    """Whether fares and quotes hold for so many. A fleet's seats are its tier's matter."""
    quotes = filter(None, (transport.angebot, *(link.angebot for link in transport.anschluesse)))
    return all(quote_at(auftrag, quote, heads) for quote in quotes) and all(
        heads >= (fare.mindestgruppe or 0) for fare in transport.bahntarife
    )


def fleets(auftrag: Auftrag, transport: Transport, most: int, lift: Lift) -> Fleets:
    """Of `transport.flotte`, for up to `most` heads."""
    costs = [coach_cost(auftrag, transport, bus) for bus in transport.flotte]
    return Fleets(transport.flotte, costs, most, lift, auftrag.anfrage.rollstuehle or 0)


def coach_cost(auftrag: Auftrag, transport: Transport, bus: Bus) -> Decimal:
    return total(kept(_coach_lines(auftrag, transport, bus, 1, ZERO), auftrag.vorgaben))


def lodged_drivers(transport: Transport) -> int:
    included = transport.angebot is not None and transport.angebot.mit_fahrerzimmer
    return transport.fahrzeuge * transport.fahrer if transport.bleibt and not included else 0


def drivers_when_full(auftrag: Auftrag, transport: Transport) -> int:
    """The fewest that the houses must hold at the upper end of the range."""
    if not (transport.flotte and transport.bleibt):
        return lodged_drivers(transport)
    largest = max(bus.sitze for bus in transport.flotte)
    return groups_of(largest, auftrag.personen) * transport.fahrer


def _share_outside(auftrag: Auftrag, transport: Transport) -> Decimal:
    if transport.verkehrsmittel == "flug":
        return share_outside_eu(auftrag.start, auftrag.ziel)
    means = transport.verkehrsmittel
    legs = [leg for leg in transport.etappen if leg.mittel == means and not leg.anschluss]
    if not (km := sum(leg.km for leg in legs)):
        return outside_eu(auftrag.start, auftrag.ziel)
    return cents(Decimal(100) * sum(leg.km_ausserhalb_eu for leg in legs) / km)


def _coach_lines(
    auftrag: Auftrag, transport: Transport, bus: Bus, count: int, outside: Decimal
) -> Iterator[Line]:
    days = auftrag.naechte + 1 if transport.bleibt else 2
    km, included = sum(day.km for day in transport.fahrtage), days * bus.km_inklusive

    def hire() -> Text:
        hired = joined([coaches_in_words(count), days_in_words(days)], " × ")
        name = bus.name
        if len(set(transport.busse)) > 1:
            return say("{name}, {n} seats: day rate, {hired}", name=name, n=bus.sitze, hired=hired)
        return say("{name}: day rate, {hired}", name=name, hired=hired)

    def extra() -> Text:
        return say(
            "Extra kilometres: {km} km a coach, {included} included", km=km, included=included
        )

    art: Postenart = "transport"
    hired = Line("bus:tage", art, count * days, bus.tagessatz, bus.fundstelle, outside, hire)
    yield hired
    beyond = count * max(0, km - included)
    yield hired._replace(id="bus:km", menge=beyond, einzelpreis=bus.km_preis, text=extra)
    yield hired._replace(
        id="bus:nebenkosten", einzelpreis=bus.nebenkosten, text=lambda: say("Tolls and parking")
    )
    if transport.fahrer == 2 and bus.zweiter_fahrer is not None:
        yield hired._replace(
            id="bus:zweiter_fahrer",
            art="fahrer",
            einzelpreis=bus.zweiter_fahrer,
            text=lambda: say("Second driver"),
        )


def _fare_text(fare: Bahntarif, rides: int) -> Text:
    if rides == 2:
        return say("{name} up to {km} km, there and back", name=fare.name, km=fare.bis_km)
    return plural(
        "{name} up to {km} km, {n} journey",
        "{name} up to {km} km, {n} journeys",
        rides,
        name=fare.name,
        km=fare.bis_km,
    )


def _link_lines(
    auftrag: Auftrag, transport: Transport, link: Anschluss, heads: int
) -> Iterator[Line]:
    towns = [auftrag.start, auftrag.ziel]
    if link.art == "transfer":
        served = (leg for leg in transport.etappen if leg.anschluss == link.id)
        ends = [end for leg in served for end in (leg.von_punkt, leg.nach_punkt) if end]
        towns = [end for end in ends if end.name == link.name] or ends
    outside = outside_eu(*towns)
    if quote := link.angebot and quote_at(auftrag, link.angebot, heads):
        yield quoted_line(link.id, "transport", quote, heads, outside)
    elif item := link.tarif:
        count, text = link.fahrten * tickets(item, heads), partial(Text.same, item.name)
        yield Line(link.id, "transport", count, item.preis, item.fundstelle, outside, text)
