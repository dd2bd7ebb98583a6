"""A catalogue seen supplier by supplier, which is how it is updated, listed and removed."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from hashlib import sha256
from itertools import chain

from travel.catalog.rates import (
    Bahntarif,
    Bus,
    Haus,
    Katalog,
    Programmpunkt,
    Saison,
    Sparte,
    as_date,
)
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
            *(saison.preis for haus in rates.haeuser for saison in haus.saisons),
            *(bus.tagessatz for bus in rates.busse),
            *(fare.preis for fare in rates.bahntarife),
            *(item.preis for item in rates.programm),
        ]


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def suppliers_of(katalog: Katalog) -> list[Lieferant]:
    grouped: dict[str, list[Tarif]] = {}
    for tarif in _rates(katalog):
        sparte, ort = _filed_under(tarif)
        identity = f"{sparte}\n{name_key(tarif.name)}\n{ort.id if ort else ''}"
        grouped.setdefault(sha256(identity.encode()).hexdigest()[:16], []).append(tarif)
    return [_supplier(key, tarife) for key, tarife in grouped.items()]


def joined(parts: Iterable[Katalog]) -> Katalog:
    parts = list(parts)
    return Katalog(
        haeuser=tuple(chain.from_iterable(part.haeuser for part in parts)),
        busse=tuple(chain.from_iterable(part.busse for part in parts)),
        bahntarife=tuple(chain.from_iterable(part.bahntarife for part in parts)),
        programm=tuple(chain.from_iterable(part.programm for part in parts)),
    )


def updated(old: Lieferant, new: Lieferant) -> Lieferant:
    """New rates replace the old, but next year's sheet leaves this year's seasons standing."""
    if new.sparte != "unterkunft":
        return new
    (before,), (haus,) = old.tarife.haeuser, new.tarife.haeuser
    saisons = (*_left_standing(before.saisons, haus.saisons), *haus.saisons)
    return _supplier(new.id, [haus.model_copy(update={"saisons": saisons})])


def _left_standing(old: Iterable[Saison], new: tuple[Saison, ...]) -> Iterator[Saison]:
    if not all(saison.von.jahr for saison in new):
        return
    first, last = min(as_date(s.von) for s in new), max(as_date(s.bis) for s in new)
    files = {saison.fundstelle.name for saison in new}
    for saison in old:
        apart = as_date(saison.bis) < first or as_date(saison.von) > last
        if saison.von.jahr and apart and saison.fundstelle.name not in files:
            yield saison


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
