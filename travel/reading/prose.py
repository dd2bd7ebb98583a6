"""One message as a reader sees it: its subject and its lines, and the way back to the document."""

import re
from bisect import bisect_right
from itertools import pairwise

from travel.reading.line import Line
from travel.reading.thread import Part

LONGEST = 20_000
"""So many characters of a message are read."""
_WRAPPED_AT = range(20, 101)
_RAGGED = 4
_SUBJECT = "Betreff: "
_LABEL = re.compile(r"[^\W\d][^\d\s:]+(?: [^\d\s:]+)?:")
_OPENS_A_LINE = re.compile(
    r"[-*•·–] |\d\d?[.)] [A-ZÄÖÜ][a-z]{3,}(?<!uni|uli|ril|ber|ust|uar)|"
    r"[^\W\d][\w ./()-]{0,30}:"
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
        width = max((len(line.text) for line in lines), default=0)
        for line, below in pairwise([*lines, Line(0, "")]):
            is_stacked = _LABEL.fullmatch(line.text) and below.text and ":" not in below.text
            goes_on = (is_stacked and not below.prompt) or _runs_on(line, below, width)
            if (label := _LABEL.match(line.text)) and line.text[label.end() :][:1].isalnum():
                self._add(line._replace(text=label[0]), " ")
                line = Line(line.at + label.end(), line.text[label.end() :])
            self._add(line, " " if goes_on else "\n")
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


def _runs_on(line: Line, below: Line, width: int) -> bool:
    """A mail program has broken the line where the next word no longer fitted."""
    if width not in _WRAPPED_AT or not (line.text and below.text):
        return False
    is_full = len(line.text) + len(below.text.split()[0]) >= width - _RAGGED * (width > 55)
    is_ended = re.search(r"(?:[^\W\d]{3}\.|[!?:])$", line.text) or _OPENS_A_LINE.match(below.text)
    is_apart = _OPENS_A_LINE.match(line.text) and width <= 55
    is_apart = is_apart or (line.text.split()[-1][0].isupper() and below.text[0].isupper())
    return is_full and not (is_ended or is_apart or below.prompt)
