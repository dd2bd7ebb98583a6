"""From the network's odds for each word to marks, and to the rivals that it cannot rule out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from routing.transformer.weights import Floats
from travel.language.days import days_in, spelled_out
from travel.language.folding import says
from travel.language.numbers import counts, plain
from travel.marking.marks import DEMAND_TAGS, SIGNS, VALUE_TAGS, Mark, Marked
from travel.marking.trained.context import in_context, listed_addends
from travel.marking.trained.windows import Word

SURE = 0.5
POSSIBLE = 0.2
"""A value this likely is a rival reading."""
POSSIBLE_DEMAND = 0.15
"""In doubt it is a point."""
_DAYS = ("dates", "first", "last")
_NEVER_TWICE = (*_DAYS, "length", "singles", "budget", "board", "from", "to", "name")
_GLUE = re.compile(
    r"(?i)d(?:ie|er|as|e[mn])|the|wir|und|and|mit|nach|bis|vo[nm]|für|to|in|im|at|[,;:(]"
)
_MOST_RIVALS = 12
_FAINTEST_HINT = 0.002
_NAME = re.compile(r"(?:\b(?:Bad|St\.|Sankt|Den|The) )?\b[A-ZÄÖÜ][^\W\d]+(?:-[^\W\d]+)*")
_WORD = re.compile(r"\w{3,}|\d+")
_COUNTS = ("total", "heads", "join", "leave", "singles", "length")
_A_DAY = r"(?:\d\d?\. ?)"
_OF_ALL = r"(?i)gesamt|zahl|total|summe|zusammen|personen|teiln|reisende|min|max|size|pax"
_SOME_JOIN = r"(?i)(?:holen sie|pick up) \d+ \w+ (?:in|at) $|zustieg (?:in )?$"
_UNTIL = r" ?(?:bis(?: zum)?|to|until|[-\u2013]) ?"


def decode(text: str, words: Sequence[Word], odds: Mapping[str, Floats]) -> Marked:
    marked = 1 - odds["value"][:, 0]
    values: list[Mark] = []
    swaps: list[tuple[float, Mark | None, Mark | None]] = []
    for run in _values(text, words, marked > SURE, odds):
        best, *others = _readings(words, run, odds)
        values.append(best)
        swaps += [(other.certainty, best, other) for other in others]
        swaps.append((1 - float(marked[run].mean()), best, None))
    for run in _values(text, words, marked > POSSIBLE, odds):
        faint = _readings(words, run, odds)[0]
        if not any(mark.overlaps(faint.start, faint.end) for mark in values):
            swaps.append((faint.certainty, None, faint))
    marks = [*_demands(text, words, odds), *values]
    settled = set(listed_addends(text, values))
    swaps = [swap for swap in swaps if swap[1] not in settled]
    likely = sorted((swap for swap in swaps if swap[0] > POSSIBLE), key=lambda swap: -swap[0])
    rivals = (
        _in_order(text, [mark for mark in (*marks, new) if mark and mark is not old])
        for _, old, new in likely[:_MOST_RIVALS]
    )
    hints = tuple(_hints(text, words, odds, values))
    return Marked(text, _in_order(text, marks), tuple(rivals), hints=hints)


def _in_order(text: str, marks: list[Mark]) -> tuple[Mark, ...]:
    values = sorted((mark for mark in marks if not mark.is_demand), key=lambda mark: mark.start)
    values = in_context(text, _mended(text, values))
    mended = [*(mark for mark in marks if mark.is_demand), *values]
    return tuple(sorted(mended, key=lambda mark: (mark.start, -mark.end)))


def _mended(text: str, values: list[Mark]) -> list[Mark]:
    """ "15. bis 17. Mai" is one period and "30 Leute" one count, however the network cuts them."""
    mended: list[Mark] = []
    for mark in (_retagged(text, one, values) for one in values):
        before = mended[-1] if mended else None
        lead = text[max(before.end if before else 0, mark.start - 30) : mark.start]
        if before and before.tag == mark.tag and re.fullmatch(r",? (?:oder|or) (?:\w+ )?", lead):
            if {before.sign, mark.sign} == {"", "?"}:
                mended[-1], mark = replace(before, sign="?"), replace(mark, sign="?")
        elif mark.tag in _DAYS:
            is_cut = before and before.tag in _DAYS and re.fullmatch(_UNTIL + _A_DAY + "?", lead)
            if before and is_cut and (before.tag, mark.tag) != ("first", "last"):
                mended[-1] = replace(before, tag="dates", end=mark.end)
                continue
            if opening := re.search(rf"(?<![\w.:]){_A_DAY}{{1,2}}{_UNTIL}$", lead):
                mark = replace(mark, tag="dates", start=mark.start - len(opening[0]))
        elif mark.tag in _COUNTS and not counts(plain(text[mark.start : mark.end])):
            number = re.search(r"(?<![\w.,:])\w+ $", lead)
            if number and plain(number[0]).strip().isdecimal():
                mark = replace(mark, start=mark.start - len(number[0]))
            elif (number := re.match(r" \d+\b", text[mark.end :])) and not any(
                one.overlaps(mark.end, mark.end + number.end()) for one in values
            ):
                mark = replace(mark, end=mark.end + number.end())
        mended.append(mark)
    return mended


def _retagged(text: str, mark: Mark, values: list[Mark]) -> Mark:
    """Where the words themselves rule the tag out."""
    words, lead = plain(text[mark.start : mark.end]), text[max(mark.start - 40, 0) : mark.start]
    if mark.tag == "length" and not counts(words):
        days = days_in(spelled_out(text[mark.start : mark.end]))
        if days[1:] or (days and says("hin", words)):
            return replace(mark, tag="dates" if days[1:] else "first")
    if mark.tag == "from" and re.search(r"\b(?:nach|leave for|out to) $", lead):
        return replace(mark, tag="to")
    if mark.tag == "from" and re.search(_SOME_JOIN, lead):
        return replace(mark, tag="pickup")
    if mark.tag == "to" and re.search(r"(?i)abfahrt (?:in|ab) $", lead):
        return replace(mark, tag="from")
    if mark.tag == "dates" and words.isdecimal() and lead.endswith("KW "):
        return replace(mark, start=mark.start - len("KW "))
    if mark.tag == "total":
        rows = [one for one in values if one.tag in ("total", "heads") and _is_a_row(text, one)]
        if mark in rows and any(
            text.count("\n", *sorted((mark.end, one.end))) == 1 for one in rows
        ):
            return replace(mark, tag="heads")
    return mark


def _is_a_row(text: str, mark: Mark) -> bool:
    """Such as "Chor: 20 Personen", whose label names a part of the party."""
    label = text[: mark.start].rpartition("\n")[2]
    return label.endswith(": ") and not re.search(_OF_ALL, label)


def _hints(
    text: str, words: Sequence[Word], odds: Mapping[str, Floats], values: list[Mark]
) -> Iterator[Mark]:
    taken = [mark for mark in values if mark.tag != "org"]
    ending_at = {word.end: at for at, word in enumerate(words)}
    for shape, tags in ((_NAME, ("to", "from", "home")), (_WORD, ("by", "board", "heads"))):
        for one in shape.finditer(text):
            at = ending_at.get(one.end())
            for tag in tags if at is not None else ():
                certainty = float(odds["value"][at, 1 + VALUE_TAGS.index(tag)])
                if certainty > _FAINTEST_HINT and not any(x.overlaps(*one.span()) for x in taken):
                    yield Mark(tag, *one.span(), SIGNS[odds["sign"][at].argmax()], certainty)


def _values(
    text: str, words: Sequence[Word], inside: np.ndarray, odds: Mapping[str, Floats]
) -> Iterator[slice]:
    tags = odds["value"][:, 1:].argmax(axis=1)
    is_other = np.append(False, tags[1:] != tags[:-1])
    begins = odds["value_begins"][:, 1] > np.where(is_other, POSSIBLE, SURE)
    is_service = np.isin(tags, [VALUE_TAGS.index(tag) for tag in ("board", "by")])
    begins |= is_other & is_service & (odds["value"][:, 1:].max(axis=1) > SURE)
    joined: list[slice] = []
    for run in _runs(text, words, inside, begins):
        if joined and _is_one(text, words, joined[-1], run, odds):
            run = slice(joined.pop().start, run.stop)
        joined.append(run)
    return filter(None, (_trimmed(text, words, run) for run in joined))


def _trimmed(text: str, words: Sequence[Word], run: slice) -> slice | None:
    """No value ends in an article or a preposition."""
    stop = run.stop
    while stop > run.start and _GLUE.fullmatch(text, *words[stop - 1][:2]):
        stop -= 1
    return slice(run.start, stop) if stop > run.start else None


def _is_one(
    text: str, words: Sequence[Word], first: slice, second: slice, odds: Mapping[str, Floats]
) -> bool:
    """Two of these never stand side by side, and no addend ends in "mit"."""
    one, other = (_readings(words, run, odds)[0] for run in (first, second))
    gap = text[one.end : other.start]
    if (one.tag, one.sign) != (other.tag, other.sign):
        return False
    if one.tag in ("heads", "total"):
        return bool(
            re.search(
                r"\b(?:mit|von|je|à|zu|of|with|bis|the|die)\s*$", text[one.start : other.start]
            )
        )
    return one.tag in _NEVER_TWICE and bool(re.fullmatch(r" ?[.(]? ?", gap))


def _runs(
    text: str, words: Sequence[Word], inside: np.ndarray, begins: np.ndarray
) -> Iterator[slice]:
    first = None
    for at in range(len(words) + 1):
        is_inside = at < len(words) and inside[at]
        if first is not None:
            gap = text[words[at - 1].end : words[at].start] if is_inside else ""
            shares_a_piece = is_inside and words[at].piece == words[at - 1].piece
            if not is_inside or "\n" in gap or (begins[at] and not shares_a_piece):
                if any(map(str.isalnum, text[words[first].start : words[at - 1].end])):
                    yield slice(first, at)
                first = None
        if is_inside and first is None:
            first = at


def _readings(words: Sequence[Word], run: slice, odds: Mapping[str, Floats]) -> list[Mark]:
    """The likeliest, and the next in tag and in sign."""
    tags, signs = odds["value"][run, 1:].mean(axis=0), odds["sign"][run].mean(axis=0)
    (tag, other_tag), (sign, other_sign) = np.argsort(-tags)[:2], np.argsort(-signs)[:2]
    start, end = words[run.start].start, words[run.stop - 1].end
    best = Mark(VALUE_TAGS[tag], start, end, SIGNS[sign], float(tags[tag]), float(signs[sign]))
    return [
        best,
        replace(best, tag=VALUE_TAGS[other_tag], certainty=float(tags[other_tag])),
        replace(best, sign=SIGNS[other_sign], certainty=float(signs[other_sign])),
    ]


def _demands(text: str, words: Sequence[Word], odds: Mapping[str, Floats]) -> Iterator[Mark]:
    asks = 1 - odds["demand"][:, 0]
    runs: list[slice] = []
    for run in _runs(text, words, asks > POSSIBLE_DEMAND, odds["demand_begins"][:, 1] > SURE):
        gap = text[words[runs[-1].stop - 1].end : words[run.start].start] if runs else ""
        is_a_scrap = run.stop - run.start == 1 and re.fullmatch(r"(?: \w+){1,3} ", gap)
        runs.append(slice(runs.pop().start, run.stop) if is_a_scrap else run)
    for run in runs:
        tag = DEMAND_TAGS[int(odds["demand"][run, 1:].mean(axis=0).argmax())]
        start, end = words[run.start].start, words[run.stop - 1].end
        yield Mark(tag, start, end, certainty=float(asks[run].mean()))
