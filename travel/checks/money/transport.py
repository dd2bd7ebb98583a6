"""What the legs cost: coaches, fares, ferries and transfers."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from travel.catalog.rates import Bus
from travel.checks.money.charge import ZERO, Charge, cents, outside, quoted, units
from travel.checks.party import Party
from travel.checks.trip.coach_days import kilometres
from travel.checks.trip.quotes import Use
from travel.model.options import Anschluss
from travel.places import Ort
from travel.roads import share_outside_eu


def transport_charges(party: Party) -> Iterator[Charge]:
    transport, abroad = party.variante.transport, _share_outside(party)
    if quote := transport.angebot:
        yield quoted(
            party, Use(quote, "transport"), Charge("transport:angebot", "transport", ZERO, abroad)
        )
    fares = Counter(leg.tarif for leg in transport.etappen)
    for at, fare in enumerate(transport.bahntarife):
        name = f"bahn:{at + 1}" if transport.bahntarife[1:] else "bahn"
        yield Charge(name, "transport", party.heads * fares[at] * fare.preis, abroad)
    for row, (bus, count) in enumerate(Counter(party.busse).items(), 1):
        for one in coach_charges(party, bus):
            name = f"{one.id}:{row}" if row > 1 else one.id
            yield Charge(name, one.art, count * one.amount, abroad)
    for link in transport.anschluesse:
        yield from _link(party, link)


def coach_charges(party: Party, bus: Bus) -> list[Charge]:
    """For one coach."""
    transport = party.variante.transport
    days = party.auftrag.naechte + 1 if transport.bleibt else 2
    beyond = max(0, kilometres(transport) - days * bus.km_inklusive)
    relief = (bus.zweiter_fahrer or ZERO) * (transport.fahrer > 1)
    return [
        Charge("bus:tage", "transport", days * bus.tagessatz),
        Charge("bus:km", "transport", beyond * bus.km_preis),
        Charge("bus:nebenkosten", "transport", days * bus.nebenkosten),
        Charge("bus:zweiter_fahrer", "fahrer", days * relief),
    ]


def _share_outside(party: Party) -> Decimal:
    auftrag, transport = party.auftrag, party.variante.transport
    if transport.verkehrsmittel == "flug":
        return share_outside_eu(auftrag.start, auftrag.ziel)
    means = transport.verkehrsmittel
    legs = [leg for leg in transport.etappen if leg.mittel == means and not leg.anschluss]
    km = sum(leg.km for leg in legs)
    return (
        cents(Decimal(100) * sum(leg.km_ausserhalb_eu for leg in legs) / km)
        if km
        else outside(auftrag.start, auftrag.ziel)
    )


def _link(party: Party, link: Anschluss) -> Iterator[Charge]:
    blank = Charge(link.id, "transport", ZERO, outside(*_places(party, link)))
    if link.angebot:
        yield quoted(party, Use(link.angebot, "transport"), blank)
    elif tarif := link.tarif:
        count = link.fahrten * units(tarif.je, party.heads, tarif.max_personen)
        yield blank._replace(amount=count * tarif.preis)


def _places(party: Party, link: Anschluss) -> list[Ort]:
    auftrag, variante = party.auftrag, party.variante
    if link.art == "faehre":
        return [auftrag.start, auftrag.ziel]
    ends = (end for leg in variante.transport.etappen for end in (leg.von_punkt, leg.nach_punkt))
    towns = (*(stay.punkt for stay in variante.aufenthalte), auftrag.start, *ends)
    return [next((town for town in towns if town and town.name == link.name), auftrag.ziel)]
