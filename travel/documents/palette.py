"""The colours of a document, all from the operator's one colour."""

from dataclasses import dataclass

Rgb = tuple[float, ...]
_READABLE = 4.5
"""The contrast that WCAG 2 asks of text."""
_DEEP = 0.06


@dataclass(frozen=True)
class Palette:
    """Six hex digits each."""

    brand: str
    ink: str
    """The brand colour, darkened until it can be read on the tint and white can be read on it."""
    tint: str
    deep: str
    """The cover's ground."""
    text: str = "1F2933"
    muted: str = "5B6670"
    rule: str = "D5DADF"
    alert: str = "B3261E"

    @classmethod
    def of(cls, farbe: str) -> "Palette":
        brand: Rgb = tuple(part / 255 for part in bytes.fromhex(farbe.removeprefix("#")))
        tint = tuple(0.93 + 0.07 * part for part in brand)
        ink = brand
        while (_luminance(tint) + 0.05) / (_luminance(ink) + 0.05) < _READABLE:
            ink = tuple(0.95 * part for part in ink)
        deep = ink
        while _luminance(deep) > _DEEP:
            deep = tuple(0.95 * part for part in deep)
        return cls(_hex(brand), _hex(ink), _hex(tint), _hex(deep))


def mixed(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one), bytes.fromhex(other), strict=True)
    return _hex(tuple((a + (b - a) * share) / 255 for a, b in pairs))


def _luminance(colour: Rgb) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def _hex(colour: Rgb) -> str:
    return bytes(round(255 * part) for part in colour).hex().upper()
