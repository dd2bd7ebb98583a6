"""A supplier's rules as they hold for one party, and the account that they are charged to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from fractions import Fraction

from travel.briefing.extras import asked_of
from travel.catalog.rates import Preiszeile, Regel, as_date, in_season
from travel.catalog.rule_words import ADULT, YOUNG_GROUPS, is_tax
from travel.checks.charge import Charge
from travel.model.brief import Auftrag
from travel.model.prices import Postenart

Numbered = tuple[str, Regel]


def rate_of(auftrag: Auftrag, currency: str | None) -> Decimal:
    """0 without a rate, which another check reports."""
    if currency in (None, "EUR"):
        return Decimal(1)
    own = [
        k for k in auftrag.veranstalter.kurse if k.waehrung == currency and k.ab <= auftrag.heute
    ]
    return sorted(own, key=lambda kurs: kurs.ab)[-1].euro if own else Decimal(0)


def gross(auftrag: Auftrag, row: Preiszeile, amount: Decimal) -> Decimal:
    return amount * rate_of(auftrag, row.waehrung) * (100 + (row.mwst or 0)) / 100


def due(auftrag: Auftrag, row: Preiszeile, regel: Regel) -> Fraction:
    """The rule's amount in gross euros. A tax bears no VAT unless its own row says so."""
    vat = regel.mwst if regel.mwst is not None or is_tax(regel) else row.mwst
    euros = regel.betrag * rate_of(auftrag, regel.waehrung or row.waehrung)
    return Fraction(euros * (100 + (vat or 0))) / 100


def share(percentage: Decimal) -> Fraction:
    return Fraction(percentage) / 100


def outside_of(regel: Regel, what: str, value: Fraction | int) -> bool:
    lower, upper = getattr(regel, f"ab_{what}"), getattr(regel, f"bis_{what}")
    return (lower is not None and value < lower) or (upper is not None and value > upper)


def for_age(regel: Regel, age: int | None) -> bool:
    return not outside_of(regel, "alter", ADULT if age is None else age)


def in_its_season(regel: Regel, day: date) -> bool:
    if regel.von and regel.bis:
        return in_season(regel.von, regel.bis, day)
    return not (
        (regel.von and day < as_date(regel.von)) or (regel.bis and day > as_date(regel.bis))
    )


def for_day(regel: Regel, day: date) -> bool:
    return day.weekday() in (regel.wochentage or range(7)) and in_its_season(regel, day)


class Terms:
    """With `plain`, for someone who is of no group and has asked for nothing."""

    def __init__(
        self,
        auftrag: Auftrag,
        regeln: tuple[Regel, ...],
        size: tuple[int, int],
        board: str | None = None,
        *,
        plain: bool = False,
    ) -> None:
        heads, nights = size
        self.asked = {} if plain else asked_of(auftrag, regeln)
        kind = None if plain else auftrag.anfrage.gruppenart
        kinds = [kind, *self.asked] + ([] if kind in YOUNG_GROUPS else ["erwachsene"])
        self.holding: list[Numbered] = []
        for at, regel in enumerate(regeln):
            misses = (
                outside_of(regel, "personen", heads),
                outside_of(regel, "naechte", nights),
                regel.verpflegung and board not in regel.verpflegung,
                regel.gruppenart and not any(one in kinds for one in regel.gruppenart),
                regel.bei and regel.bei not in self.asked,
            )
            if not any(misses):
                self.holding.append((f"r{at + 1}", regel))

    def of(self, wirkung: str) -> list[Numbered]:
        return [(tag, regel) for tag, regel in self.holding if regel.wirkung == wirkung]

    def stated(self, regel: Regel) -> tuple[int | None, int | None]:
        """The days and the number that the request gives for what the rule charges."""
        wish = self.asked.get(regel.bei) if regel.bei else None
        return (wish.tage, wish.anzahl) if wish else (None, None)


class Account:
    def __init__(self) -> None:
        self.amounts: defaultdict[str, Fraction] = defaultdict(Fraction)
        self._classes: defaultdict[str, set[str]] = defaultdict(set)

    def book(self, line: str, amount: Fraction, classes: Iterable[str] = ()) -> Fraction:
        self.amounts[line] += amount
        self._classes[line].update(classes)
        return amount

    def charges(self, art: Postenart, abroad: Decimal, classes: Iterable[str]) -> Iterator[Charge]:
        everyone = tuple(classes)
        for line, amount in self.amounts.items():
            some = tuple(name for name in everyone if name in self._classes[line])
            kind = "ortstaxe" if line.startswith("ortstaxe:") else art
            yield Charge(line, kind, decimal(amount), abroad, () if some == everyone else some)


def decimal(amount: Fraction) -> Decimal:
    return Decimal(amount.numerator) / amount.denominator


def line_of(numbered: Numbered, owner: object) -> str:
    tag, regel = numbered
    return ":".join(("regel", regel.posten.replace(":", " "), str(owner), tag))
