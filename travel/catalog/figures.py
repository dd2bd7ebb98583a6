"""Whether a proposed cell's figures stand in the passage that is given for it."""

import re
from collections.abc import Iterator
from decimal import Decimal

_NUMBER = re.compile(r"\d+(?:[.,'’]\d+)*")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,'’])\d{3})(?:\1\d{3})*(?=[.,]\d{1,2}$|$)")
_CURRENCY = r"€|EUR|Euro|CHF|Fr\.|£|GBP|\$|USD|CZK|Kč|PLN|zł|DKK|SEK|NOK|HUF|%"
_AMOUNT = re.compile(
    rf"(?:{_CURRENCY})\s?(?P<after>{_NUMBER.pattern})"
    rf"|(?<![\d.,])(?P<before>{_NUMBER.pattern})(?=\s?(?:{_CURRENCY})|[.,][-–])"
    r"|(?<![\d.,])(?P<bare>\d+,\d\d)(?!\d)"
)
_MONTHS = (
    *("jan|jän", "feb", "mär|mar|mrz", "apr", "mai|may", "jun"),
    *("jul", "aug", "sep", "okt|oct", "nov", "dez|dec"),
)
_COUNTS = (
    *("eine?[mnrs]?|one", "zwei|two", "drei|three", "vier|four", "fünf|five", "sechs|six"),
    *("sieben|seven", "acht|eight", "neun|nine", "zehn|ten", "elf|eleven", "zwölf|twelve"),
)


def figures(text: str) -> set[Decimal | str]:
    """48, 48,00 and 48.0 are one figure. What is no number, such as a date, stays as written."""
    return {_value(found) for found in _NUMBER.findall(text)}


def amounts(text: str) -> Iterator[tuple[int, Decimal | str]]:
    """All that looks like money or a percentage, each with its position."""
    for found in _AMOUNT.finditer(text):
        group = found.lastgroup or 0
        yield found.start(group), _value(found[group])


def amount_stands_in(value: str, passage: str) -> bool:
    return figures(value) <= figures(passage) | set(map(Decimal, _named(_COUNTS, passage, r"\b")))


def day_stands_in(value: str, passage: str, document: str) -> bool:
    """A list often names its year once, in the title."""
    years = {int(year) for year in re.findall(r"(?<!\d)20\d\d(?!\d)", document)}
    there = _parts_of_days(passage)
    return _parts_of_days(value) <= there | years | {2000 + short for short in there}


def _parts_of_days(text: str) -> set[int]:
    return {*map(int, re.findall(r"\d{1,9}", text)), *_named(_MONTHS, text, "")}


def _named(names: tuple[str, ...], text: str, end: str) -> list[int]:
    numbered = enumerate(names, start=1)
    return [n for n, name in numbered if re.search(rf"\b(?:{name}){end}", text, re.IGNORECASE)]


def _value(written: str) -> Decimal | str:
    plain = written
    if grouped := _GROUPED.match(written):
        if grouped[1] == "," and grouped[0] == written:
            return written  # 1,250 is read in two ways
        plain = grouped[0].replace(grouped[1], "") + written[grouped.end() :]
    plain = plain.replace(",", ".")
    return Decimal(plain) if re.fullmatch(r"\d+(?:\.\d+)?", plain) else written
