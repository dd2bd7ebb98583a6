"""Reads a request, a reply or a change: a reader marks the passages, and code computes values."""

from travel.reading.fields import read_passage, reconsidered, set_fields
from travel.reading.questions import reply_to_customer
from travel.reading.reader import amend, read, refuse_misshapen, texts_to_mark

__all__ = [
    "amend",
    "read",
    "read_passage",
    "reconsidered",
    "refuse_misshapen",
    "reply_to_customer",
    "set_fields",
    "texts_to_mark",
]
