"""A line of a document, and where it stands in it."""

import re
from typing import NamedTuple

from travel.language.folding import fold
from travel.reading.patterns import fragment


class Line(NamedTuple):
    at: int
    text: str
    prompt: str = ""
    """The quoted words that it stands below."""

    def opens(self, source: str) -> re.Match[str] | None:
        spelled = fold(self.text[:400].replace("*", "", 4))
        return fragment(source).match(spelled)

    @property
    def value(self) -> "Line":
        """What follows its label."""
        rest = self.text.partition(":")[2].lstrip("* \t")
        return Line(self.at + len(self.text) - len(rest), rest)
