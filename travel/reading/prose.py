"""One message as a reader sees it: its subject and its lines, and the way back to the document."""

import re
from bisect import bisect_right
from itertools import pairwise

from travel.reading.line import Line
from travel.reading.thread import Part

LONGEST = 20_000
"""So many characters of a message are read."""
_WRAPPED_AT = range(55, 101)
_SUBJECT = "Betreff: "
_OPENS_A_LINE = re.compile(
    r"[-*•·–] |\d\d?[.)] [A-ZÄÖÜ][a-z]{3,}(?<!uni|uli|ril|ber|ust|uar)|[^\W\d][\w ./()-]{0,30}:(?: |$)"
)


class Prose:
    def __init__(self, part: Part) -> None:
        self.text = ""
        self.prompts: dict[int, str] = {}
        """The quoted words that a line stands below, by the line's start."""
        self._here, self._there = [0], [0]
        if part.subject and part.subject.text:
            self.text = _SUBJECT
            self._add(part.subject, "\n\n")
        self.subject_end = len(self.text)
        lines = part.lines[next((n for n, line in enumerate(part.lines) if line.text), 0) :]
        is_wrapped = max((len(line.text) for line in lines), default=0) in _WRAPPED_AT
        for line, below in pairwise([*lines, Line(0, "")]):
            self._add(line, " " if is_wrapped and _runs_on(line, below) else "\n")
        self.is_cut = len(self.text.rstrip()) > LONGEST
        self.text = self.text[:LONGEST].rstrip()

    def _add(self, line: Line, joint: str) -> None:
        self._here.append(len(self.text))
        self._there.append(line.at)
        if line.prompt:
            self.prompts[len(self.text)] = line.prompt
        self.text += line.text + joint

    def in_document(self, start: int, end: int) -> tuple[int, int]:
        first, last = self._carried(start), self._carried(end - 1) + 1
        return first, max(first, last)

    def _carried(self, at: int) -> int:
        line = bisect_right(self._here, at) - 1
        return self._there[line] + at - self._here[line]


def _runs_on(line: Line, below: Line) -> bool:
    """A mail program has broken the line, and not its writer."""
    is_open = len(line.text) >= _WRAPPED_AT.start - 5 and line.text[-1] not in "!?:"
    is_ended = re.search(r"[^\W\d]{3}\.$", line.text) or _OPENS_A_LINE.match(below.text)
    return bool(is_open and below.text and not is_ended)
