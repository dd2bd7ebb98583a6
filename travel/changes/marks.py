"""The marks that a change may rest on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from travel.language.clauses import Span, sentences
from travel.marking import Kind, Mark, Marked, PlainReader

SURE = 0.75
"""A change takes effect at once, with no doubt to pick from. So it needs more than a mail does."""
_STEPS = ("join", "leave", "longer", "shorter", "shift")
_BEYOND_DOUBT = 0.98
_TERMS = ("by", "board", "lodging", "item")
_ABOUT_A_DEMAND = ("day", "time", "who", "part")


def trusted(marked: Marked, clauses: Sequence[Span]) -> Iterator[list[Mark]]:
    """For each clause, the reader's marks if it is sure of all, and else the plain reader's."""
    plain = PlainReader().mark(marked.text, "change")
    for clause in clauses:
        own, known = ([m for m in one.marks if m.overlaps(*clause)] for one in (marked, plain))
        values = [m for m in own if not m.is_demand and m.tag not in _ABOUT_A_DEMAND]
        is_sure = values and all(min(m.certainty, m.sign_certainty) >= SURE for m in values)
        if is_sure and not any(_overrules(mark, values) for mark in known):
            yield own
        else:
            yield [m for m in known if m.tag in _TERMS or not is_passed_over(marked, clause)]


def _overrules(plain: Mark, values: list[Mark]) -> bool:
    """Opposites look alike to a model, such as "zwei mehr" and "zwei weniger"."""
    same = [one for one in values if one.overlaps(plain.start, plain.end)]
    if plain.tag not in _TERMS:
        return plain.tag in _STEPS and [(x.tag, x.sign) for x in same] != [(plain.tag, plain.sign)]
    opposed = [one for one in same if (one.sign == "-") != (plain.sign == "-")]
    is_missed = plain.sign == "-" and not same
    return is_missed or any(one.sign_certainty < _BEYOND_DOUBT for one in opposed)


def is_passed_over(marked: Marked, clause: Span) -> bool:
    """In no way of reading does its sentence ask for anything, while another one does."""
    around = [one for one in sentences(marked.text) if one[0] < clause[1] and clause[0] < one[1]]
    marks = chain(marked.marks, *marked.rivals)
    is_marked = any(mark.overlaps(*sentence) for mark in marks for sentence in around)
    return bool(marked.marks) and not (is_marked or marked.is_partial)


@dataclass(frozen=True)
class Chosen:
    """Gives these marks of `typed`, in a text that may have lost some of its blanks."""

    typed: str
    marks: Sequence[Mark]

    def mark(self, text: str, kind: Kind) -> Marked:
        found = (self._within(text, mark) for mark in self.marks)
        ordered = sorted(filter(None, found), key=lambda mark: (mark.start, -mark.end))
        return Marked(text, tuple(ordered))

    def _within(self, text: str, mark: Mark) -> Mark | None:
        words = self.typed[mark.start : mark.end]
        *before, _ = text.split(words, self.typed.count(words, 0, mark.start) + 1)
        start = len(words.join(before))
        return replace(mark, start=start, end=start + len(words)) if before else None
