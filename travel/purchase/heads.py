"""How a group of a given size divides into singles, children and coaches."""

from travel.catalog.rates import Haus, Saison
from travel.model.brief import Auftrag
from travel.model.options import Transport


def all_in_singles(auftrag: Auftrag) -> bool:
    return (auftrag.anfrage.einzelzimmer or 0) >= auftrag.personen


def singles(auftrag: Auftrag, heads: int, *, only_doubles: bool = False) -> int:
    rooms = heads if all_in_singles(auftrag) else min(auftrag.anfrage.einzelzimmer or 0, heads)
    return rooms + (heads - rooms) % 2 if only_doubles else rooms


def singles_in(auftrag: Auftrag, haus: Haus | None, heads: int) -> int:
    return singles(auftrag, heads, only_doubles=haus is not None and haus.belegung == 2)


def children(auftrag: Auftrag, saison: Saison, heads: int) -> int:
    """Whoever stays at home is taken for a child; whoever joins, for one of the majority."""
    count, age = auftrag.anfrage.kinder, auftrag.anfrage.kinder_alter
    if not count or age is None or saison.kind_bis_alter is None or age > saison.kind_bis_alter:
        return 0
    adults = max(auftrag.personen - count, 0)
    return max(0, heads - adults if count > adults else min(count, heads - adults))


def coaches(auftrag: Auftrag, transport: Transport, heads: int) -> int:
    """Within a range of heads, the seats are held for its upper end."""
    if transport.bus is None or auftrag.personen_preis <= heads <= auftrag.personen:
        return transport.fahrzeuge
    return groups_of(transport.bus.sitze, heads)


def lodged_drivers(auftrag: Auftrag, transport: Transport, heads: int) -> int:
    return coaches(auftrag, transport, heads) * transport.fahrer if transport.bleibt else 0


def groups_of(size: int, heads: int) -> int:
    return -(-heads // size)
