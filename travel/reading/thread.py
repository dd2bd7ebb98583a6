"""Takes a mail apart into its messages."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from travel.language.calendar import month_of
from travel.reading.forms import tidied
from travel.reading.line import Line

MOST_MESSAGES = 50
"""Older ones are not read."""
_LINE = re.compile(r"^((?:[ \t]{0,8}>)*)[ \t]*(.*)$", re.MULTILINE)


@dataclass
class Part:
    """One message of a thread."""

    quoted: bool = False
    """It is what a reply answers, as against what was written or forwarded."""
    subject: Line | None = None
    sender: str | None = None
    sent: date | None = None
    """The first of the month in which it was written."""
    lines: list[Line] = field(default_factory=list)


def messages(text: str) -> list[Part]:
    """The newest first. A deeper quotation is older, and so is what follows a mail's header."""
    found = list(_LINE.finditer(text))
    lines = [Line(line.start(2), line[2].rstrip()) for line in found]
    depths = [line[1].count(">") for line in found]
    heads = _heads(lines)
    parts: dict[tuple[int, int], Part] = {(0, 0): Part()}
    turns: dict[int, int] = {}
    is_forward, prompt, sent = False, "", None
    for index, (line, depth) in enumerate(zip(lines, depths, strict=True)):
        part = parts.get((depth, turns.get(depth, 0)))
        if index in heads and part and any(one.text for one in part.lines[-5:]):
            is_above_quote = max(depths[index : index + 4]) > depth
            turns[depth] = turns.get(depth, 0) + (not is_above_quote)
        is_forward = is_forward or bool(
            line.opens("<forward_mark>|<subject_label> ?<forward_prefix>")
        )
        part = parts.setdefault((depth, turns.get(depth, 0)), Part(quoted=True))
        part.quoted = part.quoted and not (is_forward and index > 0)
        if index not in heads:
            part.lines.append(line._replace(prompt="" if depth else prompt))
            is_forward = is_forward and (part is parts[0, 0] or not line.text)
            if line.text and sent:
                part.sent, sent = part.sent or sent, None
        elif line.opens("<subject_label>"):
            part.subject = line.value
        elif line.opens("<sender_label>"):
            part.sender = line.value.text
        else:
            sent = _month_sent(line) or sent
        prompt = f"{prompt} {line.text}"[-400:] if depth else "" if line.text else prompt
    newest = [parts[key] for key in sorted(parts)][: MOST_MESSAGES + 1]
    return [replace(part, lines=tidied(part.lines)) for part in newest]


def _month_sent(line: Line) -> date | None:
    if not (found := line.opens("<sent_on>")):
        return None
    month = int(found["number"] or month_of(found["name"]))
    return date(int(found["year"]), month, 1) if 1 <= month <= 12 else None


def _heads(lines: list[Line]) -> set[int]:
    """The lines that a mail program wrote. A form, too, may have "Von:" and "Datum:"."""
    heads = {index for index, line in enumerate(lines[:1]) if line.opens("<subject_label>")}
    runs = groupby(enumerate(lines), lambda one: bool(one[1].opens("<header_label>")))
    for run in (dict(run) for is_header, run in runs if is_header):
        has_sender = any(line.opens("<sender_label>") for line in run.values())
        is_form = max(run) + 1 < len(lines) and lines[max(run) + 1].opens("(?:nach|bis) ?:")
        if has_sender and not is_form and any(line.opens("<sure_header>") for line in run.values()):
            heads |= run.keys()
    for index, line in enumerate(lines):
        if line.opens("<forward_mark>|<reply_mark>|<attribution>"):
            heads.add(index)
        elif line.opens(r"am |on |\d\d?[./]\d"):
            wrapped = Line(0, " ".join(one.text for one in lines[index : index + 2]))
            heads |= {index, index + 1} if wrapped.opens("<attribution>") else set()
    return heads
