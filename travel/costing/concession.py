"""One small change to a request or its directives."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from travel.messages import Text


@dataclass(frozen=True)
class Concession:
    kind: str
    """Of each kind, the first that helps is shown."""
    text: Text
    anfrage: Mapping[str, object] = field(default_factory=dict)
    vorgaben: Mapping[str, object] = field(default_factory=dict)
