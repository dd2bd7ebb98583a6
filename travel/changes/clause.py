"""One clause of a change request, and which of its words a rule has used."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from travel.changes.words import pattern
from travel.language.clauses import Span, clauses, sentences
from travel.language.folding import Folded
from travel.language.polarity import is_negated
from travel.vocabulary import Term, find_terms

_AMOUNT_IN_BRACKETS = re.compile(r" \((?:€ ?[\d.,]+|[\d.,-]+ ?(?:€|euro?))\).?")


@dataclass
class Clause:
    note: Folded
    von: int
    bis: int
    sentence_end: int
    used: list[tuple[int, int]] = field(default_factory=list)
    refused: Sequence[Span] = ()
    """The words of the note that the reader takes to be turned down."""

    def refuses(self, von: int, bis: int) -> bool:
        return any(start < self.von + bis and self.von + von < end for start, end in self.refused)

    @property
    def words(self) -> str:
        return self.note.passage(self.von, self.bis)

    @property
    def text(self) -> str:
        return self.note.text[self.von : self.bis]

    def find(self, source: str) -> re.Match[str] | None:
        """Its positions count from the clause's start."""
        return pattern(source).search(self.text)

    def take(self, source: str) -> re.Match[str] | None:
        """The first match in words that no rule has used yet, which are used from now on."""
        found = pattern(source).search(self.unused)
        if found:
            self.used.append(found.span())
        return found

    def take_all(self) -> None:
        self.used.append((0, self.bis - self.von))

    def take_all_but(self, terms: list[Term]) -> None:
        edges = [0, *(edge for term in terms for edge in (term.von, term.bis)), len(self.text)]
        self.used += [
            (von, bis) for von, bis in zip(edges[::2], edges[1::2], strict=True) if von <= bis
        ]

    def follows(self, at: int, source: str) -> bool:
        """Whether the words up to there match a pattern that ends in "$"."""
        return bool(pattern(source).search(self.text[:at]))

    def word_before(self, at: int) -> str:
        return "".join(self.text[:at].split()[-1:])

    def typed(self, von: int, bis: int) -> str:
        return self.note.passage(self.von + von, self.von + bis)

    @property
    def unused(self) -> str:
        text = self.text
        for von, bis in self.used:
            text = text[:von] + "~" * (bis - von) + text[bis:]
        return text

    def terms(self, *themen: str) -> list[Term]:
        """Those not yet used, with positions in the clause's folded text."""
        return [term for term in find_terms(self.unused) if term.thema in themen]

    @property
    def is_negated(self) -> bool:
        return is_negated(self.text)

    @property
    def is_complaint(self) -> bool:
        return bool(self.find("<complaint>"))

    @property
    def is_reason(self) -> bool:
        """It says why, and asks for nothing."""
        return bool(self.find("<complaint>|<reason>")) and not self.find("<demand>")

    @property
    def is_small_talk(self) -> bool:
        return bool(pattern("<small_talk>").fullmatch(self.text.strip(" :")))

    @property
    def is_aside(self) -> bool:
        """It reads as background, which the other clauses can do without."""
        states = self.find("<statement>") and not self.find(r"<demand>|\d+")
        return self.is_small_talk or (bool(self.is_reason or states) and not self.find("<proviso>"))


def split(note: Folded, refused: Sequence[Span] = ()) -> list[Clause]:
    """A term such as "Frühstück und Abendessen" is not cut, nor is "Zuschuss (600 €) abziehen"."""
    whole = [(term.von, term.bis) for term in find_terms(note.text)]
    whole += [amount.span() for amount in _AMOUNT_IN_BRACKETS.finditer(note.text)]
    return [
        Clause(note, von, bis, sentence[1], refused=refused)
        for sentence in sentences(note.text)
        for von, bis in clauses(note.text, sentence, tuple(whole))
    ]
