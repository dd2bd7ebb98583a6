"""The cost of beds, board, singles, city tax and drivers' rooms."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from travel.catalog.rates import Haus, Saison
from travel.messages import Text, pair, say
from travel.model.brief import Auftrag
from travel.model.labels import VERPFLEGUNG, nights
from travel.model.prices import Postenart
from travel.model.quotes import Lieferantenangebot
from travel.model.values import Verpflegung
from travel.purchase.heads import children, singles_in
from travel.purchase.lines import ZERO, Line, is_removed, outside_eu, quoted_line
from travel.purchase.stay import Spell, Stay

Charge = tuple[str, Postenart, int, Decimal]
"""The start of a line's id, its kind, for how many it is due, and the price of each."""

_SINGLES = ("Einzelzimmerzuschlag", "Single supplement")
_DRIVERS = ("Einzelzimmer für Fahrer", "Drivers' single rooms")


def adult_rate(saison: Saison, board: Verpflegung) -> Decimal | None:
    """None if the season does not offer this board."""
    if board == "fruehstueck":
        return saison.preis
    if board == "ohne":
        return saison.preis_ohne
    supplement = saison.aufpreis_hp if board == "halbpension" else saison.aufpreis_vp
    return None if supplement is None else saison.preis + supplement


def driver_rate(saison: Saison) -> Decimal:
    dinner = saison.aufpreis_vp if saison.aufpreis_hp is None else saison.aufpreis_hp
    return saison.preis + (saison.ez_zuschlag or ZERO) + (dinner or ZERO)


def nightly(
    auftrag: Auftrag, saison: Saison, board: Verpflegung, heads: int, rooms: int, drivers: int
) -> list[Charge]:
    """What one night costs. `rooms` are the group's singles."""
    rate = adult_rate(saison, board)
    if rate is None:
        raise ValueError("the search admits no board that a season does not offer")
    young = children(auftrag, saison, heads)
    paying = heads - _free_places(saison, heads)
    charges: list[Charge] = [("unterkunft", "unterkunft", paying, rate)]
    if young and saison.preis_kind is not None:
        reduced = min(young, paying)
        with_board = saison.preis_kind + rate - saison.preis
        child_rate = min(saison.preis_kind, rate) if board == "ohne" else with_board
        charges = [
            ("unterkunft", "unterkunft", paying - reduced, rate),
            ("kinder", "unterkunft", reduced, child_rate),
        ]
    if rooms and saison.ez_zuschlag:
        charges.append(("einzelzimmer", "einzelzimmer", rooms, saison.ez_zuschlag))
    if saison.ortstaxe:
        charges.append(("ortstaxe", "ortstaxe", heads - young, saison.ortstaxe))
    if drivers:
        charges.append(("fahrerzimmer", "fahrer", drivers, driver_rate(saison)))
    return charges


def house_lines(
    auftrag: Auftrag, haus: Haus, stay: Stay, board: Verpflegung, heads: int, drivers: int
) -> Iterator[Line]:
    outside, rooms = outside_eu(haus.ort), singles_in(auftrag, haus, heads)
    for spell in stay:
        first, count, saison = spell
        for kind, art, people, price in nightly(auftrag, saison, board, heads, rooms, drivers):
            text = partial(_text, kind, haus, spell, board, people, _free_places(saison, heads))
            yield Line(
                f"{kind}:{first}", art, people * count, price, saison.fundstelle, outside, text
            )


def single_room_cost(auftrag: Auftrag, stay: Stay) -> Decimal:
    """What one single adds for the whole stay; 0 unless it is offered on every night."""
    cost, vorgaben = ZERO, auftrag.vorgaben
    for first, count, saison in stay:
        if saison.ez_zuschlag is None:
            return ZERO
        if not (vorgaben.ohne_posten and is_removed(f"einzelzimmer:{first}", vorgaben)):
            cost += count * saison.ez_zuschlag
    return cost


def quote_lines(
    auftrag: Auftrag, quote: Lieferantenangebot, heads: int, drivers: int
) -> Iterator[Line]:
    beds = quoted_line(quote, heads, auftrag.ziel)
    supplement = quote.ez_zuschlag or ZERO
    yield beds
    yield beds._replace(
        id="einzelzimmer:angebot",
        art="einzelzimmer",
        menge=singles_in(auftrag, None, heads),
        einzelpreis=supplement,
        text=partial(pair, *_SINGLES),
    )
    if quote.je == "person":
        yield beds._replace(
            id="fahrerzimmer:angebot",
            art="fahrer",
            menge=drivers,
            einzelpreis=quote.preis + supplement,
            text=partial(pair, *_DRIVERS),
        )


def _free_places(saison: Saison, heads: int) -> int:
    return heads // saison.freiplatz_ab if saison.freiplatz_ab else 0


def _text(kind: str, haus: Haus, spell: Spell, board: Verpflegung, people: int, free: int) -> Text:
    house = say("{name}, {board}", name=haus.name, board=VERPFLEGUNG[board])
    if free:
        house = say("{house} ({n} free)", house=house, n=free)
    what = {
        "unterkunft": house,
        "kinder": say("Children's rate, {board}", board=VERPFLEGUNG[board]),
        "einzelzimmer": pair(*_SINGLES),
        "ortstaxe": say("City tax"),
        "fahrerzimmer": pair(*_DRIVERS),
    }[kind]
    return say(
        "{what}: {people} × {nights} from {first}",
        what=what,
        people=people,
        nights=nights(spell.nights),
        first=spell.first,
    )
