"""What the network may say of a word: for each head, the set of right classes, as bits."""

import re

from travel.language.clauses import sentences
from travel.marking.marks import DEMAND_TAGS, SIGNS, VALUE_TAGS, Mark, Marked
from travel.marking.trained.windows import Word

Label = tuple[int, int, int, int, int]
ANY = 2**62 - 1
OPEN = (ANY, ANY, ANY, ANY, ANY)
_NONE = 1
_COARSE = re.compile(r"⟦(\w+) ([^⟧]*)⟧")
_EDGE = re.compile(r"(?i)mit|im|in|an|am|de[mnr]|die|das|the|by|per|vom|für|inkl|with")


def _bits(tags: tuple[str, ...], *names: str) -> int:
    return sum(2 << tags.index(name) for name in names)


def _values(names: str) -> int:
    return _bits(VALUE_TAGS, *names.split())


_MAY_BE = {
    "start": _values("from home"),
    "ziel": _values("to"),
    "datum": _values("dates first last length shift longer shorter nights"),
    "personen": _values("total heads join"),
    "budget": _values("budget"),
    "verpflegung": _values("board"),
    "verkehr": _values("by"),
}
_FINER = _NONE | _values(
    "home here pickup visit nights part leave age cap singles rooms access free out back keep "
    "lodging house carrier item day time who name org length"
)
_ASKING = _bits(DEMAND_TAGS, "must", "wish", "ask", "option", "variant")
_NO_DEMAND = re.compile(
    r"(?i)einzel|\bez\b|single|uhr|\d ?[ap]m|frei|free|zust|steig|pick|zimmer|room|bleib"
)


def fine(marked: Marked, word: Word) -> Label:
    value, demand = (_NONE, ANY, ANY), (_NONE, ANY)
    for mark in marked.marks:
        if mark.start <= word.start < mark.end:
            begins = 1 << (mark.start == word.start)
            if mark.is_demand:
                demand = _bits(DEMAND_TAGS, mark.tag), begins
            else:
                value = _values(mark.tag), begins, 1 << SIGNS.index(mark.sign)
    return (*value, *demand)


def parse_coarse(written: str) -> Marked:
    """The older texts have eight tags, as `⟦ziel Prag⟧`, and mark only what finally holds."""
    text, position, marks = "", 0, []
    for found in _COARSE.finditer(written):
        text += written[position : found.start()]
        marks.append(Mark(found[1], len(text), len(text) + len(found[2])))
        text, position = text + found[2], found.end()
    return Marked(text + written[position:], tuple(marks))


def coarse(marked: Marked) -> dict[int, Label]:
    """By position in the text. Where the fine tags might differ, any of them is right."""
    text, labels = marked.text, {}
    told = " ".join(marked.words(m) for m in marked.marks if m.tag != "punkt").lower()
    is_thread = re.search(r"(?m)^>|^(?:Von|From):|schrieb|wrote", text)
    for start, end in sentences(text):
        here = [mark for mark in marked.marks if mark.overlaps(start, end)]
        asks = any(mark.tag == "punkt" for mark in here)
        is_subject = text.startswith(("Betreff", "Subject"), start)
        may_be_addends = any(mark.tag == "personen" for mark in here)
        for word in re.finditer(r"\w+|\S", text[start:end]):
            at = start + word.start()
            mark = next((one for one in here if one.start <= at < one.end), None)
            is_repeated = (len(word[0]) > 2 or word[0].isdecimal()) and word[0].lower() in told
            value = ANY if is_subject or is_thread or is_repeated else _FINER
            value |= _values("heads") * may_be_addends
            begins, sign, demand = ANY, ANY, ANY if asks or is_thread else _NONE
            if mark and mark.tag == "punkt":
                demand = ANY if _NO_DEMAND.search(marked.words(mark)) else _ASKING
            elif mark:
                is_edge = at == mark.start and _EDGE.fullmatch(word[0])
                value, sign = _MAY_BE[mark.tag] | bool(is_edge), ANY if is_thread else 1
            labels |= dict.fromkeys(
                range(at, start + word.end()), (value, begins, sign, demand, ANY)
            )
    return labels
