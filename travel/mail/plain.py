"""Bytes as text, and text in the one form that the reader sees."""

import re
import unicodedata

from travel.mail.symbols import without_font

# Mail programs put these labels on Windows-1252 and on UTF-8 alike.
_SAYS_NOTHING = {None, "us-ascii", "ascii", "iso-8859-1", "latin1", "windows-1252", "cp1252"}
_UNDECLARED = ("utf-8", "cp1252", "latin-1")
_LINE_END = re.compile("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_TYPOGRAPHIC = re.compile("[\xa0\u2000-\u200a\u202f\ufb00-\ufb06\uff01-\uff5e]")
_NOT_ASCII = re.compile(r".?[^\x00-\x7f]{1,200}")
_BLANK_LINES = re.compile(r"\n{3,}")


def decode(data: bytes, charset: str | None = None) -> str:
    from bs4.dammit import UnicodeDammit

    if not data:
        return ""
    declared = [] if charset in _SAYS_NOTHING else [str(charset)]
    return UnicodeDammit(data, declared, user_encodings=_UNDECLARED).unicode_markup or ""


def tidy(text: str) -> str:
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", _COLOUR.sub("", text)))
    text = without_font(text)
    text = _TYPOGRAPHIC.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    # "-- " opens a signature, and its space is part of that convention.
    lines = (line if line == "-- " else line.rstrip() for line in text.split("\n"))
    text = _BLANK_LINES.sub("\n\n", "\n".join(lines)).strip()
    # In short pieces, since composing takes quadratic time in a run of accents.
    return _NOT_ASCII.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)


def one_line(text: str, most: int = 300) -> str:
    return " ".join(tidy(text[:most]).split())
