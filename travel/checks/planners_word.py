"""What the planner has waived, or taken out of the price."""

from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben


def is_waived(auftrag: Auftrag, kennung: str) -> bool:
    words = [word.stand for word in auftrag.vorgaben.klaerungen if word.kennung == kennung]
    return words[-1:] == ["verzichtet"]


def is_removed(vorgaben: Vorgaben, line: str) -> bool:
    return any(f"{line}:".startswith(f"{name}:") for name in vorgaben.ohne_posten)
