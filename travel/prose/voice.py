"""Speaks the phrases of a phrasebook in one language and one form of address."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from importlib.resources import files

from travel import messages
from travel.messages import Sprache, Text, percent
from travel.model.brief import Auftrag
from travel.places.place import Ort

_EITHER = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


@cache
def phrasebook(sprache: Sprache) -> dict[str, str]:
    source = files("travel.prose") / f"{sprache}.toml"
    sections = tomllib.loads(source.read_text("utf-8"))
    return {
        f"{name}.{key}": words for name, part in sections.items() for key, words in part.items()
    }


@dataclass(frozen=True)
class Voice:
    sprache: Sprache
    informal: bool = False

    @classmethod
    def of(cls, auftrag: Auftrag) -> "Voice":
        return cls(auftrag.sprache, auftrag.vorgaben.anrede == "du")

    def __call__(self, key: str, **values: str | int | date | Text) -> str:
        # The form of address is settled before the values go in, so that they stay as they are.
        phrase = _EITHER.sub(r"\2" if self.informal else r"\1", phrasebook(self.sprache)[key])
        return phrase.format_map({name: self._spell(value) for name, value in values.items()})

    def count(self, noun: str, n: int) -> str:
        return self(f"{'one' if n == 1 else 'many'}.{noun}", n=n)

    def day(self, when: date) -> str:
        return messages.day(when)(self.sprache)

    def euros(self, amount: Decimal) -> str:
        return messages.euros(amount)(self.sprache)

    def percent(self, share: Decimal) -> str:
        return percent(share)(self.sprache)

    def place(self, ort: Ort) -> str:
        return ort.name if self.sprache == "de" else ort.name_en

    def series(self, items: Iterable[str]) -> str:
        *first, last = items
        return self("word.and", first=", ".join(first), last=last) if first else last

    def _spell(self, value: str | int | date | Text) -> str:
        if isinstance(value, Text):
            return value(self.sprache)
        return self.day(value) if isinstance(value, date) else str(value)


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
