"""Which question a bare answer is for: by its number, the question above it, or its kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from travel.language.calendar import MONTH
from travel.language.folding import fold
from travel.marking.marks import Mark, Marked
from travel.reading import questions
from travel.reading.values.message import Message

_TAGS = {
    "start_ort": "from",
    "ziel": "to",
    "anreise": "dates",
    "abreise": "last",
    "personen": "total",
    "budget_pro_person": "budget",
    "einzelzimmer": "singles",
    "kinder": "part",
}
_KINDS = {
    **dict.fromkeys(("place", "from", "to", "home"), "place"),
    **dict.fromkeys(("date", "dates", "first", "last", "day"), "date"),
    **dict.fromkeys(("number", "total", "budget", "singles", "part"), "number"),
}
_BARE = ("place", "date", "number")
_NUMBERED = re.compile(r"(?im)^(?:(?:zu|re|ad|frage) )?([1-9])(?:[.):]+| -) ")


def without_numbers(text: str) -> tuple[str, dict[int, int]]:
    """Blanks out a list's numbers, and gives each by its line's start. "3. Mai" is no list."""
    found = list(_NUMBERED.finditer(text))
    numbers = [int(one[1]) for one in found]
    is_a_date = (
        len(found) == 1 and found[0][0][1] == "." and not re.match(r"\d", text[found[0].end() :])
    )
    if (
        not found
        or numbers != sorted(set(numbers))
        or (is_a_date and _opens_with_a_month(text[found[0].end() :]))
    ):
        return text, {}
    return _NUMBERED.sub(lambda one: " " * len(one[0]), text), {x.start(): int(x[1]) for x in found}


def _opens_with_a_month(words: str) -> bool:
    return bool(re.match(rf"(?:{MONTH}|bis|und|-)(?![a-z])", fold(words[:20])))


def answered(
    message: Message,
    numbers: dict[int, int],
    prompts: dict[int, str],
    sent: Sequence[Sequence[str]],
) -> Marked:
    """`sent` are the lists of fields that ready replies have asked for, the newest last."""
    lines = {message.line_start(mark) for mark in message.marked.marks}
    felder = max(
        ({at: one[n - 1] for at, n in numbers.items() if n <= len(one)} for one in reversed(sent)),
        key=lambda fields: _fit(message, fields),
        default={},
    )
    for at in lines:
        above = message.text[: max(at - 1, 0)].rpartition("\n")[2]
        if feld := _asked_in(prompts.get(at, "")) or _asked_in(above):
            felder[at] = feld
    marks = tuple(_retagged(message, felder))
    return replace(message.marked, marks=marks)


def _fit(message: Message, felder: dict[int, str]) -> int:
    kinds = {(message.line_start(m), _KINDS.get(m.tag)) for m in message.marked.marks}
    return len(felder) + sum(
        (at, _KINDS.get(_TAGS.get(x, ""))) in kinds for at, x in felder.items()
    )


def _asked_in(words: str) -> str | None:
    places = {
        at: feld
        for feld in _TAGS
        for language in ("de", "en")
        if (at := fold(words).rfind(fold(questions.missing(feld).text(language)))) >= 0
    }
    return places[max(places)] if places else None


def _is_our_question(message: Message, line: str, at: int) -> bool:
    """Repeated without a mark of quotation. Its choices are not the customer's words."""
    asked = (one.text(language) for one in message.asked for language in ("de", "en"))
    return any(0 <= line.find(words) < at <= line.find(words) + len(words) for words in asked)


def _retagged(message: Message, felder: dict[int, str]) -> Iterator[Mark]:
    told = {mark.tag for mark in message.marked.marks if not mark.sign}
    open_ = [_TAGS[one.feld] for one in message.asked if one.feld in _TAGS]
    open_ = [tag for tag in open_ if tag not in told and not (tag == "dates" and "first" in told)]
    bare_days = message.holding("date")
    for mark in message.marked.marks:
        kind, line = _KINDS.get(mark.tag), message.line_start(mark)
        tag = _TAGS.get(felder.get(line, ""), "")
        rest = message.text[line:].partition("\n")[0].replace(message.marked.words(mark), "")
        if _is_our_question(message, message.text[line:].partition("\n")[0], mark.end - line):
            continue
        is_alone = not re.search(r"\w", rest)
        if kind and _KINDS.get(tag) == kind and (mark.tag in _BARE or is_alone):
            yield replace(mark, tag=tag)
        elif (
            mark.tag == "date" and len(bare_days) == 2 and mark is bare_days[1] and "last" in open_
        ):
            yield replace(mark, tag="last")
        elif mark.tag in _BARE:
            yield replace(mark, tag=_by_its_kind(message, mark, open_))
        else:
            yield mark


def _by_its_kind(message: Message, mark: Mark, open_: list[str]) -> str:
    fitting = [tag for tag in open_ if _KINDS[tag] == mark.tag]
    if mark.tag == "place" and not fitting and (old := message.signed("-", "place")):
        is_start = fold(message.typed(old[0])) == fold(message.known.start_ort or "")
        return "from" if is_start else "to"
    if mark.tag == "date":
        return next(iter(fitting), "dates")
    if mark.tag == "place" and len(fitting) > 1:
        name = fold(message.typed(mark))
        listed = {
            _TAGS[x.feld]
            for x in message.asked
            if any(fold(k).startswith(name) for k in x.kandidaten)
        }
        unlisted = {_TAGS[x.feld] for x in message.asked if x.feld in _TAGS and not x.kandidaten}
        fitting = [tag for tag in fitting if tag in (listed or unlisted)]
    return fitting[0] if len(fitting) == 1 else mark.tag
