"""One message as the recognisers see it: its plain text, and what was known before it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date
from functools import cache, cached_property, partial
from itertools import accumulate, islice, pairwise, tee
from typing import NamedTuple

from travel.model.request import Lesung, Thema
from travel.reading.line import Line
from travel.reading.patterns import fragment, pattern
from travel.reading.plain import Plain
from travel.reading.thread import Part, body_and_signature
from travel.vocabulary import Term, find_terms

REACH = 160
"""No cue is looked for farther away than this, which keeps the time linear in the text."""
MOST_MATCHES = 300
"""Of one pattern in one message. A request has a handful; a price list has thousands."""
LONG_AGO = 90
"""Days. The "3. Mai" of a quoted mail that is older may be over by now."""
_WRAPPED = range(55, 101)


class Span(NamedTuple):
    von: int
    bis: int


def span_of(found: re.Match[str], group: int | str = 0) -> Span:
    return Span(*found.span(group))


class Message:
    def __init__(self, part: Part, before: Lesung, received: date) -> None:
        self.known, self.asked, self.received = before.anfrage, before.fragen, received
        if part.quoted and part.sent and (received - part.sent).days > LONG_AGO:
            self.received = part.sent
        body, self.signature = body_and_signature(part.lines)
        self._lines = [part.subject or Line(0, ""), *body]
        self._starts = [0, *accumulate(len(line.text) + 1 for line in self._lines)]
        joints = ["\n", *(_joint(*pair) for pair in pairwise(body)), "\n"]
        self.typed = "".join(map(str.__add__, (line.text for line in self._lines), joints))
        self._plain = Plain(self.typed)
        self.text = self._plain.text
        self.is_english = is_english(self.text)
        self.has_reply_subject = self.text.startswith(("re:", "aw:", "antw:"))
        self.body_at = self.text.index("\n") + 1
        self._taken = bytearray(len(self.text) + 1)
        self._searches: dict[str, Iterator[re.Match[str]]] = {}
        self._sentences = self._cuts("<sentence_end>")
        self.sentence = cache(partial(_around, cuts=self._sentences))
        self._clauses = sorted({*self._sentences, *self._cuts("<clause_end>")})
        self._phrases = sorted({*self._clauses, *self._cuts(" (?:und|and) ")})

    def _cuts(self, source: str) -> list[int]:
        ends = (end for end in fragment(source).finditer(self.text) if end.lastgroup != "no_end")
        return [0, *(end.end() for end in ends if not self._runs_on(end)), len(self.text) + 1]

    def _runs_on(self, end: re.Match[str]) -> bool:
        """After a number or "Pers.", a full stop ends a sentence only before a capital."""
        if end[0] != ".":
            return False
        following = self.wording(Span(end.end(), min(end.end() + 2, len(self.text))))
        if self.text.endswith(("pers", "erw", "tn", "teiln"), 0, end.start()):
            return not following.isupper()
        return self.text[end.start() - 1].isdecimal() and self.uses_capitals and following.islower()

    @cached_property
    def uses_capitals(self) -> bool:
        opening = self.typed[:5000]
        return len(re.findall(r" [A-ZÄÖÜ][a-zäöü]", opening)) * 25 > opening.count(" ")

    def find(self, source: str, within: Span | None = None) -> Iterator[re.Match[str]]:
        """Matches that no recogniser has taken."""
        found = pattern(source).finditer(self.text, *within) if within else self._matches(source)
        return islice((one for one in found if self.is_free(span_of(one))), MOST_MATCHES)

    def find_all(self, source: str) -> Iterator[re.Match[str]]:
        return islice(self._matches(source), MOST_MATCHES)

    def _matches(self, source: str) -> Iterator[re.Match[str]]:
        """The text is searched once, however many recognisers ask."""
        matches = self._searches.get(source) or pattern(source).finditer(self.text)
        self._searches[source], own = tee(matches)
        return own

    def take(self, span: Span) -> None:
        self._taken[span.von : span.bis] = b"\1" * (span.bis - span.von)

    def is_free(self, span: Span) -> bool:
        return 1 not in self._taken[span.von : span.bis]

    def clause(self, span: Span) -> Span:
        return _around(span, self._clauses)

    def phrase(self, span: Span) -> Span:
        """Its clause, from one "und" to the next."""
        return _around(span, self._phrases)

    def sentences(self) -> Iterator[Span]:
        return (Span(*pair) for pair in pairwise(self._sentences) if self[Span(*pair)].strip())

    def has(self, source: str, span: Span) -> re.Match[str] | None:
        return pattern(source).search(self.text, *span)

    def before(self, span: Span, source: str) -> re.Match[str] | None:
        """The words that lead up to the span, in its sentence."""
        von = max(self.sentence(span).von, span.von - REACH // 2)
        lead = fragment(rf"(?<![^\W\d])(?:{source})[ :=|]*\Z")
        return lead.search(self.text, von, span.von)

    def after(self, span: Span, source: str) -> re.Match[str] | None:
        ahead = fragment(rf" ?(?:{source})(?:(?!\w)|(?<!\w))")
        return ahead.match(self.text, span.bis, self.sentence(span).bis)

    def stands(self, span: Span, *settings: str) -> bool:
        """Whether it has the words of one of these settings around it. "@" stands for the span."""
        for setting in settings:
            lead, _, rest = setting.partition("@")
            lead, rest = lead.removesuffix(" "), rest.removeprefix(" ")
            if (not lead or self.before(span, lead)) and (not rest or self.after(span, rest)):
                return True
        return False

    def is_subject(self, span: Span) -> bool:
        return span.von < self.body_at

    def __getitem__(self, span: Span) -> str:
        return self.text[span.von : span.bis]

    def wording(self, span: Span) -> str:
        return self.typed[slice(*self._plain.typed_span(*span))].strip()

    def in_document(self, span: Span) -> Span:
        von, bis = self._plain.typed_span(*span)
        words = self.typed[von:bis]
        von, bis = bis - len(words.lstrip()), von + len(words.rstrip())
        return Span(self._in_document(von), self._in_document(max(von, bis)))

    def _in_document(self, at: int) -> int:
        line = self._line_at(at)
        return self._lines[line].at + at - self._starts[line]

    def _line_at(self, at: int) -> int:
        return min(bisect_right(self._starts, at), len(self._lines)) - 1

    def terms(self, *themen: Thema) -> list[tuple[Term, Span]]:
        return [(term, span) for term, span in self._terms if term.thema in themen]

    @cached_property
    def _terms(self) -> list[tuple[Term, Span]]:
        found = find_terms(self.typed.replace("\n", ";"))
        return [(term, Span(*self._plain.plain_span(term.von, term.bis))) for term in found]

    def asks(self, feld: str) -> bool:
        return any(frage.feld == feld for frage in self.asked)

    def line(self, span: Span) -> Line:
        return self._lines[self._line_at(self._plain.typed_span(*span)[0])]

    def is_alone(self, span: Span) -> bool:
        """Its clause says nothing else that is still to be read, as in a short answer."""
        rest = "".join(
            " " if self._taken[at] or span.von <= at < span.bis else self.text[at]
            for at in range(*self.clause(span))
        )
        return not re.search(r"\w", pattern("<small_talk>").sub("", rest))


def is_english(lower_case: str) -> bool:
    opening = lower_case[:5000]
    return len(pattern("<english>").findall(opening)) > len(pattern("<german>").findall(opening))


def _around(span: Span, cuts: list[int]) -> Span:
    von = cuts[bisect_right(cuts, span.von) - 1]
    bis = cuts[min(bisect_right(cuts, max(span.bis - 1, span.von)), len(cuts) - 1)]
    return Span(max(von, span.von - REACH), min(bis, span.bis + REACH, cuts[-1] - 1))


def _joint(line: Line, following: Line) -> str:
    """Mail programs break long lines in mid-sentence, and forms put a value below its label."""
    if not following.text or following.opens("<list_item>"):
        return "\n"
    is_wrapped = len(line.text) in _WRAPPED and not line.opens("<list_item>")
    is_open = line.text.endswith(":") or line.opens("<open_end>")
    # Without its noun, a number that ends a line of prose would count nothing.
    is_open = is_open or (line.opens(r".*\b<before_number> \d+$") and following.opens(r"[^\W\d]"))
    is_open = is_open or (line.opens(r".*\b\d\d?\.$") and following.opens(r"(?:bis|<month>)\b"))
    return " " if is_wrapped or is_open else "\n"
