"""Numbers and amounts, in digits or in words."""

import re
from decimal import Decimal
from functools import lru_cache

from travel.language.folding import fold, says, whole_words

DIGITS = r"\d{1,3}(?:[.,' ]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d{1,9}(?:[.,]\d\d?(?!\d))?"
ONE = r"(?:ein|eine[mnrs]?|eins|ne|a|an|one)"

_GERMAN = "ein|zwei|zwo|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|elf|zwölf|zwanzig|dreißig"
_PARTS = rf"(?:{_GERMAN}|hundert|tausend)(?:{_GERMAN}|hundert|tausend|und|zig){{0,9}}"
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TENS = rf"""(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[- ](?:{_UNITS}))?|
    ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"""
COUNT = rf"(?:\d{{1,4}}|(?!ein\b){_PARTS}|{_TENS}|{_UNITS})"
_NUMERAL = rf"""(?P<ordinal>(?:erste|dritte|{_PARTS}s?te|achte)[nrsm]?|tenth|eleventh|twelfth|
    (?:twenty[- ]|thirty[- ])?(?:first|second|third|fifth|eighth|ninth|(?:four|six|seven)th)|
    \w+teenth|twentieth|thirtieth)|
    zu (?P<together>dritt|acht|{_PARTS}s?t)|
    (?P<count>(?!ein\b){_PARTS}|(?:{_UNITS}|a) (?:hundred|thousand)(?: (?:and )?(?:{_TENS}|
    {_UNITS}))?|
    {_TENS}|{_UNITS})(?P<of>(?:tägig|wöchig|köpfig|stündig)\w*|mal)?"""
_CURRENCIES = {
    "CHF": r"chf|s?fr\.|franken|francs?",
    "GBP": r"£|gbp|pounds?|pfund|quid",
    "USD": r"\$|usd|dollars?",
    "DKK": "dkk", "SEK": "sek", "NOK": "nok", "CZK": "czk|kč", "PLN": r"pln|z[lł]oty",
}  # fmt: skip


@lru_cache(maxsize=4096)
def plain(typed: str) -> str:
    """Folded, with digits for number words and "3." for "third". "Ein" and "a" stay."""
    text = whole_words(_NUMERAL).sub(_in_digits, fold(typed))
    dozens = whole_words(rf"(?:(?P<half>(?:ein )?halbes|half a) |(\d) |{ONE} )?(?:dutzend|dozen)")
    return dozens.sub(lambda one: "6" if one["half"] else str(12 * int(one[2] or 1)), text)


def _in_digits(found: re.Match[str]) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    words = found["count"] or found["ordinal"] or f"{found['together']}e"
    german = re.sub("(?<!ne)ue", "ü", words).replace("oe", "ö").replace("ssig", "ßig")
    english = re.sub("^a ", "one ", words)
    for spelled, language in ((re.sub("^ein$", "eins", german), "de"), (english, "en")):
        if value := re.match(r"\d+", alpha2digit(spelled.replace("zwo", "zwei"), language, 0)):
            return value[0] + "." * bool(found["ordinal"]) + f" {found['of'] or ''}".rstrip()
    return found[0]


def number(digits: str) -> Decimal:
    """Three digits after a mark are thousands, in "1.200" as in "1,200"."""
    return Decimal(re.sub(r"[' ]|[.,](?!\d\d?$)", "", digits).replace(",", "."))


def counts(words: str) -> list[int]:
    """The whole numbers in plain words. Without any, "ein" or "beide" is one."""
    if found := re.findall(r"(?<![\d.,:])(\d{1,3}(?:[.,]\d{3})+|\d{1,6})(?![.,:]?\d)", words):
        return [int(number(digits)) for digits in found]
    if says("beide[nr]?|both", words):
        return [2]
    return [1] if says(rf"{ONE}(?! (?:paar|few|couple of|handful|handvoll|teil))", words) else []


def amounts(words: str) -> list[Decimal]:
    """In plain words. "12k" and "12 Tsd." are thousands."""
    found = re.finditer(rf"(?<![\d.,])({DIGITS})( ?(?:k|tsd|t€|teur)(?!\w))?", words)
    return [number(one[1]) * (1000 if one[2] else 1) for one in found]


def currency(words: str) -> str:
    named = (
        code for code, name in _CURRENCIES.items() if re.search(rf"(?<![a-z])(?:{name})", words)
    )
    return "EUR" if re.search("€|eur", words) else next(named, "EUR")
