"""What a house charges beside bed and board."""

from collections import Counter, defaultdict
from datetime import date
from fractions import Fraction
from math import ceil

from travel.catalog.rates import Regel
from travel.catalog.rule_words import is_tax
from travel.checks.charge import cents
from travel.checks.supplier_rules.beds import Paid, of_class, season_start
from travel.checks.supplier_rules.reckoner import (
    Account,
    decimal,
    due,
    for_age,
    line_of,
    rate_of,
    share,
)
from travel.checks.supplier_rules.rooms import Lodged, Sleeper, for_room


class HouseRules:
    def __init__(self, lodged: Lodged, account: Account, paid: Paid) -> None:
        self._lodged, self._account, self._paid = lodged, account, paid
        self._arrival = min(lodged.rows)
        self._billed: defaultdict[date, Fraction] = defaultdict(Fraction)
        """What counts towards a least amount."""
        for (night, _), amount in paid.items():
            self._billed[night] += amount

    def surcharges(self) -> None:
        lodged = self._lodged
        for tag, regel in lodged.surcharges:
            guests = {
                who: heads
                for who, heads in lodged.sleepers.items()
                if for_age(regel, who.age) and for_room(regel, who.beds)
                if not (regel.zimmer == 1 and who.asked_single)
            }
            is_own = not is_tax(regel) and (
                regel.prozent or regel.je not in ("nacht", "tag", "gruppe")
            )
            if guests and (is_own or not lodged.is_driver):
                line = line_of((tag, regel), self._arrival)
                line = f"ortstaxe:{self._arrival}:{tag}" if is_tax(regel) else line
                (self._percentage if regel.prozent else self._amount)(line, regel, guests)

    def _percentage(self, line: str, regel: Regel, guests: dict[Sleeper, int]) -> None:
        lodged, exact, charged = self._lodged, Fraction(0), Fraction(0)
        for klasse in lodged.classes:
            for night in lodged.nights(regel):
                paid = (self._paid[night, who] for who in guests if who.klasse == klasse)
                amount, vat = sum(paid) * share(regel.betrag), lodged.rows[night].mwst
                self._billed[night] += min(amount, Fraction(0))
                exact += amount / (1 + share(vat)) if vat and is_tax(regel) else amount
            step = Fraction(cents(decimal(exact))) - charged
            charged += self._account.book(of_class(lodged, line, klasse), step, [klasse])

    def _amount(self, line: str, regel: Regel, guests: dict[Sleeper, int]) -> None:
        lodged, (days, number) = self._lodged, self._lodged.terms.stated(regel)
        nights = lodged.nights(regel)
        if regel.je in ("person", "gruppe"):
            days = 1
        elif days and days > len(nights) == len(lodged.rows):
            nights.append(nights[-1])  # the day of departure
        in_beds = {who.klasse for (_, who), amount in self._paid.items() if amount}
        bearers = [who.klasse for who in guests if regel.betrag > 0 or who.klasse in in_beds]
        for night in nights[:days]:
            each, left = due(lodged.auftrag, lodged.rows[night], regel), number or lodged.heads
            if regel.je in ("person", "person_nacht"):
                amount = Fraction(0)
                for who, heads in guests.items():
                    own = of_class(lodged, line, who.klasse)
                    amount += self._account.book(own, min(heads, left) * each, [who.klasse])
                    left -= min(heads, left)
            else:
                count = number or (_rooms(guests) if regel.je == "zimmer_nacht" else 1)
                amount = self._account.book(line, count * each, bearers)
            self._billed[night] += min(amount, Fraction(0))

    def missing_heads(self) -> None:
        lodged = self._lodged
        for night in lodged.rows:
            fitting = [
                one for one in lodged.terms.of("mindestpersonen") if night in lodged.nights(one[1])
            ]
            for tag, regel in fitting[-1:]:
                there = sum(n for who, n in lodged.sleepers.items() if for_age(regel, who.age))
                age = None if for_age(regel, None) else regel.bis_alter
                each = lodged.price(night, age, lodged.usual).each(lodged.usual)
                amount = max(int(regel.betrag) - there, 0) * each * share(regel.anteil)
                self._billed[night] += self._account.book(
                    line_of((tag, regel), self._arrival), amount
                )

    def least_amounts(self) -> None:
        lodged = self._lodged
        for tag, regel in lodged.terms.of("mindestbetrag"):
            nights = lodged.nights(regel)
            count = lodged.heads if regel.je.startswith("person") else 1
            count = _rooms(lodged.sleepers) if regel.je == "zimmer_nacht" else count
            is_once = regel.je in ("person", "gruppe")
            for night in nights[: 1 if is_once else None]:
                billed = sum(self._billed[one] for one in (nights if is_once else [night]))
                short = max(
                    count * due(lodged.auftrag, lodged.rows[night], regel) - billed, Fraction(0)
                )
                self._billed[night] += self._account.book(
                    line_of((tag, regel), self._arrival), short
                )

    def city_tax(self) -> None:
        lodged = self._lodged
        for night, row in lodged.rows.items():
            each = Fraction(row.ortstaxe * rate_of(lodged.auftrag, row.waehrung))
            for name, (heads, age) in lodged.classes.items():
                if age is None or row.kind_bis_alter is None or age > row.kind_bis_alter:
                    self._account.book(
                        f"ortstaxe:{season_start(lodged, night)}", heads * each, [name]
                    )


def _rooms(guests: dict[Sleeper, int]) -> int:
    by_size: Counter[int] = Counter()
    for who, heads in guests.items():
        by_size[who.beds or 2] += heads
    return sum(ceil(heads / size) for size, heads in by_size.items())
