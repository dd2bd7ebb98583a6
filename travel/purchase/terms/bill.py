"""The cost of a stay in a house with rules, net prices or another currency."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from travel.briefing.extras import room_wishes
from travel.catalog.rates import Haus
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.labels import VERPFLEGUNG
from travel.model.party import Klasse
from travel.model.values import Verpflegung
from travel.purchase.heads import classes_at
from travel.purchase.lines import Line, outside_eu, total
from travel.purchase.stay import Spell, Stay
from travel.purchase.terms.beds import beds
from travel.purchase.terms.conditions import Group
from travel.purchase.terms.exchange import Exchange
from travel.purchase.terms.ledger import Ledger
from travel.purchase.terms.minimums import minimums, too_short
from travel.purchase.terms.rooms import Rooming
from travel.purchase.terms.singles import Supplement, supplement
from travel.purchase.terms.surcharges import city_tax, surcharges
from travel.purchase.terms.visit import Visit

_DRIVERS = say("Drivers' single rooms")
_DRIVERS_BOARDS: tuple[Verpflegung, ...] = ("halbpension", "vollpension", "fruehstueck", "ohne")


@dataclass(frozen=True)
class Bill:
    visit: Visit

    @cached_property
    def obstacle(self) -> tuple[str, Text] | None:
        """The request's field that is in the way, and why. Nothing else may be asked then."""
        visit = self.visit
        for spell in visit.stay:
            if why := visit.exchange.lacking(spell.saison, visit.haus.regeln):
                return "kurs", why
        if not self._has_board:
            return "verpflegung", say(
                "It has no price for {board}.", board=VERPFLEGUNG[visit.board]
            )
        return ("abreise", why) if (why := too_short(visit)) else None

    @property
    def single_rooms(self) -> int:
        rows = (spell.saison for spell in self.visit.stay)
        counts = (row.betten if row.einzelzimmer is None else row.einzelzimmer for row in rows)
        return min(counts) if self._supplement.is_offered else 0

    @cached_property
    def shared(self) -> list[Line]:
        """All but the single supplements and the drivers."""
        visit, ledger = self.visit, Ledger()
        paid = beds(visit, self._supplement, ledger)
        discounts = surcharges(visit, paid, ledger)
        if not visit.of_driver:
            minimums(visit, paid, discounts, ledger)
            city_tax(visit, ledger)
        return list(ledger.lines(outside_eu(visit.haus.ort), visit.classes))

    @cached_property
    def single(self) -> list[Line]:
        """What one single room adds."""
        parts = self._supplement.parts.lines(outside_eu(self.visit.haus.ort))
        return list(parts) if self._supplement.is_offered else []

    @cached_property
    def driver(self) -> "Bill":
        """An adult in a single, with dinner if it can be had."""
        party, group = [Klasse(name="fahrer", personen=1)], self.visit.group
        alone = replace(self.visit, party=party, singles=1, group=Group(group.heads, group.nights))
        if any(spell.saison.aufpreis_hp is not None for spell in alone.stay):
            alone = replace(alone, stay=tuple(map(_with_dinner, alone.stay)))
        bills = [Bill(replace(alone, board=board, of_driver=True)) for board in _DRIVERS_BOARDS]
        return next((bill for bill in bills if bill._has_board), bills[-1])

    def lines(self, everywhere: int, drivers: int) -> Iterator[Line]:
        """`everywhere` pay for their single. All share the other singles."""
        yield from self.shared
        for part in self.single:
            yield part._replace(menge=part.menge * everywhere)
            further = part.menge * (self.visit.singles - everywhere)
            yield part._replace(id=f"{part.id}:weitere", art="unterkunft", menge=further)
        if drivers:
            visit, own = self.visit, self.driver.shared
            heading = visit.of_row("fahrerzimmer", "fahrer", visit.stay[0].first, _DRIVERS)
            source, outside = (own[0] if own else heading).fundstelle, outside_eu(visit.haus.ort)
            yield Line(heading.id, "fahrer", drivers, self.a_driver, source, outside, heading.text)

    @property
    def a_driver(self) -> Decimal:
        return total((*self.driver.shared, *self.driver.single))

    @cached_property
    def _supplement(self) -> Supplement:
        return supplement(self.visit)

    @property
    def _has_board(self) -> bool:
        tariff, guests = self.visit.tariff, self.visit.guests
        sizes = ((g.age, {g.beds, self.visit.usual if g.beds == 1 else g.beds}) for g in guests)
        return all(
            any(tariff.offers(night, age, beds, guests[0].age) for beds in rooms)
            for age, rooms in sizes
            for night in tariff.nights
        )


def _with_dinner(spell: Spell) -> Spell:
    """Full board stands in during a season without half board."""
    if spell.saison.aufpreis_hp is not None:
        return spell
    return spell._replace(
        saison=spell.saison.model_copy(update={"aufpreis_hp": spell.saison.aufpreis_vp})
    )


def bill_for(
    auftrag: Auftrag, haus: Haus, stay: Stay, board: Verpflegung, heads: int, singles: int
) -> Bill:
    group = Group.of(auftrag, haus.regeln, heads, sum(spell.nights for spell in stay))
    rooming = Rooming(auftrag.anfrage.zimmer, *room_wishes(auftrag))
    party = classes_at(auftrag, heads)
    return Bill(Visit(haus, stay, board, party, singles, group, Exchange.of(auftrag), rooming))
