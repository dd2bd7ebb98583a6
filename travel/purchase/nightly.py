"""What one night in one season costs a group."""

from decimal import Decimal
from typing import NamedTuple

from travel.catalog.rates import Saison
from travel.model.prices import Postenart
from travel.model.values import Verpflegung
from travel.purchase.heads import Party
from travel.purchase.lines import ZERO


class Charge(NamedTuple):
    kind: str
    """The start of the line's id."""
    art: Postenart
    people: int
    price: Decimal
    klassen: tuple[str, ...] = ()
    free: int = 0
    """The house's free places that are already taken off `people`."""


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


def nightly(saison: Saison, board: Verpflegung, party: Party, heads: int) -> list[Charge]:
    """Beds, board and city tax."""
    rate = adult_rate(saison, board)
    if rate is None:
        raise ValueError("the search admits no board that a season does not offer")
    limit = saison.kind_bis_alter
    children = (
        [] if limit is None else [c for c in party if c.alter is not None and c.alter <= limit]
    )
    young = sum([one.personen for one in children])
    grown = tuple(one.name for one in party if one not in children) if children else ()
    free = heads // saison.freiplatz_ab if saison.freiplatz_ab else 0
    charges = [Charge("unterkunft", "unterkunft", heads - free, rate, (), free)]
    if young and saison.preis_kind is not None:
        with_board = saison.preis_kind + rate - saison.preis
        child_rate = min(saison.preis_kind, rate) if board == "ohne" else with_board
        charges = [Charge("kinder", "unterkunft", heads - free, child_rate, (), free)]
        if adults := heads - young:
            # The free places are lines of their own, since they benefit every class alike.
            charges = [
                Charge("unterkunft", "unterkunft", adults, rate, grown),
                Charge("kinder", "unterkunft", young, child_rate, tuple(c.name for c in children)),
                Charge("freiplatz", "unterkunft", min(free, adults), -rate),
                Charge("freiplatz_kind", "unterkunft", max(free - adults, 0), -child_rate),
            ]
    if saison.ortstaxe:
        charges.append(Charge("ortstaxe", "ortstaxe", heads - young, saison.ortstaxe, grown))
    return charges
