"""A text in one spelling for patterns to match, with the way back to the words as typed."""

import re
from functools import lru_cache

_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
_SPELLED = {**_UMLAUTS, "\u0308": "e", "’": "'", "´": "'", "`": "'", "\u00ad": "", "\u200b": ""}
_SPELLED |= dict.fromkeys("–—‑−‐", "-")


class Folded:
    """Lower case, umlauts spelled out, and one blank for any run of blanks within a line."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        letters: list[str] = []
        self._typed_at: list[int] = []
        self._folded_at: list[int] = []
        for at, char in enumerate(typed):
            self._folded_at.append(len(letters))
            if char.isspace() and char != "\n":
                spelled = "" if letters[-1:] == [" "] else " "
            else:
                spelled = _SPELLED.get(char.lower(), char.lower())
            letters += spelled
            self._typed_at += [at] * len(spelled)
        self._folded_at.append(len(letters))
        self._typed_at.append(len(typed))
        self.text = "".join(letters)

    def typed_span(self, von: int, bis: int) -> tuple[int, int]:
        return self._typed_at[von], self._typed_at[bis]

    def folded_span(self, von: int, bis: int) -> tuple[int, int]:
        return self._folded_at[von], self._folded_at[bis]

    def passage(self, von: int, bis: int) -> str:
        """The words as they were typed."""
        return self.typed[slice(*self.typed_span(von, bis))].strip()


def fold(typed: str) -> str:
    return Folded(typed).text.strip()


def says(pattern: str, folded: str) -> re.Match[str] | None:
    return whole_words(pattern).search(folded)


def for_folded(pattern: str) -> str:
    """The pattern may be written with umlauts, and wrapped after any "|"."""
    return re.sub(r"\|\s*\n\s*", "|", pattern.strip()).translate(str.maketrans(_UMLAUTS))


@lru_cache(maxsize=4096)
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{for_folded(pattern)})(?!\w)")
