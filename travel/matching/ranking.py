"""How well each family of items fits a customer's words."""

from collections.abc import Sequence
from dataclasses import dataclass

from travel.language.folding import fold
from travel.matching.families import Family
from travel.matching.meaning import Meaning, likeness, meaning
from travel.places import Ort, straight_km

CERTAIN = 0.9
CLEAR_LEAD = 0.25
_HERE_KM = 15
_INCIDENTAL = frozenset({"tour", "town"})
"""A guided tour of a castle is still the castle."""


@dataclass(frozen=True)
class Ranked:
    score: float
    family: Family


def described(family: Family) -> str:
    return f"{family.first.name} ({', '.join(family.first.merkmale)})".removesuffix(" ()")


def ranked(
    worte: str, clause: str, here: Sequence[Ort], known: Sequence[Family], cosines: Sequence[float]
) -> list[Ranked]:
    """The best first. `cosines` are empty without an encoder."""
    towns = frozenset(word for ort in here for word in fold(ort.name).split())
    asked, around = meaning(worte, towns), meaning(clause, towns)
    offered = [meaning(family.first.name, towns) for family in known]
    scored = []
    for at, (family, own) in enumerate(zip(known, offered, strict=True)):
        traits = meaning(", ".join(family.first.merkmale), towns)
        is_here = any(straight_km(family.first.ort, ort) <= max(_HERE_KM, ort.radius_km) for ort in here)
        town = meaning(family.first.ort.name, towns).names
        is_named = any(likeness(name, around.names) == 1 for name in town)
        score = _by_names(asked, around, own, traits, offered) + _by_kinds(asked, own, traits)
        score += 0.35 if is_named else 0 if is_here else -0.35
        score += 1.2 * (cosines[at] - 0.4) if cosines else 0.15
        scored.append(Ranked(score, family))
    return sorted(scored, key=lambda one: -one.score)


def is_certain(ranking: Sequence[Ranked]) -> bool:
    lead = ranking[0].score - (ranking[1].score if ranking[1:] else 0)
    return ranking[0].score >= CERTAIN and lead >= CLEAR_LEAD


def _by_names(
    asked: Meaning, around: Meaning, own: Meaning, traits: Meaning, offered: Sequence[Meaning]
) -> float:
    """A name counts the more, the fewer items share it. One that is not met counts against."""
    hits = [
        max(likeness(name, asked.names), 0.6 * likeness(name, around.names))
        / sum(name in other.names for other in offered) ** 0.5
        for name in own.names
    ]
    best = max(hits, default=0)
    by_trait = max((likeness(name, asked.names) for name in traits.names), default=0)
    unmet = sum(likeness(name, own.names | traits.names) < 0.5 for name in asked.names)
    if best:
        return 0.85 * best + 0.15 * (sum(hits) - best) + 0.1 * by_trait - 0.05 * min(unmet, 3)
    return 0.25 * by_trait - 0.1 * bool(own.names) - 0.12 * min(unmet, 2) * (1 + bool(own.names))


def _by_kinds(asked: Meaning, own: Meaning, traits: Meaning) -> float:
    offered = own.kinds | traits.kinds
    if not asked.kinds:
        return 0.15 - 0.1 * len(own.kinds - _INCIDENTAL - {"museum"})
    missing, extra = asked.kinds - offered, own.kinds - asked.kinds
    met = len(asked.kinds & offered) / len(asked.kinds)
    lacking = sum(0.1 if kind in _INCIDENTAL else 0.3 for kind in missing)
    return 0.85 * met - lacking - sum(0.05 if kind in _INCIDENTAL else 0.2 for kind in extra)
