"""A model that follows a script, and fails the test when the run does not."""

import json
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, get_args

from agent_framework import BaseChatClient, ChatResponse, Message, UsageDetails

from agents.contract.member import Member
from agents.models.faults import FAULTS, Fault, Setback
from agents.models.members import MODEL_ROLES, ModelRole, default_profile, on_model
from agents.models.model import Errand, Model
from agents.own.agent import OWN_ROLES, OwnRole

_ERRANDS: tuple[Errand, ...] = get_args(Errand)


@dataclass(frozen=True)
class Call:
    """All that the model was given."""

    role: str
    instructions: str
    data: dict[str, Any]


Reply = Mapping[str, object] | str
"""A JSON object, or the answer's raw text."""


@dataclass(frozen=True)
class Step:
    """One request by `role`. It gets `reply`, or meets the fault `fails`."""

    role: OwnRole | Errand
    reply: Reply | Callable[[Call], Reply] | None = None
    fails: Fault | None = None

    def __post_init__(self) -> None:
        _require_roles([self.role], (*OWN_ROLES, *_ERRANDS))
        if (self.reply is None) == (self.fails is None) or self.fails not in (None, *FAULTS):
            raise ValueError(f"Give a step either a reply, or one of {', '.join(FAULTS)} as fails.")


class ScriptedModel:
    def __init__(
        self,
        *steps: Step,
        roles: Sequence[ModelRole] = MODEL_ROLES,
        data_location: str | None = "local",
    ) -> None:
        """Only `roles` use the model; the others work by rules.

        It reads replies and changes only if the script has a step for one.
        """
        _require_roles(roles, MODEL_ROLES)
        self.calls: list[Call] = []
        self._steps = deque(steps)
        self._listens = any(step.role in _ERRANDS for step in steps)
        self._profiles = {role: default_profile(role, data_location) for role in roles}
        self._error: Exception | None = None
        self.client: BaseChatClient[Any] = _Client(self._answer)
        """For an `Agent` of your own."""

    def members(self) -> list[Member]:
        model = Model(lambda: nullcontext(self.client), backoff_s=0)
        members = [on_model(role, model, profile) for role, profile in self._profiles.items()]
        return members if self._listens else [replace(one, listener=None) for one in members]

    def verify(self) -> None:
        """Raises if a call was unexpected or a step is left over."""
        self.raise_if_strayed()
        if self._steps:
            left = ", ".join(step.role for step in self._steps)
            raise AssertionError(f"The run ended with steps left over in the script: {left}.")

    def raise_if_strayed(self) -> None:
        if self._error:
            raise self._error

    def _answer(self, call: Call) -> str:
        self.calls.append(call)
        try:
            step = self._next(call)
            reply = step.reply(call) if callable(step.reply) else step.reply
            text = reply if isinstance(reply, str) else json.dumps(reply)
        except Exception as error:
            # A run keeps only the kind of an error, so the test must get it from here.
            self._error = self._error or error
            raise
        if step.fails:
            raise Setback(step.fails)
        return text

    def _next(self, call: Call) -> Step:
        if self._steps and self._steps[0].role == call.role:
            return self._steps.popleft()
        due = f"expects {self._steps[0].role}" if self._steps else "has ended"
        again = [earlier.role for earlier in self.calls[-2:-1]] == [call.role]
        hint = " A reply that the checks refuse is asked for again." if again else ""
        raise AssertionError(
            f"Call {len(self.calls)} comes from {call.role}, but the script {due}.{hint}"
        )


class _Client(BaseChatClient[Any]):
    def __init__(self, answer: Callable[[Call], str]) -> None:
        super().__init__()
        self._answer = answer

    def _inner_get_response(
        self, *, messages: Sequence[Message], options: Mapping[str, Any], **_: object
    ) -> Awaitable[ChatResponse]:
        return self._respond(messages, options["response_format"]["json_schema"]["name"])

    async def _respond(self, messages: Sequence[Message], role: str) -> ChatResponse:
        system, data, *remedies = (message.text for message in messages)
        text = self._answer(Call(role, "\n".join([system, *remedies]), json.loads(data)))
        words = UsageDetails(
            input_token_count=sum(len(message.text.split()) for message in messages),
            output_token_count=len(text.split()),
        )
        return ChatResponse(messages=[Message("assistant", [text])], usage_details=words)


def _require_roles(roles: Sequence[str], known: Sequence[str]) -> None:
    if unknown := [role for role in roles if role not in known]:
        raise ValueError(f"{unknown[0]!r} uses no model. Choose from {', '.join(known)}.")
