"""Short replies. Where a question is open, a bare number, town or day needs no cue to answer it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from travel.model.request import Frage
from travel.places import find_places
from travel.reading import questions
from travel.reading.candidate import Candidate, Everyone, Weight, Wert
from travel.reading.message import Message, Span, span_of
from travel.reading.notes import POINTS
from travel.reading.picking import picked
from travel.reading.stance import is_void

MOST_WORDS = 25
_A_TOWN = 10_000
_NUMBERS = ("personen", "kinder", "einzelzimmer", "budget_pro_person")


def with_answers(message: Message, found: list[Candidate]) -> list[Candidate]:
    """Adds a value for each open question for which the recognisers have found none."""
    if len(message.text.split()) > MOST_WORDS or message.has("<undecided>", _whole(message)):
        return found
    if message.asks("kinder") and len(re.findall(r"\d+", message.text)) == 1:
        # "8 Kinder" is the answer, and not the whole party.
        found = [one for one in found if one.feld != "personen"]
    found = _with_escorts(message, _as_period(message, found))
    settled = {
        one.feld for one in found if one.weight > Weight.GUESS and not isinstance(one.wert, Frage)
    }
    if "naechte" in settled:
        settled.add("abreise")
    unsettled = (frage for frage in message.asked if frage.feld not in settled)
    answers = [one for frage in unsettled if (one := _answer(message, frage))]
    answered = {one.feld for one in answers}
    return [*(one for one in found if one.feld not in answered), *answers]


def _whole(message: Message) -> Span:
    return Span(0, len(message.text))


def _as_period(message: Message, found: list[Candidate]) -> list[Candidate]:
    """Two days in order answer the questions for the first day and the last."""
    days = [(one.wert, one) for one in found if isinstance(one.wert, date)]
    is_open = message.asks("anreise") and message.asks("abreise")
    if not is_open or [one.feld for _, one in days] != ["anreise"] * 2:
        return found
    (first, _), (last, second) = days
    if message.has("oder|or|bzw", _whole(message)) or not 0 < (last - first).days < 7:
        return found
    return [replace(one, feld="abreise") if one is second else one for one in found]


def _with_escorts(message: Message, found: list[Candidate]) -> list[Candidate]:
    """After "28 Schüler plus Lehrer", "2 Lehrer" makes 30, and a bare "2" is not the party."""
    children = message.known.kinder
    if not (children and message.asks("personen")) or len(re.findall(r"\d+", message.text)) != 1:
        return found
    few = message.has(r"(\d\d?)( <head.escort>)?", _whole(message))
    if not few or int(few[1]) * 3 > children or is_void(message, span_of(few)):
        return found
    message.take(span_of(few))
    others = [one for one in found if one.feld not in ("personen", "begleiter")]
    counts = {"personen": children + int(few[1]), "begleiter": int(few[1])} if few[2] else {}
    return [*others, *(Candidate(feld, wert, span_of(few)) for feld, wert in counts.items())]


def _answer(message: Message, frage: Frage) -> Candidate | None:
    if frage.kandidaten and (pick := picked(message, frage)):
        return pick
    if day := questions.past_day(frage):
        offers = list(_in_another_year(message, day))
    elif frage.feld == "abreise" and message.known.anreise and not frage.kandidaten:
        offers = list(_last_days(message, message.known.anreise))
    elif frage.feld in POINTS and sum(map(message.asks, POINTS)) == 1 and not frage.kandidaten:
        offers = list(_towns(message))
    elif frage.feld in _NUMBERS and sum(map(message.asks, _NUMBERS)) == 1:
        offers = list(_numbers(message, frage.feld))
    else:
        return None
    offers = [(wert, span) for wert, span in offers if not is_void(message, span)]
    return Candidate(frage.feld, *offers[0]) if len({wert for wert, _ in offers}) == 1 else None


def _in_another_year(message: Message, day: date) -> Iterator[tuple[Wert, Span]]:
    for found in message.find_all(r"(?<![./-])(20\d\d)|(?:nächstes|kommendes) jahr|next year"):
        year = int(found[1] or message.received.year + 1)
        if year != day.year and (day.month, day.day) != (2, 29):
            yield day.replace(year=year), span_of(found)


def _last_days(message: Message, first: date) -> Iterator[tuple[Wert, Span]]:
    later = r"(\d\d?) (?:tage später|days later)|(?:nächsten|folgenden) tag|(?:next|following) day"
    for found in message.find_all(later):
        yield first + timedelta(int(found[1] or 1)), span_of(found)
    for found in message.find(r"(\d\d?)\.(?!\d)"):
        if message.is_alone(span_of(found)):
            coming = (first + timedelta(ahead) for ahead in range(28))
            yield from ((day, span_of(found)) for day in coming if day.day == int(found[1]))


def _towns(message: Message) -> Iterator[tuple[Wert, Span]]:
    """Only a well-known one, and not as the scene of something else: "Wir tagen in Fulda"."""
    known = (message.known.start_punkt, message.known.ziel_punkt)
    for found in message.find_all(r"(?!<no_place>\b)[^\W\d]{3,}"):
        span = span_of(found)
        name = message.wording(span)
        is_aside = message.before(span, r"<passing>|in|im|bei|zum|zur|de[mnr]|die|das|bad|the")
        is_longer = message.after(span, r"(?:an|am|im|in|bei|ob) |[(/]")
        towns = [one.ort for one in find_places(name) if one.einwohner >= _A_TOWN]
        is_plain = len(towns) == 1 and towns[0] not in known and not (is_aside or is_longer)
        if is_plain and name[0].isupper():
            yield towns[0], span


def _numbers(message: Message, feld: str) -> Iterator[tuple[Wert, Span]]:
    added = r"(?: ?(?:\+|plus|und|and) (\d{1,3}) <head>)?"
    for found in message.find_all(rf"(?<![\d.,:/-])(\d{{1,4}}){added}(?![.,:/-]?\d)"):
        span = span_of(found)
        is_bare = found[2] or (message.is_free(span) and message.after(span, "<behind_a_figure>"))
        is_other = message.before(span, r"am|um|bis|ab|vom|kw|nr\.?|klasse|zimmer|at|by|on")
        figures = re.findall(r"\d+", message.text)
        if is_bare and not is_other and len(figures) == 1 + bool(found[2]):
            number = int(found[1]) + int(found[2] or 0)
            yield Decimal(number) if feld == "budget_pro_person" else number, span
    if feld == "einzelzimmer":
        for found in message.find_all("(alle|all|everyone)|keine?s?|none"):
            if message.is_alone(span_of(found)):
                yield Everyone() if found[1] else 0, span_of(found)
