"""One marked message, with what is known before it."""

import re
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from travel.language.clauses import Span, clauses, sentences
from travel.language.numbers import plain
from travel.marking.marks import Mark, Marked, Sign
from travel.model.request import Anfrage, Frage
from travel.reading.candidate import Wert

_VARIED = {"to": "ziel", "dates": "anreise", "by": "verkehrsmittel", "board": "verpflegung"}
"""Once the trip has a value there, a variant is priced beside it."""


@dataclass(frozen=True)
class Doubt:
    """The candidates with their passages. Without a candidate, the passage was not understood."""

    options: tuple[tuple[Wert, Mark], ...]


@dataclass(frozen=True)
class Found:
    feld: str
    wert: Wert | Doubt
    marks: tuple[Mark, ...]
    """The first is cited."""


def found(feld: str, wert: Wert | Doubt, *marks: Mark) -> Found:
    return Found(feld, wert, marks)


def doubt(feld: str, *options: tuple[Wert, Mark]) -> Found:
    return found(feld, Doubt(options), *(mark for _, mark in options))


@dataclass(frozen=True)
class Message:
    marked: Marked
    today: date
    known: Anfrage = field(default_factory=Anfrage)
    asked: tuple[Frage, ...] = ()
    subject_end: int = 0
    written: date | None = None
    """When an old, quoted message was written."""

    @property
    def text(self) -> str:
        return self.marked.text

    def holding(self, *tags: str) -> list[Mark]:
        return self.signed("", *tags)

    def signed(self, sign: Sign, *tags: str) -> list[Mark]:
        return [mark for mark in self.marked.tagged(*tags) if mark.sign == sign]

    def hints(self, *tags: str) -> list[Mark]:
        """The likeliest first. An answer to a question gives none."""
        hints = [mark for mark in self.marked.hints if mark.tag in tags and mark.sign != "-"]
        return [] if self.asked else sorted(hints, key=lambda mark: -mark.certainty)[:12]

    def body_first(self, marks: list[Mark]) -> list[Mark]:
        """The subject's only if the body has none."""
        return [mark for mark in marks if mark.start >= self.subject_end] or marks

    def typed(self, mark: Mark) -> str:
        return " ".join(self.marked.words(mark).split()).strip(" ,;:")

    def words(self, mark: Mark) -> str:
        return plain(self.typed(mark)[:300])

    def between(self, start: int, end: int) -> str:
        return plain(self.text[max(start, end - 600, 0) : end])

    def lead(self, mark: Mark) -> str:
        """The words of its sentence before it."""
        return self.between(self.sentence(mark)[0], mark.start)

    def tail(self, mark: Mark) -> str:
        return self.between(mark.end, min(self.sentence(mark)[1], mark.end + 200))

    @cached_property
    def sentences(self) -> list[Span]:
        return list(sentences(self.text))

    def sentence(self, mark: Mark) -> Span:
        return _hull(self.sentences, mark)

    def clause(self, mark: Mark) -> Span:
        return _hull(list(clauses(self.text, self.sentence(mark))), mark)

    def line_start(self, mark: Mark) -> int:
        return self.text.rfind("\n", 0, mark.start) + 1

    def demand_of(self, mark: Mark) -> Mark | None:
        around = (m for m in self.marked.marks if m.is_demand and m.overlaps(mark.start, mark.end))
        return next(around, None)

    def choices(self, *tags: str) -> list[Mark]:
        """Those that the writer has not chosen among. Of variants, the first leads."""
        marks = self.signed("?", *tags)
        if not any(map(self.is_variant, marks)):
            return marks
        is_led = any(getattr(self.known, _VARIED[tag]) for tag in tags if tag in _VARIED)
        return [] if is_led else marks[:1]

    def is_variant(self, mark: Mark) -> bool:
        return (demand := self.demand_of(mark)) is not None and demand.tag == "variant"

    def in_signature(self, mark: Mark) -> bool:
        names = [name for name in self.holding("name") if len(self.text) - name.end < 500]
        is_address = re.search(r"\d{4,5} $", self.text[: mark.start][-7:]) or re.match(
            r"(?:[A-Z]{1,2}-)?\d{4}", self.typed(mark)
        )
        is_signed = any(name.end <= mark.start and self._is_last(name) for name in names)
        is_a_greeting = re.search(r"(?i)gr(?:uß|üßen?) aus $", self.text[: mark.start][-12:])
        return bool(is_signed or is_a_greeting or (is_address and self._is_last(mark)))

    def _is_last(self, mark: Mark) -> bool:
        later = self.marked.tagged("to", "dates", "first", "total", "heads")
        return all(other.start < mark.start for other in later)


def _hull(spans: list[Span], mark: Mark) -> Span:
    touched = [span for span in spans if mark.overlaps(*span)] + [(mark.start, mark.end)]
    return min(start for start, _ in touched), max(end for _, end in touched)
