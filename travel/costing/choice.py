"""Every combination that the searches allow, priced and put in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from travel.catalog.rates import Katalog
from travel.costing.bundle import Bundle
from travel.costing.price import Price, budget, price
from travel.costing.programmes import Programmes
from travel.messages import Text, percent, say, say_as
from travel.model.brief import Auftrag
from travel.model.options import Abgleich, Hindernis, Transport, TransportSuche, UnterkunftSuche
from travel.purchase.stay import nights_of, stay_in
from travel.search.suppliers import meant
from travel.search.verdicts import Rank, broken, rank


@dataclass(frozen=True)
class Combination:
    bundle: Bundle
    price: Price
    verdicts: tuple[Abgleich, ...]
    rank: Rank

    @property
    def house(self) -> str:
        return self.bundle.unterkunft.name if self.bundle.unterkunft else ""

    @property
    def expense(self) -> Decimal:
        """Under a target price the totals are alike, and the cost tells the variants apart."""
        fixed = self.bundle.auftrag.vorgaben.zielpreis is not None
        return self.price.cost if fixed else self.price.total

    @property
    def affordable(self) -> bool:
        is_limit = self.bundle.auftrag.anfrage.budget_ist_grenze
        return not (self.price.under_minimum_margin or (is_limit and self.price.over_budget))


@dataclass(frozen=True)
class Field:
    """`possible` break no must except, perhaps, budget or minimum margin. The best is first."""

    possible: Sequence[Combination]
    obstacles: Sequence[Hindernis]
    """Empty exactly if a combination is admissible."""

    @property
    def admissible(self) -> list[Combination]:
        return [one for one in self.possible if one.affordable]


def weigh(
    auftrag: Auftrag, lodging: UnterkunftSuche, searches: Sequence[TransportSuche], katalog: Katalog
) -> Field:
    transports = _carriers(auftrag, searches)
    missing = [*lodging.hindernisse, *_impossible_directives(auftrag)]
    if not transports:
        missing += [obstacle for search in searches for obstacle in search.hindernisse]
    if missing:
        return Field((), list(dict.fromkeys(missing)))
    programmes = Programmes(auftrag, katalog.programm)
    combinations = list(_combinations(auftrag, lodging, transports, programmes))
    possible = sorted(
        (one for one in combinations if one.price.shared > 0 and not broken(one.verdicts)),
        key=lambda c: (c.rank, c.expense, c.price.cost, c.house, c.bundle.transport.name),
    )
    if any(one.affordable for one in possible):
        return Field(possible, ())
    if possible:
        return Field(possible, [_too_dear(auftrag, possible)])
    return Field((), [_no_combination(combinations)])


def _carriers(auftrag: Auftrag, searches: Sequence[TransportSuche]) -> list[Transport]:
    """A named carrier binds only while it can serve: the customer may since have chosen rail."""
    in_order = sorted(searches, key=lambda search: search.verkehrsmittel)
    options = [option for search in in_order for option in search.optionen]
    pinned = auftrag.vorgaben.befoerderer
    names = meant([pinned] if pinned else [], (option.name for option in options))
    return [option for option in options if option.name in names] or options


def _combinations(
    auftrag: Auftrag, lodging: UnterkunftSuche, transports: list[Transport], programmes: Programmes
) -> Iterator[Combination]:
    nights, choices = nights_of(auftrag), programmes.worth_pricing()
    for option in lodging.optionen if nights else (None,):
        stay = stay_in(option.haus, nights) if option and option.haus else ()
        for transport in transports:
            for programme in choices:
                bundle = Bundle(auftrag, option, stay, transport, programme)
                if bundle.holds(auftrag.personen) and bundle.holds(auftrag.personen_preis):
                    verdicts = (option.abgleich if option else ()) + transport.abgleich
                    verdicts += programmes.judge(bundle)
                    priced = price(bundle, auftrag.personen_preis)
                    yield Combination(bundle, priced, verdicts, rank(auftrag, verdicts))


def _impossible_directives(auftrag: Auftrag) -> Iterator[Hindernis]:
    vorgaben, least = auftrag.vorgaben, auftrag.veranstalter.mindestmarge
    if vorgaben.freiplaetze >= auftrag.personen_preis:
        text = say(
            "With {free} free places, none of {n} travellers pays. Grant fewer.",
            free=vorgaben.freiplaetze,
            n=auftrag.personen_preis,
        )
        yield Hindernis(kennung="freiplaetze", text=text)
    if vorgaben.marge is not None and vorgaben.marge < least:
        text = say(
            "The margin of {margin} is below the minimum margin of {least}.",
            margin=percent(vorgaben.marge),
            least=percent(least),
        )
        yield Hindernis(kennung="marge", text=text)


def _too_dear(auftrag: Auftrag, possible: Sequence[Combination]) -> Hindernis:
    if earning := [one for one in possible if not one.price.under_minimum_margin]:
        text = say(
            "The budget of {limit} {basis} is not enough: the cheapest trip costs {least}.",
            limit=budget(auftrag) or Decimal(0),
            basis=budget_basis(auftrag),
            least=min(one.price.against_budget for one in earning),
        )
        return Hindernis(kennung="budget", text=text)
    text = say(
        "The target price of {target} does not leave the minimum margin of {margin}; that "
        "takes {least} a person.",
        target=auftrag.vorgaben.zielpreis or Decimal(0),
        margin=percent(auftrag.veranstalter.mindestmarge),
        least=min(one.price.lowest_target for one in possible),
    )
    return Hindernis(kennung="zielpreis", text=text)


def _no_combination(combinations: Sequence[Combination]) -> Hindernis:
    if not combinations:
        text = say(
            "The coach would have to stay, but no house has single rooms left for the drivers."
        )
        return Hindernis(kennung="fahrerzimmer", text=text)
    if misses := broken(combinations[0].verdicts):
        return Hindernis(kennung=misses[0].anforderung.kennung, text=misses[0].grund)
    text = say(
        "The trip holds nothing to charge for. Add a service, or check removed lines and discounts."
    )
    return Hindernis(kennung="leistungen", text=text)


def budget_basis(auftrag: Auftrag) -> Text:
    if auftrag.anfrage.budget_gruppe is not None:
        return say("for the group")
    return say_as("price", "a person")
