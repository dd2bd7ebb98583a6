"""What an agent with a model does for a command, outside the graph: it reads the words first."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from agents.contract.tools import Tools
from agents.contract.work import Verbrauch
from memory.team.view import View
from travel.mail.document import Sendung
from travel.marking import Reader
from travel.messages import Text
from travel.model.request import Anfrage

if TYPE_CHECKING:
    from travel.changes import Instruction, Stand


@dataclass(frozen=True)
class Heard:
    reader: Reader
    instructions: "tuple[Instruction, ...] | None" = None
    """Of a change. None if the model could not express all of it."""
    hinweise: tuple[Text, ...] = ()
    verbrauch: Verbrauch = field(default_factory=Verbrauch)


class Listener(Protocol):
    """Both raise `GaveUp`."""

    async def delivery(
        self, sendung: Sendung, known: Anfrage, is_reply: bool, view: View, tools: Tools
    ) -> Heard: ...

    async def change(self, text: str, stand: "Stand", view: View, tools: Tools) -> Heard: ...
