"""Judges what is derived from a remark.

A label lists `+wanted`, `-avoided` and `words` (kept in the planner's words), or is `nothing`. A
part that ends in `?` may be stored or not.
"""

from typing import Literal

from travel.marking import Reader
from travel.statements import derive

Verdict = Literal["right", "missed", "invented", "reversed"]


def stored(remark: str, reader: Reader | None = None) -> set[str]:
    return {
        part
        for each in derive(remark, reader).vorlieben
        for part in (
            each.bevorzugt and f"+{each.bevorzugt}",
            each.vermeidet and f"-{each.vermeidet}",
            each.thema == "sonstiges" and "words",
        )
        if part
    }


def verdict(remark: str, label: str, reader: Reader | None = None) -> Verdict:
    parts, got = set(label.split()) - {"nothing"}, stored(remark, reader)
    allowed = {part.removesuffix("?") for part in parts}
    if {part.translate(str.maketrans("+-", "-+")) for part in got - allowed} & allowed:
        return "reversed"
    if got - allowed:
        return "invented"
    return "missed" if {part for part in parts if not part.endswith("?")} - got else "right"
