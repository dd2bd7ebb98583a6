"""The one form in which every reader answers."""

from dataclasses import dataclass
from typing import Literal, Protocol, get_args

from travel.messages import Text

Kind = Literal["request", "reply", "change", "remark"]
Sign = Literal["", "-", "?"]
"""It holds; it is refused or superseded; it is one of several."""

# fmt: off
ValueTag = Literal[
    "from", "to", "home", "here", "pickup", "visit",
    "dates", "first", "last", "length", "nights", "shift", "longer", "shorter",
    "total", "heads", "part", "join", "leave", "age",
    "budget", "cap", "board", "by", "singles", "rooms", "access", "free", "out", "back", "keep",
    "lodging", "house", "carrier", "item", "day", "time", "who",
    "name", "org", "place", "date", "number",
]
# fmt: on
DemandTag = Literal["must", "wish", "ask", "option", "variant", "price", "letter", "always"]

KINDS: tuple[Kind, ...] = get_args(Kind)
SIGNS: tuple[Sign, ...] = get_args(Sign)
VALUE_TAGS: tuple[str, ...] = get_args(ValueTag)
DEMAND_TAGS: tuple[str, ...] = get_args(DemandTag)


@dataclass(frozen=True)
class Mark:
    tag: str
    start: int
    end: int
    sign: Sign = ""
    certainty: float = 1.0
    sign_certainty: float = 1.0
    proposal: str | None = None
    """For an `item`: the catalogue's name for it, if the reader knows one."""
    counted: tuple[str, ...] = ()
    """For a `who`: the words elsewhere in the text that count these people, if the reader knows."""

    @property
    def is_demand(self) -> bool:
        return self.tag in DEMAND_TAGS

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass(frozen=True)
class Marked:
    text: str
    marks: tuple[Mark, ...] = ()
    """In the text's order. Values do not overlap each other, nor do demands."""
    rivals: tuple[tuple[Mark, ...], ...] = ()
    """Other ways to mark the text that the reader cannot rule out, the likeliest first."""
    is_partial: bool = False
    """The reader knows that it has not understood all."""
    notice: Text | None = None
    """Why another reader than the usual one had to do it."""
    hints: tuple[Mark, ...] = ()
    """Unmarked words that may be a place, a means, a board or a count, if the marks lack it."""

    def words(self, mark: Mark) -> str:
        return self.text[mark.start : mark.end]

    def tagged(self, *tags: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.tag in tags]

    def within(self, outer: Mark) -> list[Mark]:
        return [m for m in self.marks if not m.is_demand and m.overlaps(outer.start, outer.end)]


class Reader(Protocol):
    def mark(self, text: str, kind: Kind) -> Marked:
        """Marks one message."""
