"""Makes a planner's free-text change take effect. See docs/reference/remarks.md."""

from travel.changes.instructions import Told, instructed
from travel.changes.interpreting import interpret
from travel.changes.outcome import Aenderung, Stand, Unverstanden
from travel.changes.sentences import is_dictated

__all__ = ["Aenderung", "Stand", "Told", "Unverstanden", "instructed", "interpret", "is_dictated"]
