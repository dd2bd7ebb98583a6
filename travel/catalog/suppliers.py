"""A catalogue seen supplier by supplier, which is how it is updated, listed and removed."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from hashlib import sha256
from itertools import chain

from travel.catalog.rates import (
    Bahntarif,
    Bus,
    Haus,
    Katalog,
    Programmpunkt,
    Regel,
    Sparte,
)
from travel.messages import Text, euros, figure
from travel.messages import joined as said
from travel.model.values import Value
from travel.places.place import Ort

Tarif = Haus | Bus | Bahntarif | Programmpunkt


class Lieferant(Value):
    """All that one sheet states under one name in one town."""

    id: str
    """The same in every import."""
    sparte: Sparte
    name: str
    ort: Ort | None
    """None for rail fares."""
    tarife: Katalog

    @property
    def zeilen(self) -> int:
        return len(self.preise)

    @property
    def preise(self) -> list[Decimal]:
        """Each row's main price."""
        rates = self.tarife
        return [
            *(saison.grundpreis for haus in rates.haeuser for saison in haus.saisons),
            *(bus.tagessatz for bus in rates.busse),
            *(fare.preis for fare in rates.bahntarife),
            *(item.preis for item in rates.programm),
        ]

    def priced(self, amount: Decimal) -> Text:
        """In the currency of its first row."""
        first = _rates(self.tarife)[0]
        currency = (first.saisons[0] if isinstance(first, Haus) else first).waehrung
        return euros(amount) if currency == "EUR" else said([figure(amount), currency], " ")

    @property
    def regeln(self) -> tuple[Regel, ...]:
        return _rates(self.tarife)[0].regeln

    def having(self, tarife: Sequence[Tarif] | None, regeln: tuple[Regel, ...]) -> "Lieferant":
        """With these terms, and with other rates unless those are None."""
        rows = _rates(self.tarife) if tarife is None else tarife
        return _supplier(self.id, [row.model_copy(update={"regeln": regeln}) for row in rows])


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def supplier_id(sparte: Sparte, name: str, ort: Ort | None) -> str:
    identity = f"{sparte}\n{name_key(name)}\n{ort.id if ort else ''}"
    return sha256(identity.encode()).hexdigest()[:16]


def suppliers_of(katalog: Katalog) -> list[Lieferant]:
    grouped: dict[str, list[Tarif]] = {}
    for tarif in _rates(katalog):
        sparte, ort = _filed_under(tarif)
        grouped.setdefault(supplier_id(sparte, tarif.name, ort), []).append(tarif)
    return [_supplier(key, tarife) for key, tarife in grouped.items()]


def only(katalog: Katalog, names: set[str]) -> Katalog:
    """The rates of those who have one of these names, given as `name_key`."""
    return _katalog([tarif for tarif in _rates(katalog) if name_key(tarif.name) in names])


def joined(parts: Iterable[Katalog]) -> Katalog:
    parts = list(parts)
    return Katalog(
        haeuser=tuple(chain.from_iterable(part.haeuser for part in parts)),
        busse=tuple(chain.from_iterable(part.busse for part in parts)),
        bahntarife=tuple(chain.from_iterable(part.bahntarife for part in parts)),
        programm=tuple(chain.from_iterable(part.programm for part in parts)),
    )


def _supplier(key: str, tarife: list[Tarif]) -> Lieferant:
    sparte, ort = _filed_under(tarife[0])
    return Lieferant(id=key, sparte=sparte, name=tarife[0].name, ort=ort, tarife=_katalog(tarife))


def _filed_under(tarif: Tarif) -> tuple[Sparte, Ort | None]:
    match tarif:
        case Haus():
            return "unterkunft", tarif.ort
        case Bus():
            return "bus", tarif.standort
        case Bahntarif():
            return "bahn", None
        case Programmpunkt():
            return "programm", tarif.ort


def _rates(katalog: Katalog) -> tuple[Tarif, ...]:
    return (*katalog.haeuser, *katalog.busse, *katalog.bahntarife, *katalog.programm)


def _katalog(tarife: list[Tarif]) -> Katalog:
    return Katalog(
        haeuser=tuple(one for one in tarife if isinstance(one, Haus)),
        busse=tuple(one for one in tarife if isinstance(one, Bus)),
        bahntarife=tuple(one for one in tarife if isinstance(one, Bahntarif)),
        programm=tuple(one for one in tarife if isinstance(one, Programmpunkt)),
    )
