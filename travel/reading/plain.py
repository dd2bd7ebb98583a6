"""One spelling of a text for patterns to match: folded, with digits for number words."""

import re
from bisect import bisect_right
from functools import lru_cache

from travel.reading.patterns import meaning, pattern
from travel.language.folding import Folded

_REWRITTEN = "<respelled>|<ordinal_word>|(?P<n><number_word>)<of_so_many>?"
_MARKS = str.maketrans(dict.fromkeys("–—‑−‐", "-"))


class Plain:
    def __init__(self, typed: str) -> None:
        self._folded = Folded(typed)
        folded = self._folded.text.translate(_MARKS)
        pieces: list[str] = []
        self._plain_at, self._folded_at = [0], [0]
        for word in pattern(_REWRITTEN).finditer(folded):
            words = word["n"] or word[0]
            spelled = meaning("respelled", words) or _digits(words)
            if spelled is not None:
                pieces += [folded[self._folded_at[-1] : word.start()], spelled]
                self._plain_at.append(self._plain_at[-1] + len(pieces[-2]) + len(spelled))
                self._folded_at.append(word.start() + len(words))
        self.text = "".join([*pieces, folded[self._folded_at[-1] :]])

    def typed_span(self, von: int, bis: int) -> tuple[int, int]:
        return self._folded.typed_span(
            _carried(von, self._plain_at, self._folded_at, len(self._folded.text)),
            _carried(bis, self._plain_at, self._folded_at, len(self._folded.text)),
        )

    def plain_span(self, von: int, bis: int) -> tuple[int, int]:
        von, bis = self._folded.folded_span(von, bis)
        return (
            _carried(von, self._folded_at, self._plain_at, len(self.text)),
            _carried(bis, self._folded_at, self._plain_at, len(self.text)),
        )


def _carried(at: int, here: list[int], there: list[int], most: int) -> int:
    piece = bisect_right(here, at) - 1
    return min(there[piece] + at - here[piece], most)


@lru_cache(maxsize=1024)
def _digits(words: str) -> str | None:
    """An ordinal of either language ends in "th", since a full stop might end the sentence."""
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    german = re.sub("(?<!ne)ue", "ü", words).replace("oe", "ö").replace("ssig", "ßig")
    german += "e" * (german.endswith("t") and not german.endswith("hundert") and german != "acht")
    for spelled, language in ((german.replace("zwo", "zwei"), "de"), (words, "en")):
        if number := re.fullmatch(r"(\d+)(\D{0,2})", alpha2digit(spelled, language, 0)):
            return number[1] + "th" * bool(number[2])
    return None
