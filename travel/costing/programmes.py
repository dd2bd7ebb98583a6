"""The programmes worth pricing, and how a whole trip stands to what is left of the brief."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import filterfalse

from travel.catalog.rates import Programmpunkt
from travel.costing.bundle import Bundle
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.options import Abgleich
from travel.model.request import Anforderung
from travel.purchase.extras import programme_line
from travel.purchase.lines import ZERO, is_removed
from travel.search.programme import asks_for_more, is_about, is_excursion, items_for, sights_named
from travel.search.suppliers import quotes
from travel.search.verdicts import Fact, concern, halves, is_waived, judge

Programme = tuple[Programmpunkt, ...]

_THE_REST = say("Whatever else the sentence asks for is not priced.")


class Programmes:
    """Each thing that was asked for is served by a quote, or by the cheapest items that fit."""

    def __init__(self, auftrag: Auftrag, items: Sequence[Programmpunkt]) -> None:
        self._auftrag = auftrag
        said = [demand for demand in auftrag.anforderungen if demand.thema == "programm"]
        refused = [demand for demand in said if demand.verneint]
        items = [i for i in items if not any(is_about(no, i.name, i.merkmale) for no in refused)]
        self._quoted = {
            demand: quote.anbieter
            for demand in said
            for quote in quotes(auftrag, "programm")
            if is_about(demand, f"{quote.anbieter}, {quote.beschreibung}")
            and not is_removed(f"programm:{quote.anbieter}", auftrag.vorgaben)
        }
        things = {demand: [items_for(demand, items)] for demand in said if not demand.verneint}
        free_words = (demand for demand in auftrag.anforderungen if demand.thema == "sonstiges")
        things |= {demand: sights_named(demand, items) for demand in free_words}
        self._items = {
            demand: [min(fitting, key=lambda i: (self._cost(i), i.name)) for fitting in asked]
            for demand, asked in things.items()
            if any(asked) and not (demand in self._quoted or is_waived(auftrag, demand))
        }
        self._only_in_part = [
            demand
            for demand, sights in self._items.items()
            if demand.thema == "sonstiges" and asks_for_more(demand, sights)
        ]

    def worth_pricing(self) -> list[Programme]:
        """For each number of wishes and of preferences served, the cheapest programme."""
        served: defaultdict[Programmpunkt, list[Anforderung]] = defaultdict(list)
        for demand, items in self._items.items():
            for item in filterfalse(self._is_removed, items):
                served[item].append(demand)
        fixed = tuple(item for item, demands in served.items() if any(d.muss for d in demands))
        best: dict[tuple[int, int], tuple[Decimal, Programme]] = {(0, 0): (ZERO, fixed)}
        for item, demands in served.items():
            if item in fixed:
                continue
            wishes = sum(demand.von != "vorliebe" for demand in demands)
            preferences = sum(halves(self._auftrag, d) for d in demands if d.von == "vorliebe")
            for (w, p), (cost, programme) in list(best.items()):
                key, cost = (w + wishes, p + preferences), cost + self._cost(item)
                if key not in best or cost < best[key][0]:
                    best[key] = cost, (*programme, item)
        return [programme for _, programme in best.values()]

    def judge(self, bundle: Bundle) -> tuple[Abgleich, ...]:
        """The demands that neither search has judged."""
        auftrag = self._auftrag
        mine = ("reise",) if bundle.unterkunft else ("reise", "unterkunft")
        judged = {v.anforderung for v in bundle.unterkunft.abgleich} if bundle.unterkunft else set()
        demands = [d for d in auftrag.anforderungen if concern(d) in mine and d not in judged]
        names = tuple(option.name for option in (bundle.unterkunft, bundle.transport) if option)
        verdicts = judge(auftrag, demands, lambda demand: self._fact(bundle, demand), names)
        return verdicts + judge(auftrag, self._only_in_part, lambda _: (None, _THE_REST), names)

    def _fact(self, bundle: Bundle, demand: Anforderung) -> Fact:
        items = self._items.get(demand, [])
        if demand.thema != "programm" and not items:
            return None, say("The rate sheets do not say.")
        item = next((lacking for lacking in items if lacking not in bundle.programm), None)
        priced = "" if item else ", ".join(one.name for one in items)
        if name := self._quoted.get(demand) or priced:
            return True, say("In the price: {name}.", name=name)
        if demand.verneint:
            return False, say("It is not in the programme.")
        if item and self._is_removed(item):
            return None, say("{name} was removed.", name=item.name)
        if item:
            return False, say(
                "{name} (costing {cost}) does not fit within the price limit.",
                name=item.name,
                cost=self._cost(item),
            )
        for extra in self._auftrag.vorgaben.zusatzposten:
            if extra.preis >= 0 and is_about(demand, extra.text):
                return True, say("In the price: {name}.", name=extra.text)
        if is_excursion(demand) and bundle.transport.bleibt:
            return True, say("The coach stays for excursions.")
        return None, say("The catalogue has no price for it.")

    def _cost(self, item: Programmpunkt) -> Decimal:
        return programme_line(self._auftrag, item, self._auftrag.personen_preis).betrag

    def _is_removed(self, item: Programmpunkt) -> bool:
        return is_removed(f"programm:{item.name}", self._auftrag.vorgaben)
