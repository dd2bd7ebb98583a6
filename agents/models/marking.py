"""Puts a model's marks on the texts. Only words of the texts themselves count."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from travel.language.quoting import locate
from travel.marking import Kind, Mark, Marked
from travel.marking.notation import NotationError, parse

Texts = Sequence[tuple[str, Kind]]

_SURELY_A_DEMAND = 0.9
_NOT_A_MODELS = ("price", "letter", "always")
_WITHOUT_BRACKETS = str.maketrans("[]{}", "()()")
"""A writer's own brackets would pass for marks."""


class Answer(BaseModel):
    """Other keys are passed over, since nothing is taken from them."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


class Takers(Answer):
    who: str
    counted: tuple[str, ...]


class Passage(Answer):
    text: int = 1
    marked: str
    items: tuple[str, ...] = ()
    takers: tuple[Takers, ...] = ()


class Marks(Answer):
    passages: tuple[Passage, ...] = ()


def numbered(texts: Texts) -> list[dict[str, object]]:
    return [
        {"number": number, "kind": kind, "text": text.translate(_WITHOUT_BRACKETS)}
        for number, (text, kind) in enumerate(texts, 1)
    ]


def placed(answer: Marks, texts: Texts, names: Container[str]) -> tuple[list[Marked], int]:
    """Each text with its marks, and the number of passages that are in none."""
    marked, lost = [], len(answer.passages)
    for number, (text, _) in enumerate(texts, 1):
        marks: list[Mark] = []
        for passage in (one for one in answer.passages if one.text == number):
            found = _found(passage, text.translate(_WITHOUT_BRACKETS), marks, names)
            lost -= found is not None
            marks += found or ()
        marked.append(Marked(text, _in_order(marks)))
    return marked, lost


def beside(first: Marked, second: Marked, kind: Kind) -> Marked:
    """What the local reader is sure of is a rival, and a demand that only it has seen is kept."""
    missed = [
        replace(mark, tag="wish") if mark.tag in _NOT_A_MODELS else mark
        for mark in second.marks
        if mark.is_demand
        and mark.certainty >= _SURELY_A_DEMAND
        and not any(one.overlaps(mark.start, mark.end) for one in first.marks)
    ]
    is_sure = not second.rivals and (kind == "request" or not second.is_partial)
    rivals = (second.marks,) if is_sure else ()
    return Marked(first.text, _in_order([*first.marks, *missed]), rivals)


def _in_order(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    return tuple(sorted(marks, key=lambda mark: (mark.start, -mark.end)))


def _found(
    passage: Passage, text: str, earlier: Sequence[Mark], names: Container[str]
) -> list[Mark] | None:
    """The passage's marks at their places in the text, where no other mark is yet."""
    try:
        own = parse(re.sub(r"\s+", " ", passage.marked))
    except NotationError:
        return None
    for start in (max((mark.end for mark in earlier), default=0), 0):
        if span := locate(own.text, text[start:]):
            there = range(start + span.start, start + span.stop)
            if not any(mark.overlaps(there.start, there.stop) for mark in earlier):
                places = [at for at in there if not text[at].isspace()]
                own = _with_takers(own, passage.takers, text)
                return _moved(_with_proposals(own, passage.items, names), places)
    return None


def _with_takers(own: Marked, takers: Sequence[Takers], text: str) -> Marked:
    """Words that are not in the text count nobody, so the item stays open."""
    counted = {
        one.who: tuple(words if locate(words, text) else "" for words in one.counted)
        for one in takers
    }
    marks = (
        replace(mark, counted=counted.get(own.words(mark), ())) if mark.tag == "who" else mark
        for mark in own.marks
    )
    return replace(own, marks=tuple(marks))


def _with_proposals(own: Marked, proposed: Sequence[str], names: Container[str]) -> Marked:
    """An empty proposal says that the catalogue has nothing. None leaves it to the matcher."""
    items = own.tagged("item")
    named = dict(zip(items, proposed, strict=True)) if len(items) == len(proposed) else {}
    marks = (
        replace(mark, proposal=named[mark] if named[mark] in names else "")
        if mark in named
        else mark
        for mark in own.marks
        if mark.tag not in _NOT_A_MODELS
    )
    return replace(own, marks=tuple(marks))


def _moved(own: Marked, places: Sequence[int]) -> list[Mark]:
    letters = [at for at, char in enumerate(own.text) if not char.isspace()]
    moved = dict(zip(letters, places, strict=True))
    return [
        replace(mark, start=inside[0], end=inside[-1] + 1)
        for mark in own.marks
        if (inside := [moved[at] for at in range(mark.start, mark.end) if at in moved])
    ]
