"""Every combination of a small catalogue, priced the slow way and without the product's code."""

from datetime import timedelta
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import ceil
from typing import NamedTuple

FACTOR = 1 + Fraction(15, 100) * Fraction(119, 100)


class Stay(NamedTuple):
    """Costs for all of its nights. `child` and `adult` are each traveller's own."""

    has: set
    common: Fraction
    child: Fraction
    adult: Fraction
    drivers: Fraction
    singles: int
    single: Fraction


def best(request, rates, preferred, vorgaben, km):
    """Wishes missed, preferences missed and total of the best trip; None if there is none.

    `preferred` holds pairs of topic and value. Coaches have their depot at the start, and any two
    towns are `km` kilometres and as many minutes apart.
    """
    wishes = [(wish.thema, wish.wert) for wish in request.anforderungen]
    spoken = {topic for topic, _ in wishes} | {"verpflegung" if request.verpflegung else ""}
    preferred = [pair for pair in preferred if pair[0] not in spoken]
    boards = {"fruehstueck"} | {value for topic, value in preferred if topic == "verpflegung"}
    boards = [request.verpflegung] if request.verpflegung else boards
    asked = {value for topic, value in wishes + preferred if topic == "programm"}
    items = [item for item in rates.programm if item.merkmale[0] in asked]
    heads = request.personen_min or request.personen

    @cache
    def houses(drivers, when_full):
        first, found = request.anreise, []
        for station in request.stationen:
            nights = [first + timedelta(n) for n in range(station.naechte)]
            first += timedelta(station.naechte)
            local = (house for house in rates.haeuser if house.ort == station.punkt)
            priced = (
                _stay(request, house, board, nights, drivers, when_full)
                for house, board in product(local, boards)
            )
            found.append(list(filter(None, priced)))
        return list(product(*found))

    results = []
    for (means, drivers), fare in _transports(request, rates, heads, km).items():
        for stays, taken in product(houses(*drivers), product((False, True), repeat=len(items))):
            programme = [item for item, take in zip(items, taken, strict=True) if take]
            others = Fraction(fare + sum(item.preis * heads for item in programme))
            if (total := _total(request, vorgaben, stays, others)) is not None:
                has = {("verkehrsmittel", means), *(("programm", i.merkmale[0]) for i in programme)}
                results.append((_missed(wishes, has, stays), _missed(preferred, has, stays), total))
    return min(results, default=None)


def _missed(demands, has, stays):
    return sum(
        demand not in has
        if demand[0] in ("verkehrsmittel", "programm")
        else sum(demand not in stay.has for stay in stays)
        for demand in demands
    )


def _total(request, vorgaben, stays, others):
    def up(amount):
        return ceil(amount / vorgaben.rundung) * vorgaben.rundung

    heads, free = request.personen_min or request.personen, vorgaben.freiplaetze
    adults = request.personen - request.kinder if request.kinder else heads
    singles = min(stay.singles for stay in stays)
    beds = sum(stay.common + (stay.singles - singles) * stay.single for stay in stays)
    common = beds + sum(stay.drivers for stay in stays) + others
    adult, child = (sum(getattr(stay, who) for stay in stays) for who in ("adult", "child"))
    own = adults * adult + (heads - adults) * child
    common += (common + own) * Fraction(vorgaben.puffer or 0) / 100
    spread = common / heads + free * (adult + common / heads) / (heads - free)
    payers = {"adult": adults - free, "child": heads - adults}
    each = {"adult": up((adult + spread) * FACTOR), "child": up((child + spread) * FACTOR)}
    total = sum(payers[who] * each[who] for who in each)
    total += singles * up(sum(stay.single for stay in stays) * FACTOR)
    dearest = max(each[who] for who in each if payers[who])
    lodging = (beds + own) * FACTOR / (heads - free)
    fits = (
        dearest <= (request.budget_pro_person or dearest)
        and total <= (request.budget_gruppe or total)
        and all(lodging <= limit.betrag for limit in request.grenzen)
    )
    return total if fits else None


def _transports(request, rates, heads, km):
    """The cheapest for each means and each need of drivers' rooms."""
    legs, days = len(request.stationen) + 1, (request.abreise - request.anreise).days + 1
    (fare,) = rates.bahntarife
    found = {("bahn", (0, 0)): legs * heads * fare.preis} if fare.bis_km >= km else {}
    for stays in (True, False) if legs == 2 else (True,):
        paid_days, driven = (days, legs * km) if stays else (2, 4 * km)
        crew = 1 + ((km if stays else 2 * km) > 600)
        coaches = [bus for bus in rates.busse if crew == 1 or bus.zweiter_fahrer]
        fleets = (f for n in (1, 2, 3) for f in combinations_with_replacement(coaches, n))
        for fleet in (one for one in fleets if sum(bus.sitze for bus in one) >= heads):
            cost = sum(
                paid_days * (bus.tagessatz + (bus.zweiter_fahrer if crew == 2 else 0))
                + max(0, driven - paid_days * bus.km_inklusive) * bus.km_preis
                for bus in fleet
            )
            when_full = ceil(request.personen / max(bus.sitze for bus in coaches))
            key = "bus", (stays * crew * len(fleet), stays * crew * when_full)
            found[key] = min(cost, found.get(key, cost))
    return found


def _stay(request, house, board, nights, drivers, when_full):
    def singles(n):
        return request.einzelzimmer + (house.belegung == 2 and (n - request.einzelzimmer) % 2)

    heads = request.personen_min or request.personen
    adults = request.personen - request.kinder if request.kinder else heads
    common = child = adult = for_drivers = single = 0
    for night in nights:
        row = next(season for season in house.saisons if season.covers(night))
        meals = {"fruehstueck": 0, "halbpension": row.aufpreis_hp}[board]
        rooms = 0 if row.ez_zuschlag is None else row.einzelzimmer
        for n, lodged in ((heads, drivers), (request.personen, when_full)):
            if meals is None or row.betten < n + lodged or rooms < singles(n) + lodged:
                return None
        young = row.preis_kind or row.preis
        free = heads // row.freiplatz_ab
        adult += row.preis + meals + row.ortstaxe
        child += young + meals + (0 if row.preis_kind else row.ortstaxe)
        common -= min(free, adults) * (row.preis + meals) + max(free - adults, 0) * (young + meals)
        dinner = row.aufpreis_hp or row.aufpreis_vp
        for_drivers += drivers * (row.preis + dinner + (row.ez_zuschlag or 0))
        single += row.ez_zuschlag or 0
    has = {("verpflegung", board), ("art", house.art), *(("merkmal", m) for m in house.merkmale)}
    costs = map(Fraction, (common, child, adult, for_drivers))
    return Stay(has, *costs, singles(heads), Fraction(single))
