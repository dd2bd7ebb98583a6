"""How much one delivery may hold. docs/files.md states the same figures."""

from dataclasses import dataclass

from travel.mail.refusals import Unreadable
from travel.messages import Text

MB = 1024 * 1024
MOST_BYTES = 40 * MB


@dataclass(frozen=True)
class Limit:
    most: int
    de: str
    en: str
    unit: int = 1

    def check(self, amount: int) -> None:
        if amount > self.most:
            figure = f"{self.most // self.unit:,}"
            raise Unreadable(
                Text(
                    de=f"überschreitet die Grenze von {figure.replace(',', '.')} {self.de}; "
                    "bitte geben Sie nur den Teil mit der Anfrage an",
                    en=f"exceeds the limit of {figure} {self.en}; "
                    "supply only the part with the request",
                )
            )


SIZE = Limit(MOST_BYTES, "MB", "MB", MB)
LINES = Limit(1_000_000, "Zeilen", "lines")
NESTING = Limit(30, "Ebenen der Verschachtelung", "levels of nesting")
PARTS = Limit(500, "Teilen und Anhängen", "parts and attachments")
CHARACTERS = Limit(500_000, "Zeichen Text", "characters of text")
PAGES = Limit(200, "Seiten", "pages")
UNPACKED = Limit(100 * MB, "MB nach dem Entpacken", "MB when unpacked", MB)
MARKUP = Limit(10 * MB, "MB an Text samt Formatierung", "MB of text with its formatting", MB)
CELLS = Limit(2_000_000, "Zellen", "cells")


class Allowance:
    """What a delivery has used, so that many attachments cost no more than one large one."""

    def __init__(self) -> None:
        self._used: dict[Limit, int] = {}

    def spend(self, limit: Limit, amount: int) -> None:
        """What is refused is not counted: a smaller attachment may still fit."""
        total = self._used.get(limit, 0) + amount
        limit.check(total)
        self._used[limit] = total
