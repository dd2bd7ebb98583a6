"""Reads a request without a model: recognisers find candidates, and one step resolves them."""

from travel.reading.fields import read_passage, reconsidered, set_fields
from travel.reading.questions import reply_to_customer
from travel.reading.reader import amend, read
from travel.reading.second_reading import weigh_passages, without_signatures

__all__ = [
    "amend",
    "read",
    "read_passage",
    "reconsidered",
    "reply_to_customer",
    "set_fields",
    "weigh_passages",
    "without_signatures",
]
