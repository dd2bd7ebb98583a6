"""A model as the team knows it. Naming one imports no SDK."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from agent_framework import SupportsChatGetResponse

Connection = AbstractAsyncContextManager["SupportsChatGetResponse[Any]"]
"""Lasts for one request, and turns whatever its client raises into a `Setback`."""

Errand = Literal["reply", "change"]
"""What a model is asked to read after the request, whichever role it has."""

LONGEST_WAIT_S = 30
"""A server that asks for more patience than this is not tried again."""


@dataclass(frozen=True)
class Model:
    connect: Callable[[], Connection]
    timeout_s: float = 60
    attempts: int = 3
    max_tokens: int = 16_000
    temperature: float | None = None
    reasoning: Mapping[str, object] = field(default_factory=dict)
    """The options that ask its client for an effort."""
    backoff_s: float = 0.5

    @property
    def patience_s(self) -> float:
        """The router waits this long, so that the agent can say itself why it gave up."""
        return self.attempts * (self.timeout_s + LONGEST_WAIT_S) + 60
