"""Who was tried for a hand-over, and why another agent had to take over."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from agents.contract.work import GaveUp
from memory.team.history import Ereignis
from routing import Event, Failure
from travel.messages import Text, say, say_as
from travel.model.values import Rolle, Value
from workflows.graph.routing_history import routed
from workflows.run.repository import RunFile

_REASONS = {
    "failed": say_as("agent", "failed"),
    "timeout": say("no answer in time"),
    "withdrawn": say("no longer permitted"),
    "expired": say("its assignment expired"),
}


class Ausfall(Value):
    """An agent that gave no result."""

    revision: int | None
    rolle: Rolle
    agent: str
    grund: Text


@dataclass
class Attempts:
    events: list[Event] = field(default_factory=list)
    gave_up: dict[str, GaveUp] = field(default_factory=dict)

    def history(self, file: RunFile, rolle: Rolle) -> list[Ereignis]:
        """What a failed agent has used up counts too."""
        history = []
        for event in self.events:
            entry = routed(file, rolle, event)
            if isinstance(event, Failure):
                details = {**entry.details, "grund": self._why(event).model_dump()}
                if gave_up := self.gave_up.get(event.agent):
                    details["verbrauch"] = gave_up.verbrauch.model_dump()
                entry = entry.model_copy(update={"details": details})
            history.append(entry)
        return history

    def notices(self, agent: str) -> list[Text]:
        return [
            say(
                "{failed} gave no result ({why}), so {agent} took over.",
                failed=event.agent,
                why=self._why(event),
                agent=agent,
            )
            for event in self.events
            if isinstance(event, Failure) and event.agent != agent
        ]

    def _why(self, failure: Failure) -> Text:
        gave_up = self.gave_up.get(failure.agent)
        return gave_up.grund if gave_up else _REASONS[failure.reason]


def failures(events: Iterable[Ereignis]) -> tuple[Ausfall, ...]:
    return tuple(
        Ausfall(
            revision=event.revision,
            rolle=event.details["fuer"],
            agent=event.details["failure"]["agent"],
            grund=event.details["grund"],
        )
        for event in events
        if event.was == "ausgefallen"
    )
