"""Tells whether text that is not read as a rate states a charge all the same."""

import re

from travel.catalog.sheets.currencies import SUM
from travel.catalog.sheets.table import LONGEST_CELL

_WHEN = re.compile(
    r"\b\d\d?\.\d\d?\.(?:\d{4}|\d\d\b)?|\b20\d\d(?:[/-]\d\d\b)*(?![\d,]| ?(?:€|eur))"
    r"|\b\d\d?(?:[:.,]\d\d)? ?uhr|\b\d\d?:\d\d|\s[-–]\s"
)
_CHARGE = (
    "reinigung|w(?:ä|ae)sche|handt[uü]|zuschl[aä]g|aufschlag|aufpreis|geb(?:ü|ue)hr|pauschale"
    r"|miete\b|taxe|(?<!wert)(?<!satz)steuer\b|abgabe|kurbeitrag|rabatt|erm(?:ä|ae)ssig|nachlass"
    r"|mindest(?:bel|auf|pre|bet|ums|tei)|cleaning|linen|surcharge|\bfee\b|city tax|discount"
)
_STATED = re.compile(
    r"(?<![\d.,])\d+,(?:\d\d(?![\d,]|\.\d| ?(?:[kq]?m|m²|h|std)\b)|[-–])"
    r"|(?:zzgl|plus|\+)\.? ?\d+ ?%"
    rf"|(?:{_CHARGE})[^\d;,.]{{0,30}}\d|\d ?%[^\d;,.]{{0,30}}(?:{_CHARGE})"
    r"|\b(?:min|mind|mindestens|at least)\.? ?\d+ ?(?:pers|gäste|teiln|tn\b|nächt|übern|night)"
)


def states_charge(text: str) -> bool:
    """A sum with its currency or its cents, or a figure beside a word such as Endreinigung."""
    bare = _WHEN.sub(";", text[:LONGEST_CELL].casefold())
    return bool(SUM.search(bare) or _STATED.search(bare))
