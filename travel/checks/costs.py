"""What a trip costs, worked out night by night from the rates. It never reads the draft's lines."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from math import ceil
from typing import NamedTuple

from travel.catalog.rates import Haus, Saison
from travel.checks.party import Party, seasons
from travel.checks.quotes import programme_quotes
from travel.model.quotes import Lieferantenangebot
from travel.model.values import Verpflegung
from travel.places import in_eu

ZERO = Decimal(0)


class Charge(NamedTuple):
    id: str
    amount: Decimal
    outside_eu: Decimal = ZERO
    """In percent."""

    @property
    def is_single(self) -> bool:
        return self.id.startswith("einzelzimmer:")


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def total(lines: list[Charge]) -> Decimal:
    return sum((line.amount for line in lines), ZERO)


def charges(party: Party, singles: int) -> list[Charge]:
    """One for each line that the draft should have, by the ids of docs/reference/costing.md."""
    vorgaben = party.auftrag.vorgaben
    sums: dict[tuple[str, Decimal], Decimal] = defaultdict(Decimal)
    for line in (*_lodging(party, singles), *_transport(party), *_programme(party)):
        sums[line.id, line.outside_eu] += line.amount
    for at, extra in enumerate(vorgaben.zusatzposten):
        namesakes = sum(earlier.text == extra.text for earlier in vorgaben.zusatzposten[:at])
        name = f"zusatz:{extra.text}:{namesakes + 1}" if namesakes else f"zusatz:{extra.text}"
        sums[name, ZERO] += extra.preis * _units(party, extra.je)

    def kept(line: Charge) -> bool:
        return not any(f"{line.id}:".startswith(f"{name}:") for name in vorgaben.ohne_posten)

    lines = list(filter(kept, (Charge(name, cents(x), out) for (name, out), x in sums.items())))
    shared = total([line for line in lines if not line.is_single])
    buffer = Charge("puffer", cents(shared * (vorgaben.puffer or ZERO) / 100))
    return [*lines, buffer] if kept(buffer) else lines


def board_price(saison: Saison, board: Verpflegung) -> Decimal | None:
    """An adult's night in a shared room; None if the house does not offer that board."""
    if board == "ohne":
        return saison.preis_ohne
    extra = {"halbpension": saison.aufpreis_hp, "vollpension": saison.aufpreis_vp}.get(board, ZERO)
    return None if extra is None else saison.preis + extra


def _units(party: Party, je: str) -> int:
    return party.heads if je == "person" else 1


def _at_destination(party: Party) -> Decimal:
    return ZERO if in_eu(party.auftrag.ziel) else Decimal(100)


def _quoted(name: str, party: Party, quote: Lieferantenangebot, outside: Decimal) -> Charge:
    share = outside if quote.ausserhalb_eu is None else quote.ausserhalb_eu
    return Charge(name, quote.preis * _units(party, quote.je), share)


def _lodging(party: Party, singles: int) -> Iterator[Charge]:
    unterkunft = party.variante.unterkunft
    if unterkunft and unterkunft.haus:
        yield from _nights(party, unterkunft.haus, unterkunft.verpflegung, singles)
    elif unterkunft and (quote := unterkunft.angebot):
        beds = _quoted("unterkunft:angebot", party, quote, _at_destination(party))
        single = quote.ez_zuschlag or ZERO
        yield beds
        yield Charge("einzelzimmer:angebot", singles * single, beds.outside_eu)
        if quote.je == "person":
            rooms = party.lodged_drivers * (quote.preis + single)
            yield Charge("fahrerzimmer:angebot", rooms, beds.outside_eu)


def _nights(party: Party, haus: Haus, board: Verpflegung, singles: int) -> Iterator[Charge]:
    before, since = None, party.auftrag.anreise
    for night, saison in seasons(party.auftrag, haus).items():
        before, since = saison, since if saison == before else night
        if saison:
            for kind, amount in _night(party, saison, board, singles).items():
                yield Charge(f"{kind}:{since}", amount, _at_destination(party))


def _night(party: Party, saison: Saison, board: Verpflegung, singles: int) -> dict[str, Decimal]:
    adult, single = board_price(saison, board) or ZERO, saison.ez_zuschlag or ZERO
    paying = party.heads - (party.heads // saison.freiplatz_ab if saison.freiplatz_ab else 0)
    children, child = 0, ZERO
    if saison.preis_kind is not None:
        children = min(party.children(saison), paying)
        child = saison.preis_kind + adult - saison.preis
        child = min(saison.preis_kind, adult) if board == "ohne" else child
    dinner = next(p for p in (saison.aufpreis_hp, saison.aufpreis_vp, ZERO) if p is not None)
    return {
        "unterkunft": (paying - children) * adult,
        "kinder": children * child,
        "einzelzimmer": singles * single,
        "ortstaxe": (party.heads - party.children(saison)) * saison.ortstaxe,
        "fahrerzimmer": party.lodged_drivers * (saison.preis + single + dinner),
    }


def _transport(party: Party) -> Iterator[Charge]:
    transport = party.variante.transport
    outside = ZERO if in_eu(party.auftrag.start) else _at_destination(party)
    if transport.angebot:
        yield _quoted("transport:angebot", party, transport.angebot, outside)
    elif transport.bahntarif:
        yield Charge("bahn", 2 * party.heads * transport.bahntarif.preis, outside)
    elif bus := transport.bus:
        loop = 2 * sum(way.km for way in (transport.anfahrt, transport.strecke) if way)
        days, km = (2, 2 * loop)
        if transport.bleibt:
            days, km = party.auftrag.naechte + 1, loop + transport.ausflug_km
        for kind, amount in {
            "tage": days * bus.tagessatz,
            "km": max(0, km - days * bus.km_inklusive) * bus.km_preis,
            "nebenkosten": days * bus.nebenkosten,
            "zweiter_fahrer": days * (bus.zweiter_fahrer or ZERO) * (transport.fahrer > 1),
        }.items():
            yield Charge(f"bus:{kind}", party.coaches * amount, outside)


def _programme(party: Party) -> Iterator[Charge]:
    outside = _at_destination(party)
    for punkt in party.variante.programm:
        units = _units(party, punkt.je)
        if punkt.je == "gruppe" and punkt.max_personen:
            units = ceil(party.heads / punkt.max_personen)
        yield Charge(f"programm:{punkt.name}", units * punkt.preis, outside)
    for quote in programme_quotes(party.auftrag, party.variante):
        yield _quoted(f"programm:{quote.anbieter}", party, quote, outside)
