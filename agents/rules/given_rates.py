"""Lets the usual searches run on rates other than the catalogue's."""

from collections.abc import Callable

from travel.catalog.rates import Katalog
from travel.model.sources import Rates
from travel.places import Ort
from travel.search.rates_at_hand import RatesAtHand


class GivenRates(RatesAtHand):
    """`change` takes a town and the catalogue's extract for it. All else is the catalogue's."""

    def __init__(self, rates: Rates, change: Callable[[Ort, Katalog], Katalog]) -> None:
        super().__init__(rates)
        self._change = change

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        return self._change(ziel, await super().extract(start, ziel))
