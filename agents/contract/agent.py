"""What all agents share: they take a task, see a view, and hand back their work."""

from abc import abstractmethod
from typing import cast

from agent_framework import (
    AgentResponse,
    AgentSession,
    BaseAgent,
    Message,
    SessionContext,
    SupportsAgentRun,
)

from agents.contract.tools import Tools
from agents.contract.work import Aufgabe, Work
from memory.provider import VIEW, WRITES, TeamMemory
from memory.team.view import View
from routing import Profile


class TeamAgent(BaseAgent):
    """Built for one call, around the provider that is bound to that call."""

    def __init__(self, profile: Profile, memory: TeamMemory, tools: Tools) -> None:
        super().__init__(
            id=profile.id,
            name=profile.id,
            description=profile.description,
            context_providers=[memory],
        )
        self.profile = profile
        self.tools = tools

    @abstractmethod
    async def work(self, task: Aufgabe, view: View) -> Work:
        """Raises `routing.AgentFailed` if another agent should be tried."""

    async def run(self, messages: str, *, session: AgentSession | None = None) -> AgentResponse:
        """Takes an `Aufgabe` as JSON. `BaseAgent` calls no provider by itself, so this does."""
        agent = cast(SupportsAgentRun, self)  # all of it but streaming, since results are values
        session = session or self.create_session()
        context = SessionContext(input_messages=[Message("user", [messages])])
        for provider in self.context_providers:
            await provider.before_run(agent=agent, session=session, context=context, state={})
        work = await self.work(Aufgabe.model_validate_json(messages), context.metadata[VIEW])
        context.metadata[WRITES] = work.writes
        for provider in reversed(self.context_providers):
            await provider.after_run(agent=agent, session=session, context=context, state={})
        return AgentResponse(agent_id=self.id, raw_representation=work)
