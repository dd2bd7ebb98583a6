"""What a benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    value: str
    target: str = ""
    met: bool | None = None
    """None where there is no target."""

    @classmethod
    def within(cls, name: str, milliseconds: float, target: int) -> "Figure":
        return cls(name, f"{milliseconds:.0f} ms", f"≤ {target} ms", milliseconds <= target)
