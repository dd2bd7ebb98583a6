"""Bed and board, the single supplement and the free places, night by night."""

from collections import Counter, defaultdict
from datetime import date
from fractions import Fraction
from math import ceil

from travel.checks.supplier_rules.reckoner import Account, due, for_age, gross, share
from travel.checks.supplier_rules.rooms import Lodged, Price, Sleeper

Paid = dict[tuple[date, Sleeper], Fraction]


def season_start(lodged: Lodged, night: date) -> date:
    earlier = date.fromordinal(night.toordinal() - 1)
    while lodged.rows.get(earlier) is lodged.rows[night]:
        night, earlier = earlier, date.fromordinal(earlier.toordinal() - 1)
    return night


class Single:
    """What one adult's single room adds."""

    def __init__(self, lodged: Lodged) -> None:
        self.account, self.lacking = Account(), set[date]()
        self.within_price: dict[date, Fraction] = {}
        arrival, whole, lines = min(lodged.rows), dict[date, Fraction](), dict[date, str]()
        for night, row in lodged.rows.items():
            shared = lodged.price(night, None, lodged.usual)
            room, whole[night] = lodged.single(night, None), shared.each(lodged.usual)
            if room is None and row.ez_zuschlag is not None:
                more = Fraction(gross(lodged.auftrag, row, row.ez_zuschlag))
                whole[night] += self.account.book(
                    f"einzelzimmer:{season_start(lodged, night)}", more
                )
            elif room or shared.per == "room":
                room = room or shared
                lines[night] = f"einzelzimmer:{arrival}:{room.tag}"
                self.within_price[night], whole[night] = room.each(1) - whole[night], room.each(1)
            else:
                self.lacking.add(night)
        if sum(self.within_price.values()) <= 0:
            self.within_price = {}
        for night, more in self.within_price.items():
            self.account.book(lines[night], more)
        for tag, regel in lodged.surcharges:
            nights = lodged.nights(regel) if regel.zimmer == 1 and for_age(regel, None) else []
            self.lacking -= set(nights if regel.betrag >= 0 else ())
            for night in nights:
                if regel.prozent:
                    more = whole[night] * share(regel.betrag)
                elif regel.je in ("person", "gruppe") and night != nights[0]:
                    continue
                else:
                    more = due(lodged.auftrag, lodged.rows[night], regel)
                self.account.book(f"einzelzimmer:{arrival}:{tag}", more)


def of_class(lodged: Lodged, line: str, klasse: str) -> str:
    return f"{line}:{klasse}" if len(lodged.classes) > 1 else line


def beds(lodged: Lodged, single: Single, account: Account) -> Paid:
    paid: Paid = {}
    worth: Paid = {}
    for night in lodged.rows:
        _night(lodged, single, account, night, paid, worth)
    paying = {who.klasse for (_, who), amount in paid.items() if amount}
    for night, row in lodged.rows.items():
        free = lodged.heads // row.freiplatz_ab if row.freiplatz_ab and not lodged.is_driver else 0
        for who, heads in lodged.sleepers.items():
            if taken := min(heads, free):
                line = f"freiplatz:{season_start(lodged, night)}"
                paid[night, who] += account.book(line, -taken * worth[night, who], paying)
                free -= taken
    return paid


def _night(
    lodged: Lodged, single: Single, account: Account, night: date, paid: Paid, worth: Paid
) -> None:
    arrival = min(lodged.rows)
    sharing: defaultdict[tuple[Price, int | None], Counter[Sleeper]] = defaultdict(Counter)
    for who, heads in lodged.sleepers.items():
        own = lodged.single(night, who.age) if who.beds == 1 else None
        size = lodged.usual if who.beds == 1 else who.beds
        price, included = own or lodged.price(night, who.age, size), Fraction(0)
        line = f"unterkunft:{arrival}:{price.tag}"
        if price.per == "house" or (price.per == "room" and not who.asked_single):
            sharing[price, (who.beds or 2) if price.per == "room" else None][who] = heads
            continue
        each = price.each(size)
        if who.asked_single and (own or price.per == "room"):
            line += ":einzeln"
            if own or lodged.rows[night].ez_zuschlag is None:
                included = single.within_price.get(night, Fraction(0))
                each = price.each(1) - included
        elif price.tag is None:
            line = f"unterkunft:{season_start(lodged, night)}"
        account.book(of_class(lodged, line, who.klasse), heads * each, [who.klasse])
        worth[night, who], paid[night, who] = each, heads * (each + included)
    for (price, size), guests in sharing.items():
        count = ceil(Fraction(guests.total(), size)) if size else int(not lodged.is_driver)
        line = f"unterkunft:{arrival}:{price.tag}" + (f":{size}er" if size else "")
        amount = account.book(line, count * price.amount, (who.klasse for who in guests))
        for who, heads in guests.items():
            worth[night, who], paid[night, who] = price.each(size), amount * heads / guests.total()
