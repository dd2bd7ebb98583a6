"""Texts with their marks written in, for tests that need no reader."""

from travel.marking import GivenMarks, PlainReader
from travel.marking.notation import parse


def given(*written):
    """The first text, and a reader that knows the marks of all."""
    marked = [parse(one) for one in written]
    return marked[0].text, GivenMarks({one.text: one for one in marked}, PlainReader())
