"""A trip keeps to its suppliers' terms, and no bed or ride in it costs nothing."""

from collections.abc import Iterator

from travel.catalog.rates import Bahntarif, Bus, Haus, Preiszeile, Programmpunkt, Regel
from travel.checks.charge import total
from travel.checks.finding import Rule
from travel.checks.money.lodging import stay_charges
from travel.checks.money.transport import coach_charges, transport_charges
from travel.checks.party import Party, board_price, housed, seasons
from travel.checks.supplier_rules.house import free_night, lodged_in
from travel.checks.supplier_rules.reckoner import rate_of
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.options import Unterkunft
from travel.model.trip import Aufenthalt
from travel.model.values import Rolle

_Row = tuple[str, Rolle, Preiszeile, tuple[Regel, ...]]


def exchange_rates(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for name, agent, row, regeln in _rows(auswahl):
        for currency in (row.waehrung, *(regel.waehrung for regel in regeln)):
            if currency and not rate_of(auftrag, currency):
                yield Rule("kurs", agent, name).blocks(
                    say("{name} is priced in {unit}, which has no rate.", name=name, unit=currency)
                )


def nothing_is_free(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """A 0 mostly stands for "on request". Only for a quote or a link can a planner vouch."""
    party = Party.priced(auftrag, auswahl)
    if not party.can_be_priced:
        return
    for name, agent, may_be_free in (*_free_beds(party), *_free_rides(party)):
        kennung = f"kostenlos:{name}"
        if not may_be_free:
            text = say("{name} costs nothing. Correct its rate.", name=name)
            yield Rule("kostenlos", agent, name).blocks(text)
        elif not auftrag.vorgaben.has_settled(kennung):
            text = say(
                "{name} costs nothing. Enter its price, or confirm that it is free.", name=name
            )
            yield Rule("kostenlos", "planer", kennung=kennung).blocks(text)


def _free_beds(party: Party) -> Iterator[tuple[str, Rolle, bool]]:
    for stay, house in housed(party.variante):
        beds = [one for one in stay_charges(party, stay, house, 0) if one.art == "unterkunft"]
        has_free_night = house.haus and _has_free_night(party, stay, house, house.haus)
        if has_free_night or (beds and total(beds) <= 0):
            yield house.name, "unterkunft", house.haus is None


def _has_free_night(party: Party, stay: Aufenthalt, house: Unterkunft, haus: Haus) -> bool:
    if haus.is_plain:
        rows = seasons(stay, haus).values()
        return any(row and board_price(row, house.verpflegung) == 0 for row in rows)
    lodged = lodged_in(party, stay, haus, house.verpflegung)
    return bool(lodged and free_night(lodged))


def _free_rides(party: Party) -> Iterator[tuple[str, Rolle, bool]]:
    transport = party.variante.transport
    for bus in set(party.busse):
        costs = coach_charges(party, bus)
        days = total(one for one in costs if one.id.startswith("bus:tage"))
        rules = total(one for one in costs if one.id.startswith(("regel:", "bus:km")))
        if days <= 0 or days + rules <= 0:
            yield bus.name, "transport", False
    lines = list(transport_charges(party))
    owners = {link.id: link.name for link in transport.anschluesse if link.tarif or link.angebot}
    owners |= {"transport:angebot": transport.name} if transport.angebot else {}
    for at, fare in enumerate(transport.bahntarife, 1):
        owners[f"bahn:{at}" if transport.bahntarife[1:] else "bahn"] = fare.name
    for line, name in owners.items():
        if total(one for one in lines if one.id == line or f":{line}:r" in one.id) <= 0:
            yield name, "transport", not line.startswith("bahn")


def _rows(auswahl: Auswahl) -> Iterator[_Row]:
    transport = auswahl.transport
    for haus in (house.haus for _, house in housed(auswahl) if house.haus):
        yield from ((haus.name, "unterkunft", row, haus.regeln) for row in haus.saisons)
    ferries = (link.tarif for link in transport.anschluesse if link.tarif)
    rides: tuple[Bus | Bahntarif | Programmpunkt, ...]
    rides = (*transport.busse, *transport.bahntarife, *ferries)
    for ride in rides:
        yield ride.name, "transport", ride, ride.regeln
    for item in (one.tarif for one in auswahl.programm if one.tarif):
        yield item.name, "kalkulation", item, item.regeln
