"""Makes a planner's free-text change take effect. See docs/reference/remarks.md."""

from travel.changes.instructions import Instruction, instructed
from travel.changes.interpreting import interpret
from travel.changes.outcome import Aenderung, Stand, Unverstanden

__all__ = ["Aenderung", "Instruction", "Stand", "Unverstanden", "instructed", "interpret"]
