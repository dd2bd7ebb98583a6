"""What a customer lastingly prefers."""

from travel.model.request import Thema
from travel.model.values import Value


class Vorliebe(Value):
    thema: Thema
    bevorzugt: str | None = None
    vermeidet: str | None = None
    wortlaut: str
    """The planner's words, a passage of the statement."""
