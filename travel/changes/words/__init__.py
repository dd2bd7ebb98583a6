"""The words by which a change is read. The TOML files here name regular expressions.

They match whole words in lower case, and may be wrapped after any "|". In a pattern, here or in the
code, `<name>` stands for the expression of that name.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

from travel.language import calendar, numbers, polarity
from travel.language.folding import whole_words

_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")
_SHARED = {
    "negation": polarity.NEGATED,
    "without": polarity.WITHOUT,
    "instead_of": polarity.INSTEAD_OF,
    "removal": polarity.REMOVAL,
    "refusing": polarity.REFUSING,
    "month": calendar.MONTH,
    "count": numbers.COUNT,
    "digits": rf"(?:(?<![\w.,-])-)?(?<![\d.,])(?:{numbers.DIGITS})(?![.,]?\d)",
}


@cache
def pattern(source: str) -> re.Pattern[str]:
    return whole_words(_expanded(source))


def _expanded(source: str) -> str:
    return _NAME.sub(lambda name: f"(?:{_expanded(_named()[name[1]].strip())})", source)


@cache
def _named() -> dict[str, str]:
    lists = (file for file in files(__package__).iterdir() if file.name.endswith(".toml"))
    own = (tomllib.loads(file.read_text("utf-8")) for file in lists)
    return _SHARED | {name: source for words in own for name, source in words.items()}
