"""A partner as the team knows it. Naming one imports no SDK."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Partner:
    card: str
    token: str | None = field(repr=False)
    timeout_s: float
