"""Finds the trade's terms in a text, and names them for people."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from travel.messages import Text, plural
from travel.model.request import Thema
from travel.vocabulary.labels import LABELS
from travel.vocabulary.lexicon import fold, lexicon

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
_JOINT = re.compile(r"[\s\-‑/&]{1,3}")
_LONGEST_PHRASE = 4
_NO_FIRST_PART = ("auf", "aus")
""" "Auf Zug umsteigen" asks for no "Aufzug"."""
_NUMBERS = {
    **dict.fromkeys(("1", "ein", "einem", "einen", "one"), "1"),
    **dict.fromkeys(("2", "zwei", "two"), "2"),
    **dict.fromkeys(("3", "drei", "three"), "3"),
    **dict.fromkeys(("4", "vier", "four"), "4"),
    **dict.fromkeys(("5", "fünf", "fuenf", "five"), "5"),
}
_NUMBER = "|".join(_NUMBERS)
_STARS = (
    rf"(?<![\w,.])({_NUMBER})(?:[ -]{{0,2}}(?:-|–|/|bis|oder|to|or) ?(?:{_NUMBER}))?"
    r"[ -]?(?:stern(?:en|e)?|stars?\b|[*★](?! ?\d))"
)
_DENIAL = re.compile(r"\b(?:kein\w*|nicht|ohne|no|not|without)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Term:
    thema: Thema
    wert: str
    """A key, or the number of stars for `kategorie`; of a range, the lower end."""
    von: int
    bis: int


def find_terms(text: str) -> list[Term]:
    """Every mention, in order. Whether it is wanted or refused is for the caller to read."""
    stars = (
        Term("kategorie", _NUMBERS[found[1].casefold()], *found.span())
        for found in re.finditer(_STARS, text, re.IGNORECASE)
        if found[1].casefold() in _NUMBERS
    )
    return sorted([*stars, *_spelled(text)], key=lambda term: term.von)


def _spelled(text: str) -> Iterator[Term]:
    words = list(_WORD.finditer(text))
    folded = [fold(word[0]) for word in words]
    at = 0
    while at < len(words):
        end, longest = at + 1, 1 if folded[at] in _NO_FIRST_PART else _LONGEST_PHRASE
        while end < min(at + longest, len(words)) and _JOINT.fullmatch(
            text, words[end - 1].end(), words[end].start()
        ):
            end += 1
        for last in range(end - 1, at - 1, -1):
            meanings = lexicon().whole("".join(folded[at : last + 1]), len(folded[last]) - 3)
            if meanings is not None:
                break
        else:
            meanings = lexicon().compound(folded[at])
        for thema, wert in meanings or ():
            yield Term(thema, wert, words[at].start(), words[last].end())
        at = last + 1


def key_of(thema: Thema, word: str) -> str | None:
    """The key that a cell or a field names; None if it names none, several, or denies one."""
    if thema == "kategorie":
        bare = word.strip().casefold()
        if re.fullmatch(r"[*★]{1,5}", bare):
            return str(len(bare))
        if bare in _NUMBERS:
            return _NUMBERS[bare]
    for key in keys(thema):
        if fold(word) in (fold(key), fold(label(thema, key).de), fold(label(thema, key).en)):
            return key
    terms = [term for term in find_terms(word) if term.thema == thema]
    if len({term.wert for term in terms}) != 1 or _DENIAL.search(word[: terms[0].von]):
        return None
    return terms[0].wert


def keys(thema: Thema) -> tuple[str, ...]:
    return tuple(LABELS.get(thema, ()))


def label(thema: Thema, wert: str) -> Text:
    """How a key is written for people. A word that is no key stays as it is."""
    if thema == "kategorie" and wert.isdecimal():
        return plural("{n} star", "{n} stars", int(wert))
    return LABELS.get(thema, {}).get(wert) or Text.same(wert)
