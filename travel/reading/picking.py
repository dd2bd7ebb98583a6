"""Which of a question's choices a reply picks, by naming it, describing it or ruling one out."""

import re
from collections.abc import Iterator
from datetime import date

from travel.model.request import Frage
from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message, Span, span_of
from travel.reading.plain import Plain
from travel.reading.questions import is_about_attachment
from travel.reading.recognisers.open_points import chosen
from travel.reading.stance import is_denied

_JUDGED = "<is_right>|<is_wrong>"
_WEEKDAYS = (
    *("montag|monday", "dienstag|tuesday", "mittwoch|wednesday", "donnerstag|thursday"),
    *("freitag|friday", "samstag|sonnabend|saturday", "sonntag|sunday"),
)


def picked(message: Message, frage: Frage) -> Candidate | None:
    """None unless everything that the reply says leaves the same one choice."""
    left, spans = set(frage.kandidaten), []
    for choice, span, holds in _verdicts(message, frage):
        left = left & {choice} if holds else left - {choice}
        spans.append(span)
    if not spans or len(left) != 1:
        return None
    return Candidate(frage.feld, chosen(frage.feld, left.pop()), spans[0], Weight.DECISIVE)


def _verdicts(message: Message, frage: Frage) -> Iterator[tuple[str, Span, bool]]:
    for choice, span in _mentions(message, frage):
        is_wrong = is_denied(message, span) or message.stands(
            span, r"@ (?:\w+ ){0,4}<is_wrong>(?! \d)", r"<is_wrong>(?: \w+){0,2} @"
        )
        yield choice, span, not is_wrong


def _mentions(message: Message, frage: Frage) -> Iterator[tuple[str, Span]]:
    werte = {choice: chosen(frage.feld, choice) for choice in frage.kandidaten}
    names = {choice: _name(choice, wert) for choice, wert in werte.items()}
    if is_about_attachment(frage):
        for found in message.find_all("(?P<attached><attachment>)|(?:e-?)?mail"):
            span = span_of(found)
            if message.has(_JUDGED, message.clause(span)) or message.is_alone(span):
                yield frage.kandidaten[bool(found["attached"])], span
    elif frage.grund == "widerspruch" and frage.feld in ("anreise", "abreise"):
        for found in message.find_all("(?:das|the) dat(?:um|e)(?= (?:ist |is )?<is_right>)"):
            yield frage.kandidaten[0], span_of(found)
    if len(frage.kandidaten) == 2:
        yield from ((frage.kandidaten[1], span_of(one)) for one in message.find_all("letzteres?"))
    if ordered := sorted((w, c) for c, w in werte.items() if isinstance(w, date | int)):
        for found in message.find_all("<the_least>|(?P<most><the_most>)"):
            yield ordered[-1 if found["most"] else 0][1], span_of(found)
    for word in message.find_all(r"\w+"):
        named = [choice for choice, its in names.items() if word[0] in its]
        span = span_of(word)
        is_meant = message.is_alone(span) or message.has(_JUDGED, message.clause(span))
        if len(named) == 1 and is_meant and not message.after(span, r"<thing>|<month>|\.\d"):
            yield named[0], span


def _name(choice: str, wert: object) -> tuple[str, ...]:
    if isinstance(wert, date):
        return (str(wert.day), f"{wert.day}th", *_WEEKDAYS[wert.weekday()].split("|"))
    return (re.split(r"\W", Plain(choice).text)[0],)
