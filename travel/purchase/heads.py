"""How a group of a given size divides into classes, singles and those who take part."""

from collections.abc import Sequence

from travel.model.brief import Auftrag, Quartier
from travel.model.party import Klasse

Party = Sequence[Klasse]


def classes_at(auftrag: Auftrag, heads: int) -> Party:
    """Whoever joins or stays at home is taken for one of the largest class."""
    classes, more = auftrag.klassen, heads - auftrag.personen
    if not more:
        return classes
    largest = max(classes, key=lambda one: one.personen)
    changed = largest.model_copy(update={"personen": largest.personen + more})
    return [changed if one is largest else one for one in classes]


def can_travel(auftrag: Auftrag, heads: int) -> bool:
    """Whether a group of this size keeps its classes, and has someone who pays."""
    kept = all(one.personen >= max(one.frei, 1) for one in classes_at(auftrag, heads))
    return kept and heads > auftrag.freiplaetze


def all_in_singles(auftrag: Auftrag) -> bool:
    rooms = [stay.einzelzimmer for stay in auftrag.quartiere if not stay.ohne_haus]
    return min(rooms, default=0) >= auftrag.personen


def singles(auftrag: Auftrag, stay: Quartier, heads: int, *, only_doubles: bool = False) -> int:
    rooms = heads if stay.einzelzimmer >= auftrag.personen else min(stay.einzelzimmer, heads)
    return rooms + (heads - rooms) % 2 if only_doubles else rooms


def takers(auftrag: Auftrag, some: int | None, klasse: str | None, heads: int) -> int:
    """In a tier beyond the request's range, the same share of the group takes part."""
    most = heads
    if klasse:
        most = next(one.personen for one in classes_at(auftrag, heads) if one.name == klasse)
    if some is None:
        return most
    stated_for = min(max(heads, auftrag.personen_preis), auftrag.personen)
    return min(groups_of(stated_for, some * heads), most)


def groups_of(size: int, heads: int) -> int:
    return -(-heads // size)
