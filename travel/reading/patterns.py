"""Patterns for the layout of mails and lists, which name those of `layout.toml` as "<name>"."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from travel.language.calendar import MONTH, WEEKDAY
from travel.language.folding import for_folded

_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


@cache
def _lists() -> dict[str, str]:
    words = tomllib.loads((files(__package__) / "layout.toml").read_text("utf-8"))
    return words | {"month": MONTH, "weekday": WEEKDAY}


def _spelled_out(source: str) -> str:
    return _NAME.sub(lambda name: f"(?:{_spelled_out(_lists()[name[1]])})", source)


@cache
def fragment(source: str) -> re.Pattern[str]:
    return re.compile(for_folded(_spelled_out(source)))
