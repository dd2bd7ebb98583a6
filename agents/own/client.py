"""Lets a developer's agent stand where a chat client does, so that it is asked like a model."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from agent_framework import (
    AgentResponse,
    BaseChatClient,
    ChatResponse,
    Message,
    RawAgent,
    SupportsAgentRun,
)

from agents.contract.work import GaveUp
from travel.messages import say


class AgentAsClient(BaseChatClient[Any]):
    def __init__(self, make: Callable[[], SupportsAgentRun]) -> None:
        super().__init__()
        self._make = make

    def _inner_get_response(
        self, *, messages: Sequence[Message], options: Mapping[str, Any], **_: object
    ) -> Awaitable[ChatResponse]:
        return self._respond(messages, options)

    async def _respond(
        self, messages: Sequence[Message], options: Mapping[str, Any]
    ) -> ChatResponse:
        try:
            response = await self._run(messages, options)
            # What it says between calls of its tools is no part of the answer.
            return ChatResponse(
                messages=response.messages[-1:],
                usage_details=response.usage_details,
                finish_reason=response.finish_reason,
            )
        except Exception as error:  # noqa: BLE001 (any code; its message may quote the customer)
            raise GaveUp(say("it raised {error}", error=type(error).__name__)) from None

    async def _run(self, messages: Sequence[Message], options: Mapping[str, Any]) -> AgentResponse:
        task, *data = messages
        shape = options["response_format"]
        # Not every agent takes options, so the schema stands in the task as well.
        schema = json.dumps(shape["json_schema"]["schema"])
        asked = [Message("system", [f"{task.text}\n{schema}"]), *data]
        agent = self._make()
        session = agent.create_session()
        if isinstance(agent, RawAgent):
            chosen: Any = {"response_format": shape, "store": False}
            return await agent.run(asked, session=session, options=chosen)
        return await agent.run(asked, session=session)
