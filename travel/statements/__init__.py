"""Turns what an approver says into lasting preferences. See docs/reference/remarks.md."""

from travel.statements.deriving import derive
from travel.statements.outcome import Ableitung

__all__ = ["Ableitung", "derive"]
