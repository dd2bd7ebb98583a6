"""A day's text is plain lines, and those with a time begin with it. Documents make columns."""

import re

_TIMED = re.compile(r"((?:[^\W\d]{1,8}\.? )?\d\d:\d\d) · (.+)")


def timed(clock: str, words: str) -> str:
    return f"{clock} · {words}" if clock else words


def columns(line: str) -> tuple[str, str]:
    """The time, which may be empty, and the words."""
    found = _TIMED.fullmatch(line)
    return (found[1], found[2]) if found else ("", line)
