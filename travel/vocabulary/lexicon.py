"""The terms of `terms.toml`, by key and by spelling."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import product

from travel.model.request import Thema

Meaning = tuple[Thema, str]

_ENDINGS = ("", "s", "n", "e", "en", "er", "es", "em")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_PART = 24


def fold(words: str) -> str:
    """One spelling for "Jugend-Gästehaus" and "jugendgaestehaus"."""
    lower = unicodedata.normalize("NFC", words).casefold().translate(_UMLAUTS)
    return re.sub(r"[\W_]", "", lower)


@dataclass(frozen=True)
class Lexicon:
    """A spelling with no meanings is one that only looks like a term."""

    spellings: dict[str, list[Meaning]] = field(default_factory=dict)

    def whole(self, folded: str, room: int) -> list[Meaning] | None:
        """What a word or phrase means, with an ending of at most `room` letters taken off."""
        for ending in _ENDINGS:
            if len(ending) <= max(room, 0) and folded.endswith(ending):
                meanings = self.spellings.get(folded.removesuffix(ending))
                if meanings is not None:
                    return meanings
        return None

    def compound(self, folded: str) -> list[Meaning] | None:
        """In German the last part says what a compound is, so it is tried first."""
        sizes = range(min(len(folded), _LONGEST_PART), 2, -1)
        endings = [ending for ending in _ENDINGS if len(ending) <= 2 and folded.endswith(ending)]
        for size, ending in product(sizes, endings):
            tail = folded[-size:].removesuffix(ending)
            if (meanings := self.spellings.get(f"*{tail}")) is not None:
                return meanings
        for size in sizes:
            if (meanings := self.spellings.get(f"{folded[:size]}*")) is not None:
                return meanings
        return None

    def entry(self, spelling: str) -> list[Meaning]:
        spelling = spelling.strip()
        key = "*" * spelling.startswith("*") + fold(spelling) + "*" * spelling.endswith("*")
        return self.spellings.setdefault(key, [])


@cache
def lexicon() -> Lexicon:
    topics = tomllib.loads((files(__package__) / "terms.toml").read_text("utf-8"))
    known = Lexicon()
    for spelling in topics.pop("never").split(","):
        known.entry(spelling)
    thema: Thema
    for thema in ("verkehrsmittel", "verpflegung", "art", "merkmal", "programm"):
        for key, spellings in topics[thema].items():
            for spelling in spellings.split(","):
                if (thema, key) not in (meanings := known.entry(spelling)):
                    meanings.append((thema, key))
    return known
