"""What a heading or a cell says beside the figure: currency, tax, percent, and per what."""

import re
from decimal import Decimal
from typing import NamedTuple

from travel.catalog.sheets.currencies import CURRENCY

_PER = {
    "person": r"person(?:en)?|persons|pers\b\.?|kopf|teilnehmer|tn|gast|bett|head|pax",
    "nacht": r"nacht|n(?:ä|ae)chte|(?:ü|ue)bernachtung(?:en)?|ün|nights?",
    "zimmer": "zimmer|room",
    "tag": "tage?|days?",
    "gruppe": "gruppen?|group|pauschale?",
    "aufenthalt": "aufenthalt|buchung|stay|booking",
    "einmal": "einmalig|einmal|once",
    "wartestunde": "wartestunden?|standstunden?",
    "viertelstunde": r"viertelstunden?|15 ?min(?:uten|\.)?|quarter hour",
    "halbestunde": r"halbe stunde|30 ?min(?:uten|\.)?|half hour",
    "stunde": r"stunden?|std\b\.?|h|hours?",
    "km": "km|kilometer|kilometres?",
}
_WORD = "(?:" + "|".join(_PER.values()) + r")(?!\w)"
_AND = r"(?: ?[/&+,] ?| (?:und|and|u\.|pro|je|per) | )"
_PHRASE = re.compile(
    rf"(?:\b(?:pro|je|per) |/ ?){_WORD}(?:{_AND}{_WORD})*|\b(?:einmalig|pauschal)\b"
)
_SHORT = {
    r"\bp\.? ?p\.?(?: ?(?:/|u\.|p\.?)? ?n\b\.?)": " pro person nacht ",
    r"\bp\.? ?p\b\.?(?: (?:und|u\.|&)(?= ))?": " pro person ",
    r"\bp\. ?n\b\.?": " pro nacht ",
}
_RATE = r"(?:(\d\d?(?:[.,]\d)?) ?% ?)?"
_VAT = rf"(?:ges\w*\.? )?{_RATE}(?:mwst|ust|vat|mehrwertsteuer|umsatzsteuer)\b\.?"
NET = re.compile(
    rf"(?:\b(?:zzgl|zuzüglich|exkl|excl|plus|ohne)\.?|\+) ?{_VAT}|(?<![.@])\bnet(?:to|\b)"
)
PER_ROOM = re.compile(r"(?:^|preis.{0,20}|price.{0,20})(?:pro|je|per) (?:zimmer|room)|zimmerpreis")
_GROSS = re.compile(rf"\b(?:inkl|incl|inklusive)\.? ?{_VAT}|\bbrutto|\bgross\b")
_PERCENT = re.compile(r"%|\bprozent\b|\bpercent\b")
_LEFT_OVER = re.compile(r"[(\[](?:in|km|[ ,/]|oder)*[)\]]|\bin *$")


class Units(NamedTuple):
    currency: str | None = None
    """As it is spelled."""
    percent: bool = False
    net: bool | None = None
    vat: Decimal | None = None
    per: frozenset[str] = frozenset()

    def under(self, heading: "Units") -> "Units":
        """A cell's units, completed by those of its column."""
        percent = self.percent or (heading.percent and not self.currency)
        return Units(
            None if percent else self.currency or heading.currency,
            percent,
            heading.net if self.net is None else self.net,
            self.vat or heading.vat,
            self.per or heading.per,
        )


def peel(text: str) -> tuple[str, Units]:
    """The text without its units, and those."""
    rest = " ".join(text.lower().replace("_", " ").split())
    rates = [rate for rate in NET.findall(rest) if rate]
    rest, net = NET.subn(" ", rest)
    rest, gross = _GROSS.subn(" ", rest)
    currency = CURRENCY.search(rest)
    if currency:
        rest = rest[: currency.start()] + rest[currency.end() :]
    rest, percent = _PERCENT.subn("", rest)
    rest = _spelled_out(rest)
    per = frozenset(unit for phrase in _PHRASE.findall(rest) for unit in _named(phrase))
    rest = _LEFT_OVER.sub("", _LEFT_OVER.sub("", _PHRASE.sub("", rest)))
    return " ".join(rest.split()), Units(
        currency[0] if currency else None,
        bool(percent) and not currency,
        None if net == gross or (net and gross) else bool(net),
        Decimal(rates[0].replace(",", ".")) if rates else None,
        per,
    )


def per_what(text: str) -> frozenset[str] | None:
    """Of a cell that names nothing else, such as "Person/Nacht"; None if it says more."""
    words = _spelled_out(re.sub("[_-]", " ", text.lower()))
    rest = re.sub(rf"\b(?:{_WORD}|(?:pro|je|per|und|and|u)\b)|\W", "", words)
    return None if rest else _named(words)


def _spelled_out(text: str) -> str:
    for short, long in _SHORT.items():
        text = re.sub(short, long, text)
    return " ".join(text.split())


def _named(phrase: str) -> frozenset[str]:
    words = re.findall(rf"\b{_WORD}", phrase)
    return frozenset(
        unit for word in words for unit, forms in _PER.items() if re.fullmatch(forms, word)
    )
