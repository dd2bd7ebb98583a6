"""Who travels, for one head count."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from travel.catalog.rates import Haus, Saison
from travel.model.brief import Auftrag
from travel.model.draft import Variante


@dataclass(frozen=True)
class Party:
    auftrag: Auftrag
    variante: Variante
    heads: int

    @property
    def payers(self) -> int:
        return self.heads - self.auftrag.vorgaben.freiplaetze

    @property
    def all_in_singles(self) -> bool:
        asked = self.auftrag.anfrage.einzelzimmer or 0
        return bool(self.auftrag.naechte) and asked >= self.auftrag.personen

    @property
    def singles(self) -> int:
        unterkunft = self.variante.unterkunft
        if unterkunft is None:
            return 0
        if self.all_in_singles:
            return self.heads
        asked = min(self.auftrag.anfrage.einzelzimmer or 0, self.heads)
        only_doubles = unterkunft.haus is not None and unterkunft.haus.belegung == 2
        return asked + ((self.heads - asked) % 2 if only_doubles else 0)

    def children(self, saison: Saison) -> int:
        """Those who are children by this row's age limit. A smaller group keeps its adults."""
        anfrage = self.auftrag.anfrage
        age, limit = anfrage.kinder_alter, saison.kind_bis_alter
        if not anfrage.kinder or age is None or limit is None or age > limit:
            return 0
        adults = self.auftrag.personen - anfrage.kinder
        most = self.heads if anfrage.kinder > adults else anfrage.kinder
        return max(0, min(most, self.heads - adults))

    @property
    def coaches(self) -> int:
        bus, auftrag = self.variante.transport.bus, self.auftrag
        if bus is None:
            return 0
        in_range = auftrag.personen_preis <= self.heads <= auftrag.personen
        return ceil((auftrag.personen if in_range else self.heads) / max(bus.sitze, 1))

    @property
    def lodged_drivers(self) -> int:
        transport = self.variante.transport
        return self.coaches * transport.fahrer if transport.bleibt else 0


def seasons(auftrag: Auftrag, haus: Haus) -> dict[date, Saison | None]:
    """Each night's row."""
    nights = (auftrag.anreise + timedelta(days=n) for n in range(auftrag.naechte))
    return {night: next((s for s in haus.saisons if s.covers(night)), None) for night in nights}
