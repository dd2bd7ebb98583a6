"""What a column's heading is said to mean."""

from collections.abc import Iterable

from travel.messages import BadInput, say


def mapped(pairs: Iterable[str]) -> dict[str, str]:
    """Each is HEADING=COLUMN."""
    found = {}
    for pair in pairs:
        heading, _, column = (part.strip() for part in pair.rpartition("="))
        if not (heading and column):
            raise BadInput(say("Write “{given}” as HEADING=COLUMN.", given=pair[:80]))
        found[heading] = column
    return found
