"""Tick boxes that are drawn with a symbol font, as the characters that they look like."""

_WINGDINGS = {
    **dict.fromkeys((0x78, 0xA4, 0xFB, 0xFC, 0xFD, 0xFE), "☒"),
    **dict.fromkeys((0x6D, 0x6F, 0x70, 0x71, 0x72, 0xA1, 0xA8), "☐"),
    **dict.fromkeys((0x6C, 0x6E, 0x76, 0x9F, 0xA7, 0xB7, 0xD8), "•"),
    **dict.fromkeys((0xE0, 0xE8, 0xF0), "→"),
    0x28: "☎",
    0x2A: "✉",
    0x4A: "☺",
    0x4B: "😐",
    0x4C: "☹",
}
_WINGDINGS_2 = {
    **dict.fromkeys((0x4F, 0x50, 0x51, 0x52, 0x53, 0x54), "☒"),
    **dict.fromkeys((0x2A, 0x30, 0x99, 0x9A, 0xA3), "☐"),
}
_PRIVATE = 0xF000
"""Windows numbers a symbol font's glyphs from here, or from 0."""


def _both_numbers(glyphs: dict[int, str]) -> dict[int, str]:
    return glyphs | {_PRIVATE + code: shape for code, shape in glyphs.items()}


_FONTS = {"wingdings": _both_numbers(_WINGDINGS), "wingdings 2": _both_numbers(_WINGDINGS_2)}
_FONT_UNKNOWN = {_PRIVATE + code: shape for code, shape in (_WINGDINGS_2 | _WINGDINGS).items()}


def in_font(text: str, font: str) -> str:
    """A symbol that is not known stays as it is."""
    glyphs = _FONTS.get(font.strip("\"' ").casefold())
    return text.translate(glyphs) if glyphs else text


def without_font(text: str) -> str:
    """A PDF or a pasted text keeps only the symbol's number."""
    return text.translate(_FONT_UNKNOWN)


def has_unknown(text: str) -> bool:
    return any(_PRIVATE <= ord(letter) <= _PRIVATE + 0xFF for letter in set(text))
