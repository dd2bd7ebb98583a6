"""The marked texts, and what the network is to say of each word."""

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from training import labels
from training.check import written_texts
from travel.marking.marks import KINDS, Kind, Marked
from travel.marking.notation import parse
from travel.marking.trained.windows import Cut, windows

TEXTS = Path(__file__).with_name("texts")
_FOLDERS = dict(zip(("requests", "replies", "changes", "remarks"), KINDS, strict=True))
_TOWNS = ("from", "to", "home", "pickup", "visit", "start", "ziel")
_ONE_HELD_OUT_IN = 16


@dataclass(frozen=True)
class Sample:
    kind: Kind
    marked: Marked
    is_coarse: bool = False

    @property
    def lot(self) -> float:
        """From 0 to 1, and the same whatever other texts there are."""
        return zlib.crc32(self.marked.text.encode()) / 2**32

    @property
    def is_held_out(self) -> bool:
        return not self.is_coarse and self.lot > 1 - 1 / _ONE_HELD_OUT_IN


@dataclass(frozen=True)
class Lesson:
    ids: list[int]
    positions: list[int]
    right: list[labels.Label]


def samples() -> list[Sample]:
    older = [
        Sample("request", labels.parse_coarse(written), is_coarse=True)
        for path in sorted((TEXTS / "coarse").glob("*.txt"))
        for written in written_texts(path)
    ]
    return older + [
        Sample(kind, parse(written))
        for folder, kind in _FOLDERS.items()
        for path in sorted((TEXTS / folder).glob("*.txt"))
        for written in written_texts(path)
    ]


def parts() -> list[list[str]]:
    """For each topic, sentences that are hard to read."""
    return [written_texts(path) for path in sorted((TEXTS / "parts").glob("*.txt"))]


def composed(topics: Sequence[Sequence[str]], share: float, dice: random.Random) -> list[Sample]:
    """Deals all the sentences out to short mails, each with at most one of a topic."""
    kept = [[one for one in topic if zlib.crc32(one.encode()) < share * 2**32] for topic in topics]
    mails: list[list[str]] = [[] for _ in range(max(map(len, kept), default=0))]
    for topic in kept:
        for mail, sentence in zip(dice.sample(mails, len(topic)), topic, strict=True):
            mail.insert(dice.randint(0, len(mail)), sentence)
    return [Sample("request", parse(dice.choice("  \n").join(mail))) for mail in mails]


def lessons(sample: Sample, cut: Cut) -> Iterator[Lesson]:
    coarse = labels.coarse(sample.marked) if sample.is_coarse else {}
    for window in windows(sample.marked.text, sample.kind, cut):
        text = sample.marked.text
        by_rank = sorted(window.words, key=lambda word: (text[word.start].isalnum(), -word.start))
        firsts = {word.piece: word for word in by_rank}
        right = [
            coarse.get(word.start, labels.OPEN) if coarse else labels.fine(sample.marked, word)
            for word in firsts.values()
        ]
        yield Lesson(window.ids, list(firsts), right)


def towns_of(known: Sequence[Sample]) -> list[str]:
    return sorted({one.marked.words(m) for one in known for m in one.marked.tagged(*_TOWNS)})


def varied(sample: Sample, towns: Sequence[str], dice: random.Random) -> Sample:
    """Other towns and now and then lower case, so that the wording is learnt and not the name."""
    marked = sample.marked
    if dice.random() < 0.4:
        others = {marked.words(mark): dice.choice(towns) for mark in marked.tagged(*_TOWNS)}
        for mark in reversed(marked.tagged(*_TOWNS)):
            marked = _respelled(marked, mark.start, mark.end, others[marked.words(mark)])
    if dice.random() < 0.06 and len(marked.text.lower()) == len(marked.text):
        marked = replace(marked, text=marked.text.lower())
    return replace(sample, marked=marked)


def _respelled(marked: Marked, start: int, end: int, words: str) -> Marked:
    def moved(at: int) -> int:
        return at + len(words) - (end - start) if at >= end else at

    marks = (replace(mark, start=moved(mark.start), end=moved(mark.end)) for mark in marked.marks)
    return Marked(marked.text[:start] + words + marked.text[end:], tuple(marks))
