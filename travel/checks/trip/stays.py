"""The stays are those asked for, and each night has a season, beds, singles and the board."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

from travel.catalog.rates import Saison
from travel.checks.finding import Rule
from travel.checks.party import Party, housed, seasons
from travel.messages import Text, joined, say
from travel.model.brief import Auftrag, Quartier
from travel.model.draft import Auswahl, Befund
from travel.model.labels import VERPFLEGUNG, nights
from travel.model.options import Unterkunft
from travel.model.trip import Aufenthalt
from travel.model.values import Verpflegung
from travel.places import covers

_RULE = Rule("aufenthalt", "unterkunft")


def stays(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    has = [(stay.punkt.name, stay.anreise, stay.naechte) for stay in auswahl.aufenthalte]
    due = [(stay.ort.name, stay.anreise, stay.naechte) for stay in auftrag.quartiere]
    if has != due:
        yield from _RULE.differs(say("Stays"), _listed(has), _listed(due))
        return
    yield from _RULE.differs(say("Nights"), sum(n for _, _, n in has), auftrag.naechte)
    first = auswahl.aufenthalte[0].unterkunft if auswahl.aufenthalte else None
    names = (house.name if house else "–" for house in (auswahl.unterkunft, first))
    yield from _RULE.differs(say("The first stay's house"), *names)
    party = Party.priced(auftrag, auswahl)
    for stay, asked in zip(auswahl.aufenthalte, auftrag.quartiere, strict=True):
        yield from _house(party, stay, asked)


def _listed(towns: Iterable[tuple[str, date, int]]) -> Text:
    listed = [
        say("{town}, {nights} from {first}", town=town, nights=nights(count), first=first)
        for town, first, count in towns
    ]
    return joined(listed or ["–"], "; ")


def _house(party: Party, stay: Aufenthalt, asked: Quartier) -> Iterator[Befund]:
    house, rule = stay.unterkunft, Rule("unterkunft", "unterkunft")
    if not (asked.ohne_haus or (house and (house.haus or house.angebot))):
        yield rule.blocks(
            say(
                "For {nights} in {town} the draft holds neither a rate nor a quote.",
                nights=nights(stay.naechte),
                town=stay.ort,
            )
        )
    if house is None:
        return
    if house.haus and not covers(stay.punkt, house.haus.ort):
        yield rule.without(house.name).blocks(
            say(
                "{name} is in {ort}, but the destination is {ziel}.",
                name=house.name,
                ort=house.haus.ort.name,
                ziel=stay.punkt.name,
            )
        )
    rooms, due = (
        (stay.einzelzimmer, stay.fahrerzimmer),
        (party.singles_in(stay), party.lodged_drivers),
    )
    if rooms != due:
        rule = Rule("einzelzimmer", "kalkulation")
        yield from rule.differs(say("Single rooms at {name}", name=house.name), rooms[0], due[0])
        yield from rule.differs(say("Drivers' rooms at {name}", name=house.name), rooms[1], due[1])


def beds(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """For those who are priced, and for the upper end of a range with the fewest coaches."""
    transport = auswahl.transport
    found = list(shortages(Party.priced(auftrag, auswahl)))
    if auftrag.personen > auftrag.personen_preis:
        largest = sorted(transport.flotte, key=lambda bus: -bus.sitze)[:1]
        busse = tuple(bus for bus in largest for _ in range(0, auftrag.personen, bus.sitze))
        found = list(shortages(Party(auftrag, auswahl, auftrag.personen, busse))) or found
    yield from found


def shortages(party: Party) -> Iterator[Befund]:
    """For the first night of each season."""
    for stay, house in housed(party.variante):
        before: object = stay
        for night, saison in seasons(stay, house.haus).items() if house.haus else ():
            if saison is before:
                continue
            if before := saison:
                yield from _night(party, house, party.singles_in(stay), before, night)
            else:
                yield Rule("saison", "unterkunft", house.name).blocks(
                    say(
                        "{name} has no rate for the night of {night}.", name=house.name, night=night
                    )
                )


def board_price(saison: Saison, board: Verpflegung) -> Decimal | None:
    """An adult's night in a shared room; None if the house does not offer that board."""
    if board == "ohne":
        return saison.preis_ohne
    extra = {"halbpension": saison.aufpreis_hp, "vollpension": saison.aufpreis_vp}.get(board, 0)
    return None if extra is None else saison.preis + extra


def _night(
    party: Party, unterkunft: Unterkunft, rooms: int, saison: Saison, night: date
) -> Iterator[Befund]:
    name, drivers = unterkunft.name, party.lodged_drivers
    if party.heads + drivers > saison.betten:
        yield Rule("betten", "unterkunft", name).blocks(
            say(
                "On {night}, {name} has {has} beds, but {need} are needed.",
                name=name,
                night=night,
                has=saison.betten,
                need=party.heads + drivers,
            )
        )
    singles = 0 if saison.ez_zuschlag is None else saison.einzelzimmer
    if singles is not None and rooms + drivers > singles:
        yield Rule("einzelzimmer", "unterkunft", name).blocks(
            say(
                "On {night}, {name} offers {has} single rooms, but {need} are needed.",
                name=name,
                night=night,
                has=singles,
                need=rooms + drivers,
            )
        )
    if board_price(saison, unterkunft.verpflegung) is None:
        yield Rule("verpflegung", "unterkunft", name).blocks(
            say(
                "On {night}, {name} has no rate for {board}.",
                name=name,
                night=night,
                board=VERPFLEGUNG[unterkunft.verpflegung],
            )
        )
