"""Text that every format can hold and that shows as what it is."""

import re
import unicodedata

_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Controls and non-characters are illegal in XML; the direction marks could turn a price around.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff\u202a-\u202e\u2066-\u2069]"
)


def printable(text: str) -> str:
    lines = _BREAK.sub("\n", text).replace("\t", " ")
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", lines))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def filled_lines(*texts: str | None) -> list[str]:
    return [line for text in texts if (line := one_line(text or ""))]


def split_paragraphs(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"\n\s*\n", printable(text)) if part.strip()]
