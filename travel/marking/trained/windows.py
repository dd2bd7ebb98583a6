"""A text as the network sees it, in training and in use alike."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from travel.marking.marks import DEMAND_TAGS, SIGNS, VALUE_TAGS, Kind

BASE = "FacebookAI/xlm-roberta-base"
HEADS = {
    "value": 1 + len(VALUE_TAGS),
    "value_begins": 2,
    "sign": len(SIGNS),
    "demand": 1 + len(DEMAND_TAGS),
    "demand_begins": 2,
}
"""What the network says of each word, and in how many classes. The tag 0 is no mark."""
MOST_PIECES = 400

Cut = Callable[[str], list[tuple[int, int]]]
_START, _END, _LINE_END = 0, 2, 59253
_OPENERS = {"request": "Anfrage:", "reply": "Antwort:", "change": "Änderung:", "remark": "Notiz:"}
_CHUNK = re.compile(r"[^\s()\"„“]{1,60}|\S|\n\s*\n|\n")
_WORD = re.compile(r"\d+|(?:[^\W\d_]|[\u0300-\u036f])+|\S")
_CONTEXT = 60


class Word(NamedTuple):
    start: int
    end: int
    piece: int
    """The position of its first piece."""


@dataclass(frozen=True)
class Window:
    ids: list[int]
    words: list[Word]
    """Those that this window judges. It sees some more on either side."""


def windows(text: str, kind: Kind, cut: Cut) -> Iterator[Window]:
    ids, words = _pieces(text, cut)
    opener = [_START, *(number for number, _ in cut(_OPENERS[kind]))]
    done = 0
    while done < len(ids):
        first = max(done - _CONTEXT, 0)
        last = first + MOST_PIECES
        until = last if last >= len(ids) else last - _CONTEXT
        shift = len(opener) - first
        judged = [w._replace(piece=w.piece + shift) for w in words if done <= w.piece < until]
        yield Window([*opener, *ids[first:last], _END], judged)
        done = until


def _pieces(text: str, cut: Cut) -> tuple[list[int], list[Word]]:
    ids: list[int] = []
    words: list[Word] = []
    for chunk in _CHUNK.finditer(text):
        if chunk[0].isspace():
            ids += [_LINE_END] * min(chunk[0].count("\n"), 2)
        elif pieces := cut(chunk[0]):
            for word in _WORD.finditer(text, *chunk.span()):
                before = sum(end <= word.start() - chunk.start() for _, end in pieces[:-1])
                words.append(Word(*word.span(), len(ids) + before))
            ids += [number for number, _ in pieces]
    return ids, words
