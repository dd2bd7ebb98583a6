"""Which of a question's choices a short reply picks: by rank, by a word of it, or by ruling out."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from travel import places
from travel.language.calendar import WEEKDAY, weekday_of
from travel.language.clauses import clauses
from travel.language.folding import says
from travel.language.numbers import counts, plain
from travel.language.polarity import is_negated
from travel.marking.marks import Mark
from travel.model.request import Frage
from travel.places.keys import LINKS, key
from travel.reading import questions
from travel.reading.candidate import Wert
from travel.reading.values.message import Found, Message, found

MOST_WORDS = 12
_ATTACHMENT = r"anhang|anlage|attachment|\w*liste|pdf|formular|tabelle"
_WRONG = r"veraltet|alt|falsch|überholt|\w*fehler|ignorier\w+|wrong|outdated|old|mistake|ignore"
_LEAST = r"(?:de[rn]|die|das|the) (?:früher|niedriger|kleiner|earlier|lower|smaller)\w*"
_MOST = r"(?:de[rn]|die|das|the) (?:später|höher|größer|later|higher|larger)\w*|letzteres?"


def picks(message: Message) -> Iterator[Found]:
    for start, end in message.sentences[:8]:
        if len(message.text[start:end].split()) > MOST_WORDS or _is_ours(message, start, end):
            continue
        passage = Mark("place", start, end)
        for frage in message.asked:
            if wert := _picked(message, frage, start, end) or _year(message, frage, passage):
                yield found(frage.feld, wert, passage, *message.marked.within(passage))


def _is_ours(message: Message, start: int, end: int) -> bool:
    words = message.text[start:end]
    asked = (one.text(language) for one in message.asked for language in ("de", "en"))
    return words.endswith("?") or any(words[-1] in ".;" and words in one for one in asked)


def chosen(feld: str, choice: str) -> Wert:
    if feld in ("start_ort", "ziel"):
        return places.resolve_place(choice)
    if feld in ("anreise", "abreise"):
        return _day(choice)
    if feld == "budget_pro_person":
        return Decimal(choice)
    return int(choice) if choice.isdecimal() else choice


def _day(choice: str) -> date:
    return date(*map(int, reversed(choice.split("."))))


def _picked(message: Message, frage: Frage, start: int, end: int) -> Wert:
    left = set(frage.kandidaten)
    told = {n for mark in message.holding("total") for n in counts(message.words(mark))}
    if frage.feld == "personen" and told and not left & set(map(str, told)):
        return None
    for span in clauses(message.text, (start, end)) if left else ():
        words = plain(message.text[slice(*span)])
        if named := _named(message, frage, words):
            left = left - named if is_negated(words) or says(_WRONG, words) else left & named
    is_picked = len(left) == 1 < len(frage.kandidaten)
    return chosen(frage.feld, left.pop()) if is_picked else None


def _named(message: Message, frage: Frage, words: str) -> set[str]:
    choices = frage.kandidaten
    is_a_verdict = questions.is_about_attachment(frage) and not says(r"dank\w*|thanks?", words)
    if is_a_verdict and (one := says(f"({_ATTACHMENT})|(?:e-?)?mail", words)):
        return {choices[bool(one[1])]}
    is_dated = frage.feld in ("anreise", "abreise")
    kinds = {one.feld in ("anreise", "abreise") for one in message.asked if one.kandidaten}
    if is_dated if says(r"termin|wochenende|dates?|weekend", words) else len(kinds) == 1:
        rank = says(
            r"(?:de[rn]|die|das|the) ([1-8])\.(?=$| (?:termin|wochenende|one|date|option|bitte))",
            words,
        )
        if rank and frage.grund != "widerspruch":
            return set(choices[int(rank[1]) - 1 :][:1])
        if (end := says(f"({_LEAST})|{_MOST}", words)) and frage.feld not in ("start_ort", "ziel"):
            return {
                sorted(choices, key=lambda one: one.zfill(9).split(".")[::-1])[0 if end[1] else -1]
            }
    if is_dated:
        day = says(rf"^(?:am |der )?({WEEKDAY})(?: stimmt| ist richtig)?$", words)
        if says("das datum|the date", words) and frage.grund == "widerspruch":
            return {choices[0]}
        return {c for c in choices if day and _day(c).weekday() == weekday_of(day[1])}
    return _by_name(choices, words) if frage.feld in ("start_ort", "ziel") else set()


def _by_name(choices: tuple[str, ...], words: str) -> set[str]:
    """A word that only one of them has, or the state or city that only one of them is near."""
    for word in set(re.findall(r"[a-z]{4,}", words)) - LINKS:
        named = {one for one in choices if key(word) in key(one).split()}
        if not named and says(rf"(?:in|im|an der|am|bei|near) {word}", words):
            stem = re.split(r"[ ,(/]", choices[0])[0]
            named = {one.bezeichnung for one in places.candidates(f"{stem}, {word}")} & set(choices)
        if len(named) == 1:
            return named
    return set()


def _year(message: Message, frage: Frage, passage: Mark) -> date | None:
    """After "14.05.2026 is in the past", a year is an answer."""
    day = questions.past_day(frage)
    named = says(
        r"(?<![./-])(20\d\d)|(?:nächstes|kommendes) jahr|next year", message.words(passage)
    )
    if (
        not (day and named)
        or (day.month, day.day) == (2, 29)
        or len(re.findall(r"\d+", message.words(passage))) > 1
    ):
        return None
    return day.replace(year=int(named[1] or message.today.year + 1))
