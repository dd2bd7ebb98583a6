"""What the planner has waived. The last word on a must counts."""

from travel.model.brief import Auftrag


def is_waived(auftrag: Auftrag, kennung: str) -> bool:
    words = [word.stand for word in auftrag.vorgaben.klaerungen if word.kennung == kennung]
    return words[-1:] == ["verzichtet"]
