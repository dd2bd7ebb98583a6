"""Brings forms and tables into the one shape that readers know best: a line of "label: value".

Marks are overwritten with blanks and never removed, so that every letter keeps its place.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from travel.reading.line import Line
from travel.vocabulary import find_terms

LONGEST = 600
"""A longer line is prose."""
_ORNAMENT = re.compile(r"\*\*|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_UNTICKED = re.compile(r"(?:\[[ _]?\]|\( \)|[☐□○◯])[^\[(☐□○◯☒☑⊠■●◉✓✔|\t]*")
_TICK = re.compile(r"\[ ?[xX✓✔] ?\]|\([xX]\)|[☒☑⊠◉]")
_NUMBER = r"(?:[-*•·–▪►>#]{1,3}|\(?(?:\d\d?(?:\.\d)?|[a-z]|[IVX]{1,4})[.)])\s+"
_LABEL = r"[^\W\d_](?:[\w/()&?-]|\.(?!\.)| (?=[^\s.|=])){0,48}?"
_LEADER = r"[ *\]]*(?:[._…]{3,}|…|(?:\. ){3,})[ .\t]*"
_WEAK_MARK = rf"{_LEADER}| *[\t|]|\] | {{2,}}| [-–] | ?(?:[-=]+>|→)|;|\?(?= )"
_MARK = rf"{_LEADER}:|[ \t*\]]*[:=](?!//|>)|(?P<weak>{_WEAK_MARK})"
_FIELD = re.compile(rf"(?:{_NUMBER})?[|\s*\[]*(?P<label>{_LABEL})(?:{_MARK})[\s*|_]*")
_LONE_LABEL = re.compile(r"[^\s\d:]+(?: [^\s\d:]+){0,2} ?:?")
_CELL = re.compile(r"[^\s|;](?:[^\t|; ]| (?! ))*")


def tidied(lines: list[Line]) -> list[Line]:
    plain = [_unadorned(line) for line in lines if not re.fullmatch(r"[|+][-|+:= ]+", line.text)]
    return list(_stacked(list(_filled([_trimmed(_as_field(line)) for line in _turned(plain)]))))


def _blanks(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _trimmed(line: Line) -> Line:
    words = line.text.lstrip()
    return line._replace(at=line.at + len(line.text) - len(words), text=words.rstrip())


def _unadorned(line: Line) -> Line:
    """An option whose box is empty is not the writer's words."""
    text = _TICK.sub(_blanks, _UNTICKED.sub(_blanks, line.text))
    if text != line.text and not _TICK.search(line.text) and _LONE_LABEL.fullmatch(text.strip()):
        text = ""
    return _trimmed(line._replace(text=_ORNAMENT.sub(_blanks, text)))


def _cells(line: Line) -> list[Line]:
    found = _CELL.finditer(line.text) if len(line.text) < LONGEST else ()
    return [Line(line.at + cell.start(), cell[0].rstrip(": "), line.prompt) for cell in found]


def _is_label(line: Line) -> bool:
    return bool(line.opens(r"(?:<form_label>)(?: ?\([^()]*\))?[ .?*]*$"))


def _turned(lines: list[Line]) -> Iterator[Line]:
    """A row of headings above a row of values is a form on its side."""
    is_used = False
    for line, below in pairwise([*lines, Line(0, "")]):
        if is_used:
            is_used = False
            continue
        labels = _cells(line)
        values = _cells(below) if labels[1:] else []
        is_heading = len(labels) == len(values) and sum(map(_is_label, labels)) > 1
        if is_used := is_heading and not any(map(_is_label, values)):
            for label, value in zip(labels, values, strict=True):
                yield from (label._replace(text=f"{label.text}:"), value)
        else:
            yield line


def _filled(lines: list[Line]) -> Iterator[Line]:
    """ "Vollpension:" with nothing behind it, among other fields, asks for no full board."""
    above = Line(0, "")
    for line, below in pairwise([*lines, Line(0, "")]):
        if not _is_left_empty(above, line, below):
            yield line
        above = line if line.text else above


def _is_left_empty(above: Line, line: Line, below: Line) -> bool:
    if not (line.text.endswith(":") and _LONE_LABEL.fullmatch(line.text)):
        return False
    is_unanswered = not below.text or re.search(r"(?i):|\bgr[uü](?:ß|ss)|regards", below.text[:50])
    return bool(is_unanswered and _FIELD.match(above.text) and _is_a_service(line))


def _is_a_service(label: Line) -> bool:
    named = label.opens(r"(?:\S+ ){0,2}<service_label>")
    return bool(named or find_terms(label.text))


def _stacked(lines: list[Line]) -> Iterator[Line]:
    """A label on a line of its own belongs to the next line that is written."""
    is_waiting = False
    for line in lines:
        if line.text or not is_waiting:
            label = line._replace(text=line.text.rstrip(":?* "))
            is_waiting = len(line.text) < 50 and _is_label(label)
            yield label._replace(text=f"{label.text}:") if is_waiting else line


def _as_field(line: Line) -> Line:
    """A dash or a gap also occurs in prose, so that it needs a label that is known."""
    found = _FIELD.match(line.text) if len(line.text) < LONGEST else None
    if not found or (line.prompt and found.start("label")):
        return line
    label, value = found["label"].replace("_", " ").rstrip(), line.text[found.end() :]
    is_column = re.search(r"\t| {3}|\.{4}|_{3}", found["weak"] or "") or line.text[0] == "|"
    is_pair = line.text.count("|") == 1 and "|" in found[0]
    if found["weak"] and not (value and (is_column or is_pair or _is_label(Line(0, label)))):
        return line
    lead = f"{' ' * found.start('label')}{label}:".ljust(found.end())
    return line._replace(text=lead + value.rstrip("|_ "))
