"""Finds the writer's signature in a mail, and so none that is quoted or only passed it on."""

import re

from travel.signature.names import words_of

_LONGEST_LINE = 200
_MOST_LINES = 16
_OTHER_MAIL = re.compile(
    r"(?i)[-_ ]*(ursprüngliche|weitergeleitete|original|forwarded)[- ](nachricht|message)\b.*"
    r"|(anfang der weitergeleiteten|begin forwarded) .*|(von|from): .*@.*"
    r"|(am|on) .*\b(schrieb|wrote)\b.*:"
)
_HEADER = re.compile(r"(?i)(von|from|an|to|cc|betreff|subject|gesendet|sent|datum|date):.*")
_FAREWELL = re.compile(
    r"(?i).{0,40}\b(gr[uü]e?(ß|ss)(e|en)?|mfg|lg|vg|regards|wishes|sincerely|faithfully"
    r"|hochachtungsvoll|cheers)\b.{0,40}|--"
)
_POSTSCRIPT = re.compile(r"(?i)p\.? ?s\b.*")


def own_lines(text: str, name: str) -> list[str]:
    """Of the message that `name` signed; if nobody did, of the first."""
    messages: list[list[str]] = [[]]
    for line in map(str.strip, text.splitlines()):
        if _OTHER_MAIL.fullmatch(line[:_LONGEST_LINE]):
            messages.append([])
        elif not line.startswith(">"):
            messages[-1].append(line)
    signed = [(lines, at) for lines in messages if (at := _signed_at(lines, name)) is not None]
    # Whoever passes a mail on may name its writer too, but among other words.
    return min(signed, key=lambda s: _other_words(s[0][s[1]], name), default=(messages[0], 0))[0]


def signature(lines: list[str], name: str) -> list[str]:
    farewells = [n for n, line in enumerate(lines) if _FAREWELL.fullmatch(line)]
    starts = [n for n in (_signed_at(lines, name), *farewells[-1:]) if n]
    block = []
    for line in lines[min(starts, default=len(lines)) :]:
        if _POSTSCRIPT.fullmatch(line):
            break
        if line and len(line) <= _LONGEST_LINE:
            block.append(line)
    return block[:_MOST_LINES]


def is_signed(lines: list[str], name: str) -> bool:
    return _signed_at(lines, name) is not None


def _other_words(line: str, name: str) -> int:
    words = words_of(name)
    parts = (words_of(part) for part in re.split("[,|]", line))
    return min((len(part - words) for part in parts if words <= part), default=len(line))


def _signed_at(lines: list[str], name: str) -> int | None:
    """The last short line that names the writer."""
    words = words_of(name)
    for number in reversed(range(len(lines))):
        line = lines[number]
        brief = len(line) <= _LONGEST_LINE and len(re.split("[,|]", line)[0].split()) < 8
        names = brief and words and words <= set(re.split(r"[\s,|()]+", line.casefold()))
        if names and not _HEADER.fullmatch(line):
            return number
    return None
