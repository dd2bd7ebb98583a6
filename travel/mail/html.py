"""The text that a person sees in an HTML mail, with quoted mail marked by ">"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from travel.mail.limits import CHARACTERS, Limit
from travel.mail.symbols import in_font
from travel.mail.tables import table_text
from travel.messages import say_as

DEPTH = Limit(2000, say_as("limit of", "levels of HTML"))
"""Generous, because some programs open a tag on every line and never close it."""
BOXES = Limit(100, say_as("limit of", "levels of quotes and tables"))

_UNSEEN = {"head", "script", "style", "template", "title", "del", "s", "strike"}
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I)
_FONT = re.compile(r"(?<![\w-])font-family\s*:([^;,]*)", re.I)
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "ul", "ol", "dl", "pre"}
_LINES = {"div", "li", "dt", "dd", "section", "article", "header", "footer", "address", "caption"}
_BOXES = {"blockquote", "table", "td", "th"}
_SPACES = re.compile(r"[ \t\r\n]+")


def html_text(markup: str) -> str:
    page = _Page()
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    parser.feed(markup.encode(errors="replace") or b" ")
    parser.close()
    return page.close()


@dataclass
class _Box:
    """An element whose text is only shaped once it is complete."""

    pieces: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=lambda: [[]])
    breaks: int = 0

    def write(self, text: str) -> None:
        if self.breaks or not self.pieces:
            text = text.lstrip(" ")
        elif self.pieces[-1].endswith(" "):
            text = text.removeprefix(" ")
        if text:
            self.pieces.append("\n" * min(self.breaks, 2) + text)
            self.breaks = 0

    def end_line(self, breaks: int = 1) -> None:
        self.breaks = max(self.breaks, breaks)

    def text(self) -> str:
        text = f"{''.join(self.pieces)}\n{table_text(self.rows)}".strip()
        CHARACTERS.check(len(text))
        return text


class _Page:
    """Receives the parser's events, in which every element that starts also ends."""

    def __init__(self) -> None:
        self._boxes = [_Box()]
        self._open: list[tuple[bool, int]] = [(False, 0)]
        """For each open element, whether it is unseen and how many line breaks surround it."""
        self._fonts = [""]
        self._preformatted = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        DEPTH.check(len(self._open))
        style = attributes.get("style", "")
        unseen = self._open[-1][0] or tag in _UNSEEN or "hidden" in attributes
        unseen = unseen or bool(_UNSEEN_STYLE.search(style))
        # Outlook makes a paragraph of every line.
        is_line = tag in _LINES or attributes.get("class", "").startswith("Mso")
        breaks = int(is_line) if tag not in _PARAGRAPHS else 2 - is_line
        self._open.append((unseen, breaks))
        font = _FONT.search(style)
        self._fonts.append(font[1] if font else attributes.get("face", self._fonts[-1]))
        if unseen:
            return
        box = self._boxes[-1]
        box.end_line(breaks)
        self._preformatted += tag == "pre"
        if tag in _BOXES:
            BOXES.check(len(self._boxes))
            self._boxes.append(_Box())
        elif tag == "br":
            box.breaks += 1
        elif tag == "tr":
            box.rows.append([])
        elif tag == "input" and attributes.get("type", "").lower() in ("checkbox", "radio"):
            box.write("☒" if "checked" in attributes else "☐")

    def end(self, tag: str) -> None:
        unseen, breaks = self._open.pop()
        self._fonts.pop()
        if unseen:
            return
        self._preformatted -= tag == "pre"
        if tag in _BOXES:
            self._close_box(tag)
        else:
            self._boxes[-1].end_line(breaks)

    def data(self, text: str) -> None:
        if not self._open[-1][0]:
            text = in_font(text, self._fonts[-1])
            self._boxes[-1].write(text if self._preformatted else _SPACES.sub(" ", text))

    def close(self) -> str:
        return self._boxes[0].text()

    def _close_box(self, tag: str) -> None:
        text = self._boxes.pop().text()
        outer = self._boxes[-1]
        if tag in ("td", "th"):
            outer.rows[-1].append(text)
            return
        if tag == "blockquote" and text:
            text = "> " + text.replace("\n", "\n> ")
        outer.end_line()
        outer.write(text)
        outer.end_line()
