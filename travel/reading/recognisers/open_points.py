"""What the writer says is undecided, and which of a question's choices an answer picks."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from travel.model.request import Frage
from travel.places import candidates, resolve_place
from travel.places.keys import key
from travel.reading import questions
from travel.reading.candidate import Candidate, Weight, Wert
from travel.reading.message import Message, Span, span_of
from travel.reading.patterns import meaning
from travel.reading.stance import is_denied


def undecided(message: Message) -> Iterator[Candidate]:
    for found in message.find_all("<topic>"):
        span, feld = span_of(found), meaning("topic", found[0]) or ""
        rest = Span(message.clause(span).von, message.sentence(span).bis)
        is_open = message.has("<undecided>", message.clause(span)) or (
            found[0].startswith(("w", "von")) and message.has("<undecided>", rest)
        )
        is_other = message.after(span, "<of_something_else>")
        if is_open and not (is_other or message.has("<exact>", message.clause(span))):
            felder = ("anreise", "abreise") if feld == "anreise" else (feld,)
            is_return = message.has("<return_topic>", message.phrase(span))
            for one in felder[-1:] if is_return else felder:
                weight = Weight.STATED if found[0].startswith("wie") else Weight.IMPLIED
                yield Candidate(one, questions.missing(one), span, weight)


def unread_changes(message: Message, found: list[Candidate]) -> Iterator[Candidate]:
    """Something is said to have changed, and no new value was found: the old one is off."""
    read = {one.feld for one in found if one.weight > Weight.GUESS}
    for topic in message.find_all("<topic>"):
        span, feld = span_of(topic), meaning("topic", topic[0]) or ""
        felder = ("anreise", "abreise", "naechte") if feld == "anreise" else (feld,)
        change = message.has("<has_changed>", message.clause(span))
        is_kept = message.has("<unchanged>|<stays_so>|kann|könnte|may|might", message.clause(span))
        if change and not is_kept and getattr(message.known, feld) and read.isdisjoint(felder):
            yield from (Candidate(one, questions.missing(one), span) for one in felder[:2])


def choices(message: Message) -> list[Candidate]:
    """ "Das an der Weinstraße", "der zweite Termin"."""
    picked = []
    for frage in message.asked:
        if frage.kandidaten and (pick := _by_rank(message, frage) or _by_name(message, frage)):
            choice, span = pick
            if (wert := chosen(frage.feld, choice)) is not None:
                picked.append(Candidate(frage.feld, wert, span, Weight.DECISIVE))
    for one in picked:
        message.take(one.span)
    return picked


def other_end(message: Message, found: list[Candidate]) -> Iterator[Candidate]:
    """Of several periods, naming one's first day picks its last day too."""
    open_days = {frage.feld: frage.kandidaten for frage in message.asked}
    firsts, lasts = open_days.get("anreise", ()), open_days.get("abreise", ())
    if len(firsts) == len(lasts) and not any(one.feld in ("abreise", "naechte") for one in found):
        for one in found:
            if one.feld == "anreise" and (day := questions.spelled(one.wert)) in firsts:
                yield Candidate("abreise", chosen("abreise", lasts[firsts.index(day)]), one.span)


def _by_rank(message: Message, frage: Frage) -> tuple[str, Span] | None:
    kinds = {one.feld in ("anreise", "abreise") for one in message.asked if one.kandidaten}
    for found in message.find("<ranked>"):
        span, at = span_of(found), int(found[1] or 0) - 1
        is_date = found[3] in ("termin", "wochenende", "date", "weekend")
        fits = frage.feld in ("anreise", "abreise") if is_date else len(kinds) == 1
        if fits and (found[3] or message.is_alone(span)) and at < len(frage.kandidaten):
            return None if is_denied(message, span) else (frage.kandidaten[at], span)
    return None


def _by_name(message: Message, frage: Frage) -> tuple[str, Span] | None:
    """A word that only one of some namesakes has, or the state or city that only one is near."""
    stems = {key(choice).split()[0] for choice in frage.kandidaten}
    if frage.feld not in ("start_ort", "ziel") or len(stems) > 1:
        return None
    name = re.split(r"[ ,(/]", frage.kandidaten[0])[0]
    for found in list(message.find(r"(?!<no_place>\b)[\w-]{4,}"))[:60]:
        span = span_of(found)
        words = message.wording(span)
        is_qualifier = message.is_alone(span) or message.before(
            span, "(?:an|am|in|im|bei|near|on)(?: <article>)?"
        )
        if key(words) in stems or not is_qualifier or is_denied(message, span):
            continue
        named = [one for one in frage.kandidaten if key(words) in key(one).split()]
        named = named or [one.bezeichnung for one in candidates(f"{name}, {words}")]
        if len(named) == 1:
            return named[0], span
    return None


def chosen(feld: str, choice: str) -> Wert:
    if feld in ("start_ort", "ziel"):
        return resolve_place(choice)
    if feld in ("anreise", "abreise"):
        return date(*map(int, reversed(choice.split("."))))
    if feld == "budget_pro_person":
        return Decimal(choice)
    return int(choice) if choice.isdecimal() else choice
