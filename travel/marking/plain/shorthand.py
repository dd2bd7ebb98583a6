"""A planner's change is terse and about one trip, so a clause that leaves no doubt is enough."""

from collections.abc import Iterator
from dataclasses import replace

from travel.language.clauses import Span, clauses
from travel.language.folding import Folded
from travel.language.polarity import refusals
from travel.marking.marks import Mark
from travel.marking.plain.patterns import pattern
from travel.marking.plain.sentence import Sentence

_SIGNED = ("by", "board", "item", "visit", "lodging")
_OF_AN_ITEM = {"to": "visit", "first": "day", "total": "who", "heads": "who"}
_OF_THE_TRIP = (*_OF_AN_ITEM, "from", "place", "dates", "last", "length", "budget")
"""Their words do not say what they are for, as those of "eine Woche später" do."""


def in_shorthand(text: str, sentence: Sentence) -> Iterator[Mark]:
    """The sentence's values that hold, with the sign that their clause gives them."""
    whole = tuple((mark.start, mark.end) for mark in sentence.marks)
    for clause in clauses(text, (sentence.start, sentence.end), whole):
        marks = sorted((m for m in sentence.marks if m.overlaps(*clause)), key=lambda m: m.start)
        left = sentence.unmarked(*clause).removesuffix("instead")
        for mark in _signed(text, clause, [mark for mark in marks if mark.tag in _SIGNED]):
            if mark.sign or mark.tag not in ("item", "visit") or not pattern("<past>").search(left):
                yield mark
        for mark in marks:
            if mark.tag in _SIGNED or pattern("<risk>").search(left):
                continue
            if _is_of_a_thing(mark, marks, sentence):
                if mark.tag in _OF_AN_ITEM:
                    yield replace(mark, tag=_OF_AN_ITEM[mark.tag])
            elif mark.tag not in _OF_THE_TRIP or _is_all_known(left, text[mark.start : mark.end]):
                yield mark


def _is_all_known(left: str, words: str) -> bool:
    """The 9 of "Abfahrt jetzt 9" is no head count, though each word is known."""
    is_counted_otherwise = words.isdecimal() and pattern("<has_a_figure>").search(left)
    unknown = pattern("<filler>|<changing>").sub("", left)
    return not (is_counted_otherwise or any(map(str.isalnum, unknown)))


def _sets_out(sentence: Sentence) -> bool:
    return bool(pattern("<setting_out>").search(sentence.words))


def _is_of_a_thing(mark: Mark, marks: list[Mark], sentence: Sentence) -> bool:
    """ "Am 14.5. eine Weinprobe für 20 Personen" moves no trip and shrinks no group."""
    things = [one for one in marks if one.tag in ("item", "visit", "lodging")]
    if mark.tag == "first":
        return bool(things) and not _sets_out(sentence)
    return mark.tag in _OF_THE_TRIP and any(one.end <= mark.start for one in things)


def _signed(text: str, clause: Span, terms: list[Mark]) -> Iterator[Mark]:
    start, end = clause
    folded = Folded(text[start:end])
    for tag in _SIGNED:
        own = [mark for mark in terms if mark.tag == tag]
        spans = [folded.folded_span(m.start - start, min(m.end, end) - start) for m in own]
        for mark, is_refused in zip(own, refusals(folded.text, spans), strict=True):
            yield replace(mark, sign="-" if is_refused else "")
