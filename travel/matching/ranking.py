"""How likely each family of items is the one that a customer's words mean."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from travel.catalog.durations import duration_of
from travel.language.folding import fold
from travel.language.numbers import counts, plain
from travel.matching.families import Family
from travel.matching.meaning import Meaning, likeness, meaning
from travel.places import Ort, straight_km

WEIGHTS = Path(__file__).with_name("weights.json")
"""`python -m training.matching` fits them."""
CERTAIN = 0.55
Signs = dict[str, float]
_HERE_KM = 15
_INCIDENTAL = frozenset({"tour", "town"})
"""A guided tour of a castle is still the castle."""


@dataclass(frozen=True)
class Ranked:
    chance: float
    family: Family


def described(family: Family) -> str:
    return f"{family.first.name} ({', '.join(family.first.merkmale)})".removesuffix(" ()")


@cache
def _weights(has_encoder: bool) -> Signs:
    return dict(json.loads(WEIGHTS.read_text("utf-8"))["encoder" if has_encoder else "spelling"])


def ranked(
    worte: str, clause: str, here: Sequence[Ort], known: Sequence[Family], cosines: Sequence[float]
) -> list[Ranked]:
    """The likeliest first. What is left of 1 is the chance that the catalogue lacks the item."""
    weights = _weights(bool(cosines))
    odds = [
        math.exp(sum(weights[name] * value for name, value in own.items()))
        for own in signs(worte, clause, here, known, cosines)
    ]
    chances = (Ranked(own / (1 + sum(odds)), one) for own, one in zip(odds, known, strict=True))
    return sorted(chances, key=lambda one: -one.chance)


def signs(
    worte: str, clause: str, here: Sequence[Ort], known: Sequence[Family], cosines: Sequence[float]
) -> list[Signs]:
    """For each family, what speaks for and against it. `cosines` are empty without an encoder."""
    towns = frozenset(word for ort in here for word in fold(ort.name).split())
    asked, around = meaning(worte, towns), meaning(clause, towns)
    if clause.islower():
        asked = replace(asked, nouns=asked.names)
    offered = [meaning(family.first.name, towns) for family in known]
    found = []
    for at, (family, own) in enumerate(zip(known, offered, strict=True)):
        row = family.first
        traits, town = meaning(", ".join(row.merkmale), towns), meaning(row.ort.name, towns)
        is_here = any(straight_km(row.ort, ort) <= max(_HERE_KM, ort.radius_km) for ort in here)
        is_named = any(likeness(name, around.names) == 1 for name in town.names)
        found.append(
            {"any": 1, "elsewhere": not (is_here or is_named)}
            | _by_names(asked, around, own, traits, offered)
            | _by_kinds(asked.kinds or around.kinds, own, traits)
            | _by_figures(worte, family)
            | ({"cosine": 3 * (cosines[at] - 0.4)} if cosines else {})
        )
    return found


def _by_names(
    asked: Meaning, around: Meaning, own: Meaning, traits: Meaning, offered: Sequence[Meaning]
) -> Signs:
    """A name counts the more, the fewer items share it."""
    hits = [
        max(likeness(name, asked.names | asked.words), 0.7 * likeness(name, around.names))
        / sum(name in other.names for other in offered) ** 0.5
        for name in own.names
    ]
    best = max(hits, default=0)
    unmet = {name for name in asked.names if likeness(name, own.words | traits.words) < 0.5}
    return {
        "name": best,
        "further names": sum(hits) - best,
        "trait": max((likeness(name, asked.names) for name in traits.names), default=0),
        "unmet noun": bool(unmet & asked.nouns),
        "unmet noun, none met": bool(unmet & asked.nouns) and not best,
        "own name not asked": bool(own.names) and not best,
    }


def _by_kinds(asked: frozenset[str], own: Meaning, traits: Meaning) -> Signs:
    offered = own.kinds | traits.kinds
    missing, extra = asked - offered, own.kinds - asked
    return {
        "kinds met": len(asked & offered) / max(len(asked), 1),
        "main kind met": bool(asked & offered - _INCIDENTAL),
        "kinds missing": len(missing - _INCIDENTAL),
        "tour missing": len(missing & _INCIDENTAL),
        "kinds not asked": len(extra - _INCIDENTAL) * bool(asked),
        "tour not asked": len(extra & _INCIDENTAL),
    }


def _by_figures(worte: str, family: Family) -> Signs:
    """ "Zwei Stunden" and "vier Weine" tell like items apart."""
    words = plain(worte).replace("eine stunde", "1 stunde").replace("einstuend", "1 stuend")
    words = re.sub(r"^stunde\b|stuendchen", "1 stunde", words)
    asked = duration_of(words.replace("uend", "ünd"), None).minutes
    lengths = {duration_of(row.name, row.dauer).minutes for row in family.rows}
    named = {count for row in family.rows for count in counts(fold(row.name))}
    return {
        "figure met": asked in lengths if asked else bool(named & set(counts(words)) - {1}),
        "length missed": bool(asked) and asked not in lengths,
    }
