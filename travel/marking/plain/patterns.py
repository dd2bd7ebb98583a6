"""The patterns of `words.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from travel.language.calendar import MONTH, WEEKDAY
from travel.language.folding import whole_words
from travel.language.numbers import COUNT, DIGITS
from travel.language.polarity import NEGATION

_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


@cache
def _words() -> dict[str, Any]:
    shared = {"month": MONTH, "weekday": WEEKDAY, "count": COUNT, "digits": DIGITS}
    own = tomllib.loads((files(__package__) / "words.toml").read_text("utf-8"))
    return own | shared | {"negation": NEGATION}


def _spelled_out(source: str) -> str:
    return _NAME.sub(lambda name: f"(?:{_spelled_out(_words()[name[1]])})", source)


@cache
def pattern(source: str) -> re.Pattern[str]:
    return whole_words(_spelled_out(source))


def table(name: str) -> dict[str, str]:
    """Patterns by the tag that they give."""
    return dict(_words()[name])
