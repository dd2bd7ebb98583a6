"""Speaks the catalogue's messages in the customer's language and form of address.

In a message or its translation, `[formal|informal]` stands for the two forms of address.
Informally the reader is "du" and the group "ihr".
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from gettext import NullTranslations

from babel.dates import format_date

from travel import messages
from travel.messages import Spoken, Sprache
from travel.messages.catalogue import german
from travel.model.brief import Auftrag
from travel.places.place import Ort

_EITHER = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


@dataclass(frozen=True)
class Voice:
    """Kept under the name `say`, so that its messages are found for the catalogue."""

    sprache: Sprache
    informal: bool = False

    @classmethod
    def of(cls, auftrag: Auftrag) -> "Voice":
        return cls(auftrag.sprache, auftrag.vorgaben.anrede == "du")

    def __call__(self, message: str, /, **values: Spoken) -> str:
        return self._filled(self._catalogue.gettext(message), values)

    def say_as(self, context: str, message: str, /, **values: Spoken) -> str:
        return self._filled(self._catalogue.pgettext(context, message), values)

    def plural(self, one: str, many: str, n: int, /, **values: Spoken) -> str:
        return self._filled(self._catalogue.ngettext(one, many, n), {**values, "n": n})

    def people(self, n: int) -> str:
        return self.plural("{n} person", "{n} people", n)

    def nights(self, n: int) -> str:
        return self.plural("{n} night", "{n} nights", n)

    def stays(self, n: int) -> str:
        """Nights as a service that is sold."""
        if n == 1:
            return self.say_as("stay", "1 night")
        return self.say_as("stay", "{n} nights", n=n)

    def day(self, when: date) -> str:
        return self.spell(when)

    def span(self, first: date, last: date) -> str:
        return " – ".join(dict.fromkeys(map(self.day, (first, last))))

    def clock(self, at: time, *, exact: bool) -> str:
        return self.spell(at) if exact else self.say_as("clock", "c. {time}", time=at)

    def weekday(self, when: date) -> str:
        return format_date(when, "ccc", self.sprache)

    def euros(self, amount: Decimal) -> str:
        return self.spell(amount)

    def percent(self, share: Decimal) -> str:
        return self.spell(messages.percent(share))

    def place(self, ort: Ort) -> str:
        return self.spell(ort)

    def series(self, items: Iterable[str]) -> str:
        return self.spell(messages.series(items))

    def spell(self, value: Spoken) -> str:
        return messages.spelled(value)(self.sprache)

    @property
    def _catalogue(self) -> NullTranslations:
        return german() if self.sprache == "de" else NullTranslations()

    def _filled(self, phrase: str, values: Mapping[str, Spoken]) -> str:
        # The form of address is settled before the values go in, so that they stay as they are.
        settled = _EITHER.sub(r"\2" if self.informal else r"\1", phrase)
        return settled.format_map({name: self.spell(value) for name, value in values.items()})


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
