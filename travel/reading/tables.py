"""Rows of an attachment that are not read as prose: a list of names, or a programme by days."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from travel.language.calendar import upcoming
from travel.language.days import days_in, spelled_out
from travel.model.request import Anforderung
from travel.reading.candidate import Wert
from travel.reading.line import Line
from travel.vocabulary import find_terms

FEWEST_NAMES = 5
_MOST_DAYS = 60
_NAME_ROW = re.compile(
    r"(\d{1,4}[.):]?[ \t|;,]+|[-•*] )?[A-ZÀ-Þ][^\W\d][\w'.-]*(?: (?:von|van|de))?([ \t]*[|;,:]?)\s*"
    r"(?<![\w.-])[A-ZÀ-Þ][^\W\d]"
)
_IN_A_CELL = re.compile(r"[^|;,\t]+")


@dataclass(frozen=True)
class Told:
    feld: str
    wert: Wert
    start: int
    end: int


@dataclass(frozen=True)
class Roster:
    start: int
    end: int
    found: list[Told]
    """What the rows show as a whole, and in their remarks."""


def _lines(text: str) -> list[Line]:
    return [Line(one.start(), one[0]) for one in re.finditer(r"\S.*", text)]


def roster_in(text: str) -> Roster | None:
    """Its birthdays, home towns and surnames say nothing about the trip."""
    lines = _lines(text)
    start = next((at for at, one in enumerate(lines) if one.opens("<roster_heading>")), len(lines))
    named = {
        one: (bool(row[1]), row[2].strip())
        for one in lines[start:]
        if (row := _NAME_ROW.match(one.text)) and not one.opens("<roster_heading>|<no_row>")
    }
    if len(rows := list(named)) < FEWEST_NAMES or not any(
        one in named for one in lines[start:][:5]
    ):
        return None
    odd = [one for one in lines[start:] if one not in named and _may_be_a_row(one, rows)]
    span, found = _span(sorted([*rows, *odd])), []
    coming = [one for one in rows if not one.opens(r".*\b<not_coming>\b")]
    table = (one for one in lines[start:] if one.at < span[1])
    is_countable = len(set(named.values())) == 1 and not any(
        one.opens(r"(?:.*\W)?<not_one_a_row>(?!\w)") for one in table
    )
    if is_countable and not odd:
        found.append(Told("personen", len(coming), *_span(rows[-1:])))
        if singles := [one for one in coming if one.opens(r".*\b(?:ez|einzelzimmer|single)\b")]:
            found.append(Told("einzelzimmer", len(singles), *_span(singles[-1:])))
    return Roster(lines[start].at, span[1], [*found, *_remarks(coming)])


def _may_be_a_row(line: Line, rows: list[Line]) -> bool:
    """A name in another script or a smudged row must not make the count come out short."""
    first = rows[0].text
    is_alike = any(mark in first and mark in line.text for mark in "|;,\t")
    is_numbered = first[0].isdecimal() and line.text[0].isdecimal()
    is_among = rows[0].at < line.at < rows[-1].at and not line.text.endswith(":")
    return (is_alike or is_numbered or is_among) and not line.opens("<roster_heading>|<no_row>")


def _remarks(rows: list[Line]) -> Iterator[Told]:
    for row in rows:
        for cell in list(_IN_A_CELL.finditer(row.text))[1:]:
            words, span = cell[0].strip(), (row.at + cell.start(), row.at + cell.end())
            terms = [term for term in find_terms(words) if term.thema == "merkmal"]
            if Line(0, words).opens(".*<step_free>"):
                yield Told("barrierefrei", True, *span)
            elif Line(0, words).opens(".*<special_need>"):
                wert = terms[0].wert if terms else None
                wish = Anforderung(
                    thema="merkmal" if wert else "sonstiges", wert=wert, wortlaut=words
                )
                yield Told("anforderungen", wish, *span)


def days_listed(text: str, received: date) -> list[Told]:
    """A programme runs from its first day to its last."""
    days: dict[date, Line] = {}
    for line in [one for one in _lines(text) if one.opens("<day_row>")][: 5 * _MOST_DAYS]:
        named = [day for day in days_in(spelled_out(line.text[:40])) if day.day and day.month]
        for day in named[:1]:
            with suppress(ValueError):
                days.setdefault(
                    day.in_year(day.year) if day.year else upcoming(day.in_year, received), line
                )
    if len(days) < 2 or any(b - a != timedelta(1) for a, b in pairwise(days)):
        return []
    ends = {"anreise": min(days), "abreise": max(days)}
    return [Told(feld, day, *_span([days[day]])) for feld, day in ends.items()]


def _span(lines: list[Line]) -> tuple[int, int]:
    return lines[0].at, lines[-1].at + len(lines[-1].text)
