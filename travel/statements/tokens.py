"""A remark as a row of terms, cues and other words."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from travel.vocabulary import Term, find_terms
from travel.language.folding import Folded, whole_words

_PIECE = re.compile(r"\w+(?:-\w+)*|(?<=\w)'(?:s|d|re|ll|ve)\b|[,:()>]|(?<= )[-–—]+(?= )|[–—]")
_FEAR_OF_FLYING = r"flug(?=angst|scham|verbot)"
_DEVOTEES = r"(?:fans?|kunden?|(?:bahn|zug)fahrer|leute|freunde?|liebhaber|menschen|vielflieger)$"


@dataclass(frozen=True)
class Token:
    kind: str
    """A key of `cues.toml`, or "term", "mark" or "word"."""
    text: str
    von: int
    bis: int
    """In the folded text."""
    terms: tuple[Term, ...] = ()
    capital: bool = False

    def matches(self, pattern: str) -> bool:
        return bool(whole_words(pattern).fullmatch(self.text))


def rivals(one: Token, other: Token) -> bool:
    """Two terms of one topic."""
    return one.terms[0].thema == other.terms[0].thema


@cache
def _cues() -> dict[str, list[re.Pattern[str]]]:
    listed = tomllib.loads((files(__package__) / "cues.toml").read_text("utf-8"))
    # An alternation yields its first match and not its longest, so each line is tried by itself.
    return {
        kind: [whole_words(line.removesuffix("|")) for line in lines.strip().splitlines()]
        for kind, lines in listed.items()
    }


class Tokens:
    def __init__(self, remark: Folded) -> None:
        self._remark = remark
        self._terms: dict[int, list[Term]] = {}
        for term in find_terms(remark.typed):
            self._terms.setdefault(remark.folded_span(term.von, term.bis)[0], []).append(term)

    def between(self, von: int, bis: int) -> Iterator[Token]:
        while piece := _PIECE.search(self._remark.text, von, bis):
            token = self._at(piece, bis)
            if re.match(_FEAR_OF_FLYING, token.text):
                flight = Term("verkehrsmittel", "flug", token.von, token.bis)
                yield Token("term", token.text, token.von, token.bis, (flight,))
            yield token
            if token.kind == "term" and re.search(_DEVOTEES, token.text):
                yield Token("like", "", token.bis, token.bis)
            von = token.bis

    def _at(self, piece: re.Match[str], bis: int) -> Token:
        text, von = self._remark.text, piece.start()
        if piece[0][0] == "'":
            return Token("filler", piece[0], von, piece.end())
        if not piece[0][0].isalnum():
            return Token("over" if piece[0] == ">" else "mark", piece[0], von, piece.end())
        kind, end = "word", von
        capital = self._remark.passage(*piece.span())[:1].isupper()
        for cue, patterns in _cues().items():
            for pattern in patterns:
                if (found := pattern.match(text, von, bis)) and found.end() > end:
                    kind, end = cue, found.end()
        if terms := self._terms.get(von):
            term_end = self._remark.folded_span(terms[0].von, terms[0].bis)[1]
            if term_end >= end:
                return Token("term", text[von:term_end], von, term_end, tuple(terms), capital)
        if kind == "word":
            end = von + len(piece[0].split("-")[0])
        return Token(kind, text[von:end], von, end, capital=capital)
