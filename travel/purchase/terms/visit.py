"""A group in a house that has rules: its guests, its nights, and the words of its lines."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, partial

from travel.catalog.rates import Haus, Regel, Saison
from travel.catalog.rule_words import is_tax, once_only
from travel.messages import Text, joined, say
from travel.model.labels import VERPFLEGUNG, class_name
from travel.model.prices import Postenart
from travel.model.values import Verpflegung
from travel.purchase.heads import Party
from travel.purchase.stay import Stay
from travel.purchase.terms.conditions import Group, Rule, on_day
from travel.purchase.terms.exchange import Exchange
from travel.purchase.terms.ledger import Heading
from travel.purchase.terms.rooms import Guests, Rooming, housed, priced_rooms, usual_room
from travel.purchase.terms.tariff import Tariff


@dataclass(frozen=True)
class Visit:
    haus: Haus
    stay: Stay
    board: Verpflegung
    party: Party
    singles: int
    group: Group
    exchange: Exchange
    rooming: Rooming = field(default_factory=Rooming)
    of_driver: bool = False
    """Then only what is due for one more head counts."""

    @cached_property
    def rules(self) -> list[Rule]:
        return self.group.rules(self.haus.regeln, self.board)

    @cached_property
    def tariff(self) -> Tariff:
        return Tariff(self.stay, self.board, self.rules, self.exchange)

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(one.name for one in self.party)

    @cached_property
    def priced_rooms(self) -> set[int]:
        return priced_rooms(self.haus, [r.regel for r in self.rules if self.nights(r.regel)])

    @cached_property
    def usual(self) -> int | None:
        return usual_room(self.haus, self.priced_rooms, self.rooming)

    @cached_property
    def guests(self) -> list[Guests]:
        return list(housed(self.party, self.singles, self.rooming, self.usual, self.priced_rooms))

    def of_effect(self, wirkung: str) -> list[Rule]:
        """A once-only charge with a row for each season is due for the first of them."""
        rules = [rule for rule in self.rules if rule.regel.wirkung == wirkung]
        once = {r: days[0] for r in rules if once_only(r.regel) and (days := self.nights(r.regel))}
        if len(once) < 2:
            return rules
        first = {once_only(r.regel): once[r] for r in sorted(once, key=once.__getitem__)[::-1]}
        return [r for r in rules if r not in once or once[r] == first[once_only(r.regel)]]

    def nights(self, regel: Regel) -> list[date]:
        return [night for night in self.tariff.nights if on_day(regel, night)]

    def saison(self, night: date) -> Saison:
        return self.tariff.nights[night].saison

    def of_row(self, kind: str, art: Postenart, night: date, what: Text | None = None) -> Heading:
        first, _, saison = self.tariff.nights[night]

        def text() -> Text:
            named = what or joined([self.haus.name, VERPFLEGUNG[self.board]])
            row = saison.model_copy(update={"mwst": None}) if art == "ortstaxe" else saison
            return self.exchange.noted(say("{what} from {day}", what=named, day=first), row)

        return Heading(f"{kind}:{first}", art, saison.fundstelle, text)

    def of_rule(
        self, rule: Rule, kind: str | None = None, art: Postenart = "unterkunft"
    ) -> Heading:
        """Without a `kind`, it is a charge beside the beds."""
        regel, (arrival, _, saison) = rule.regel, self.stay[0]
        if kind is None and is_tax(regel):
            kind = art = "ortstaxe"

        def text() -> Text:
            named = Text.same(f"{self.haus.name}: {regel.posten}")
            return self.exchange.noted(named, saison, regel)

        line_id = f"{kind}:{arrival}:{rule.tag}" if kind else rule.line_id(str(arrival))
        return Heading(line_id, art, regel.fundstelle, text)

    def for_class(self, heading: Heading, klasse: str) -> Heading:
        return of_class(heading, klasse) if len(self.party) > 1 else heading


def of_class(heading: Heading, klasse: str) -> Heading:
    return detailed(heading, klasse, partial(class_name, klasse))


def detailed(heading: Heading, suffix: str, detail: Callable[[], Text]) -> Heading:
    """The words wait until a line is shown, since most bills are only compared."""
    return heading._replace(
        id=f"{heading.id}:{suffix}" if suffix else heading.id,
        text=lambda: joined([heading.text(), detail()], " · "),
    )
