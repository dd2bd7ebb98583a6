"""Lets the usual searches run on rates other than the catalogue's."""

from dataclasses import dataclass

from travel.catalog.rates import Katalog
from travel.places import Ort


@dataclass(frozen=True)
class GivenRates:
    katalog: Katalog

    async def extract(self, start: Ort, ziel: Ort) -> Katalog:
        return self.katalog
