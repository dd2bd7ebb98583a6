"""What an agent with a model does for a command, outside the graph: it reads the words first."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from agents.contract.tools import Tools
from agents.contract.work import Verbrauch
from memory.team.view import View
from travel.mail.document import Sendung
from travel.marking import Reader
from travel.messages import Text
from travel.model.request import Lesung

if TYPE_CHECKING:
    from travel.changes import Stand, Told

Reading = Callable[[Reader], Lesung]
"""What the request becomes with a reader's marks."""


@dataclass(frozen=True)
class Heard:
    reader: Reader
    told: "Told | None" = None
    """Of a change. None if the model could not express all of it."""
    hinweise: tuple[Text, ...] = ()
    verbrauch: Verbrauch = field(default_factory=Verbrauch)


class Listener(Protocol):
    """Both raise `GaveUp`."""

    async def delivery(
        self, sendung: Sendung, is_reply: bool, reading: Reading, view: View, tools: Tools
    ) -> Heard: ...

    async def change(self, text: str, stand: "Stand", view: View, tools: Tools) -> Heard: ...
