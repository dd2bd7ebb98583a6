"""Says what each passage of a text is to the trip. `training/marks.md` explains the tags."""

from travel.marking.choice import GivenMarks, default_reader
from travel.marking.marks import Kind, Mark, Marked, Reader
from travel.marking.plain.reader import PlainReader

__all__ = ["GivenMarks", "Kind", "Mark", "Marked", "PlainReader", "Reader", "default_reader"]
