"""Turns each demand into a point. What was marked and gave no value becomes one too."""

from collections.abc import Iterator
from dataclasses import replace

from travel.language.clauses import Span
from travel.marking.marks import Mark
from travel.model.request import Anforderung, Gesucht
from travel.reading.candidate import Withdrawn
from travel.reading.values.message import Found, Message, found
from travel.reading.values.points import NEEDS_A_USE, SURE, content, inside, points_of
from travel.vocabulary import find_terms

_ALWAYS_A_POINT = ("item", "visit", "lodging", "access")


def demands(message: Message, used: set[Mark]) -> Iterator[Found]:
    marks, taken = _demands(message, used), set[str]()
    for at, demand in enumerate(marks):
        span = _wording(message, demand, marks[:at], marks[at + 1 :], used)
        cited = replace(demand, start=span[0], end=span[1])
        for one in points_of(message, demand, cited, used):
            if isinstance(one.wert, Anforderung):
                if one.wert.kennung in taken:
                    one = replace(one, wert=_in_own_words(one.wert, taken))
                taken.add(getattr(one.wert, "kennung", ""))
            yield one
    for mark in message.signed("-", "lodging", "item"):
        if not any(demand.overlaps(mark.start, mark.end) for demand in marks):
            yield from _not_needed(message, mark)


def _in_own_words(point: Anforderung, taken: set[str]) -> Anforderung:
    """A second one of its term, or of its clause."""
    own = point.model_copy(update={"thema": "sonstiges", "wert": None})
    if own.kennung in taken and point.gesucht:
        return own.model_copy(update={"wortlaut": f"{own.wortlaut} ({point.gesucht.worte})"})
    return own


def _demands(message: Message, used: set[Mark]) -> list[Mark]:
    """A faint one joins its neighbour in the sentence, or else stands for its clause."""
    marked = [m for m in message.marked.marks if m.is_demand and m.tag not in ("price", "letter")]
    for mark in message.marked.marks:
        is_left = mark.tag in NEEDS_A_USE and mark not in used and mark.start >= message.subject_end
        is_asked = mark.tag in _ALWAYS_A_POINT and mark.sign != "-"
        if (is_asked or (is_left and not mark.sign)) and not message.demand_of(mark):
            marked.append(Mark("wish", mark.start, mark.end))
    joined: list[Mark] = []
    for mark in sorted(marked, key=lambda one: one.start):
        last = joined[-1] if joined else None
        if (
            last
            and mark.start < message.sentence(last)[1]
            and _belong_together(message, last, mark)
        ):
            surer = max(last, mark, key=lambda one: one.certainty)
            joined[-1] = replace(surer, start=last.start, end=mark.end)
        else:
            joined.append(mark)
    return joined


def _belong_together(message: Message, first: Mark, second: Mark) -> bool:
    def is_fragment(mark: Mark) -> bool:
        is_slight = mark.certainty < SURE or not content(
            message, mark, message.marked.tagged("day", "time", "who")
        )
        return is_slight and not inside(message, mark, "item", "visit", "lodging")

    return is_fragment(first) or is_fragment(second)


def _wording(
    message: Message, demand: Mark, before: list[Mark], after: list[Mark], used: set[Mark]
) -> Span:
    """The whole sentence if it says nothing else, and else the whole clause."""
    start, end = message.sentence(demand)
    others = [
        *before[-1:],
        *after[:1],
        *(m for m in used if not m.overlaps(demand.start, demand.end)),
    ]
    if any(mark.overlaps(start, end) for mark in others):
        start, end = message.clause(demand)
    if before and before[-1].end > start:
        start = max(demand.start, before[-1].end)
    if after and after[0].start < end:
        end = demand.end
    words = message.text[start:end]
    return end - len(words.lstrip(" -–•*,")), start + len(words.rstrip(" .,;"))


def _not_needed(message: Message, mark: Mark) -> Iterator[Found]:
    """It takes back what was asked for before."""
    for term in find_terms(message.typed(mark)):
        yield found("anforderungen", Withdrawn(f"{term.thema}:{term.wert}"), mark)
    if mark.tag == "item" and message.known.programm:
        words = " ".join(message.text[slice(*message.clause(mark))].split())
        gesucht = Gesucht(worte=message.typed(mark))
        dropped = Anforderung(thema="sonstiges", verneint=True, wortlaut=words, gesucht=gesucht)
        yield found("anforderungen", dropped, mark)
