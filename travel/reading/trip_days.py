"""Which day of the trip some words name."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from travel.language.days import days_in, spelled_out
from travel.language.folding import fold, says
from travel.model.asked import Station
from travel.model.request import Anforderung, Anfrage
from travel.places import Ort


def day_of_the_trip(typed: str, anfrage: Anfrage) -> date | None:
    first, last = anfrage.anreise, anfrage.abreise
    if not (first and last):
        return None
    words, trip = spelled_out(typed), [first + timedelta(n) for n in range((last - first).days + 1)]
    if says(r"(?:letzte[nrm]?|last|final) (?:abend|nacht|evening|night)|abschluss\w*abend", words):
        return max(last - timedelta(1), first)
    named = next((day for day in days_in(words) if day.is_a_day), None)
    if named is None:
        for stay, arrival, _ in _stays(anfrage):
            town = re.escape(fold(stay.ort))
            if says(rf"(?:\w*fahrt|\w*weg|\w*reise|way|drive) (?:nach|to) {town}", words):
                return arrival
        if says(r"anreise\w*|ankunft\w*|hin(?:fahrt|weg|reise)|arriv\w+|way there", words):
            return first
        return (
            last
            if says(r"abreise\w*|rück\w+|heim\w+|letzte[nrm]?|last|final|way (?:home|back)", words)
            else None
        )
    if named.day:
        fitting = [d for d in trip if d.day == named.day and named.month in (None, d.month)]
    elif named.feast:
        fitting = [d for d in trip if named.feast(d.year) == d]
    elif named.weekday is not None:
        fitting = [d for d in trip if d.weekday() == named.weekday]
    else:
        fitting = trip[named.later or 0 :][:1] if says(r"\d+\.|(?:tag|day) \d+", words) else []
    return next(iter(fitting[1:-1] or fitting), None)


def is_elsewhere(typed: str, ort: Ort | None, anfrage: Anfrage) -> bool:
    """Whether the group stays in that town on other days only."""
    day = day_of_the_trip(typed, anfrage)
    spans = [(first, last) for stay, first, last in _stays(anfrage) if ort and stay.punkt == ort]
    return bool(day and spans and not any(first <= day <= last for first, last in spans))


def _stays(anfrage: Anfrage) -> Iterator[tuple[Station, date, date]]:
    if day := anfrage.anreise:
        for stay in anfrage.stationen:
            yield stay, day, (day := day + timedelta(stay.naechte))


def dated(anfrage: Anfrage) -> tuple[Anforderung, ...]:
    """An open item's day follows the trip's, which may be named later or be moved."""
    return tuple(
        one.model_copy(
            update={
                "gesucht": one.gesucht.model_copy(
                    update={"datum": day_of_the_trip(one.gesucht.tag, anfrage)}
                )
            }
        )
        if one.gesucht and one.gesucht.tag
        else one
        for one in anfrage.anforderungen
    )
