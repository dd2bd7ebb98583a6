"""Texts with their marks written in, for tests that need no reader."""

from dataclasses import replace

from travel.marking import GivenMarks, PlainReader
from travel.marking.notation import parse
from travel.reading.values.answers import without_numbers


def given(*written):
    """The first text, and a reader that knows the marks of all."""
    marked = [parse(one) for one in written]
    known = {without_numbers(one.text)[0]: one for one in marked} | {x.text: x for x in marked}
    given = {text: replace(one, text=text) for text, one in known.items()}
    return marked[0].text, GivenMarks(given, PlainReader())
