"""How a developer hands in an agent, and what is refused before any customer's text reaches it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from routing import Profile
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from agent_framework import SupportsAgentRun

OwnRole = Literal["planer", "unterkunft", "transport", "texter", "pruefer"]
OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)


@dataclass(frozen=True)
class OwnAgent:
    role: OwnRole
    agent: "SupportsAgentRun | Callable[[str], SupportsAgentRun]"
    """Or a function that is given the customer's id, and makes the agent for one call."""
    profile: Profile

    def __post_init__(self) -> None:
        if self.role not in OWN_ROLES:
            raise BadInput(
                say(
                    "An agent of your own cannot have the role {role}. Choose from {roles}; "
                    "prices are always computed by code.",
                    role=repr(self.role),
                    roles=", ".join(OWN_ROLES),
                )
            )
        if not isinstance(self.profile, Profile):
            raise BadInput(say("Give your agent a Profile, with an id and a description."))
        if is_agent(self.agent):
            self._require_no_memory()
        elif not callable(self.agent):
            raise BadInput(
                say(
                    "{id} is no agent. Give one with run and create_session, or a function that "
                    "makes one.",
                    id=self.profile.id,
                )
            )

    def _require_no_memory(self) -> None:
        """Each call has a new session. These are the framework's ways to remember beyond one."""
        from agent_framework import InMemoryHistoryProvider

        providers = getattr(self.agent, "context_providers", ())
        options = getattr(self.agent, "default_options", {})
        kept = [type(one).__name__ for one in providers if type(one) is not InMemoryHistoryProvider]
        kept += [name for name in ("conversation_id", "previous_response_id") if options.get(name)]
        if kept:
            raise BadInput(
                say(
                    "All customers would share the {what} of {id}. Instead of the agent, give a "
                    "function that takes the customer's id and makes one.",
                    what=kept[0],
                    id=self.profile.id,
                )
            )


def is_agent(given: object) -> bool:
    from agent_framework import SupportsAgentRun

    return isinstance(given, SupportsAgentRun)
