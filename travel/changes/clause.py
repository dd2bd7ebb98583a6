"""One clause of a change request, and which of its words a rule has used."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from travel.changes.words import pattern
from travel.language.clauses import Span, clauses, sentences
from travel.language.folding import Folded
from travel.language.polarity import is_negated
from travel.marking import Mark
from travel.vocabulary import Term, find_terms

_AMOUNT_IN_BRACKETS = re.compile(r" \((?:€ ?[\d.,]+|[\d.,-]+ ?(?:€|euro?))\).?")


@dataclass
class Clause:
    note: Folded
    von: int
    bis: int
    sentence_end: int
    used: list[tuple[int, int]] = field(default_factory=list)
    marks: Sequence[Mark] = ()
    """Their positions count in the note as typed."""
    owed: Sequence[Mark] = ()
    """Marks in its used words that still need a rule."""
    is_passed_over: bool = False

    def span(self, mark: Mark) -> Span:
        von, bis = self.note.folded_span(mark.start, mark.end)
        return max(von, self.von) - self.von, min(bis, self.bis) - self.von

    def is_unused(self, mark: Mark) -> bool:
        return "~" not in self.unused[slice(*self.span(mark))]

    def refuses(self, term: Term) -> bool:
        spans = (self.span(mark) for mark in self.marks if mark.sign == "-")
        return any(von < term.bis and term.von < bis for von, bis in spans)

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
        self._take_around([(term.von, term.bis) for term in terms])

    def _take_around(self, spans: list[Span]) -> None:
        edges = [0, *(edge for span in spans for edge in span), len(self.text)]
        self.used += [
            (von, bis) for von, bis in zip(edges[::2], edges[1::2], strict=True) if von <= bis
        ]

    def take_marked(self, marks: Iterable[Mark], others: Sequence[Mark] = ()) -> None:
        """These and the words around them, but no figure, no choice and none of `others`."""
        self.used += [self.span(mark) for mark in marks if not mark.is_demand]
        self.owed = others
        left = [(term.von, term.bis) for term in self.terms("verpflegung", "kategorie")]
        left += [figure.span() for figure in re.finditer(r"\d+", self.unused)]
        self._take_around(sorted([*left, *map(self.span, others)]))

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
        tells = self.is_passed_over or self.find("<complaint>|<reason>")
        return bool(tells) and not self.find("<demand>")

    @property
    def is_small_talk(self) -> bool:
        return bool(pattern("<small_talk>").fullmatch(self.text.strip(" :")))

    @property
    def is_aside(self) -> bool:
        """It reads as background, which the other clauses can do without."""
        states = self.find("<statement>") and not self.find(r"<demand>|\d+")
        return self.is_small_talk or (bool(self.is_reason or states) and not self.find("<proviso>"))


def split(note: Folded) -> list[Clause]:
    """A term such as "Frühstück und Abendessen" is not cut, nor is "Zuschuss (600 €) abziehen"."""
    whole = [(term.von, term.bis) for term in find_terms(note.text)]
    whole += [amount.span() for amount in _AMOUNT_IN_BRACKETS.finditer(note.text)]
    return [
        Clause(note, von, bis, sentence[1])
        for sentence in sentences(note.text)
        for von, bis in clauses(note.text, sentence, tuple(whole))
    ]
