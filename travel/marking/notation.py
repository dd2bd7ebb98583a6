"""Marks written into their text: `{must Am [day Montag] in den [item Zoo]}`."""

import re

from travel.marking.marks import DEMAND_TAGS, SIGNS, VALUE_TAGS, Mark, Marked

_PIECE = re.compile(r"\[[ xX✓✔]?\]|(?P<open>[\[{])(?P<tag>[a-z]+)(?P<sign>[-?]?) |[\[\]{}\n]")
_TAGS = {"[": VALUE_TAGS, "{": DEMAND_TAGS}
_OPENER = {"]": "[", "}": "{"}


class NotationError(ValueError):
    """The marks are not well formed."""


def parse(written: str) -> Marked:
    text, position = "", 0
    marks: list[Mark] = []
    opened: list[tuple[re.Match[str], int]] = []
    for piece in _PIECE.finditer(written):
        text += written[position : piece.start()]
        position = piece.end()
        near = written[max(0, piece.start() - 30) : piece.end() + 30]
        if piece["open"]:
            if piece["tag"] not in _TAGS[piece["open"]]:
                raise NotationError(f"unknown tag {piece[0]!r} in {near!r}")
            if opened and (opened[-1][0]["open"], piece["open"]) != ("{", "["):
                raise NotationError(f"only a value may stand in a demand: {near!r}")
            opened.append((piece, len(text)))
        elif opened and opened[-1][0]["open"] == _OPENER.get(piece[0]):
            opener, start = opened.pop()
            sign = next(sign for sign in SIGNS if sign == opener["sign"])
            marks.append(Mark(opener["tag"], start, len(text), sign))
        elif len(piece[0]) > 1 or (piece[0] == "\n" and not opened):
            text += piece[0]
        else:
            raise NotationError(f"stray or missing bracket in {near!r}")
    if opened:
        raise NotationError(f"{opened[-1][0][0]!r} is not closed")
    return Marked(text + written[position:], tuple(sorted(marks, key=lambda m: (m.start, -m.end))))


def write(marked: Marked) -> str:
    inserts = []
    for mark in marked.marks:
        left, right = "{}" if mark.is_demand else "[]"
        inserts.append((mark.start, 2 if mark.is_demand else 3, f"{left}{mark.tag}{mark.sign} "))
        inserts.append((mark.end, 1 if mark.is_demand else 0, right))
    text = marked.text
    for position, _, insert in sorted(inserts, reverse=True):
        text = text[:position] + insert + text[position:]
    return text
