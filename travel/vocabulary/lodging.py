"""Which kinds of lodging are alike, and which suit a group."""

import tomllib
from functools import cache
from importlib.resources import files

from travel.model.request import Gruppenart
from travel.model.values import Value


class _Kinds(Value):
    families: tuple[tuple[str, ...], ...]
    suits: dict[Gruppenart, tuple[str, ...]]


@cache
def _kinds() -> _Kinds:
    return _Kinds(**tomllib.loads((files(__package__) / "lodging.toml").read_text("utf-8")))


def kinds_for(gruppenart: Gruppenart) -> tuple[str, ...]:
    """The kinds that suit such a group, the most usual first; empty if any will do."""
    return _kinds().suits[gruppenart]


def same_family(art: str, other: str) -> bool:
    return art == other or any(art in kin and other in kin for kin in _kinds().families)
