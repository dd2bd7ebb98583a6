"""The words by which a change is read. The TOML files here name regular expressions.

They match whole words in lower case, and may be wrapped after any "|". In a pattern, here or in the
code, `<name>` stands for the expression of that name.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

from travel.language.folding import whole_words
from travel.language.numbers import DIGITS
from travel.language.polarity import NEGATED

_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


@cache
def pattern(source: str) -> re.Pattern[str]:
    return whole_words(_expanded(source))


def _expanded(source: str) -> str:
    return _NAME.sub(lambda name: f"(?:{_expanded(_named()[name[1]].strip())})", source)


@cache
def _named() -> dict[str, str]:
    lists = (file for file in files(__package__).iterdir() if file.name.endswith(".toml"))
    shared = {"negation": NEGATED, "digits": rf"(?:(?<![\w.,-])-)?(?<![\d.,])(?:{DIGITS})(?![.,]?\d)"}
    return shared | {k: v for file in lists for k, v in tomllib.loads(file.read_text("utf-8")).items()}
