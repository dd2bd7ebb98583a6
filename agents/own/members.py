"""Lists a developer's agent. It gets a question and gives an answer, and never holds the state."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from agents.contract.member import Member
from agents.contract.tools import Tools
from agents.models.members import build_on_model, listener_on
from agents.models.model import Model
from agents.own.agent import OwnAgent, is_agent
from agents.profiles import installed
from routing import Profile
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from agent_framework import SupportsAgentRun

    from agents.contract.agent import TeamAgent
    from agents.contract.listening import Listener
    from memory.provider import TeamMemory

_UNLESS_STATED = {"priority": 20, "languages": ("de", "en")}
_MEANS = {"bus", "bahn"}
_ONLY_QUOTES = ("planer", "pruefer")
"""Whatever their tools say, nothing is taken from these but passages of what they were shown."""


def as_member(own: OwnAgent) -> Member:
    stated = own.profile
    usual = {k: v for k, v in _UNLESS_STATED.items() if k not in stated.model_fields_set}
    ours = {"capabilities": _capabilities(own), "timeout_s": _model(own, "").patience_s}
    profile = stated.model_copy(update=usual | ours)
    listener = partial(_listener, own) if own.role == "planer" else None
    return Member(profile, own.role, partial(_build, own), own.role not in _ONLY_QUOTES, listener)


def _listener(own: OwnAgent, mandant: str) -> "Listener":
    return listener_on(_model(own, mandant))


def _capabilities(own: OwnAgent) -> tuple[str, ...]:
    """One that belongs to another role would draw that role's tasks, and its data."""
    stated = set(own.profile.capabilities)
    means = _MEANS if own.role == "transport" else set()
    reserved = {name for profile in installed() for name in profile.capabilities}
    if foreign := sorted(stated & reserved - means - {own.role}):
        raise BadInput(
            say(
                "{id} cannot have the capability {name} in the role {role}. Leave it out.",
                id=own.profile.id,
                name=foreign[0],
                role=own.role,
            )
        )
    if means and not stated & means:
        raise BadInput(say("Give {id} the capability bus, bahn or both.", id=own.profile.id))
    return tuple(dict.fromkeys((own.role, *own.profile.capabilities)))


def _model(own: OwnAgent, mandant: str) -> Model:
    from agents.own.client import AgentAsClient

    def make() -> "SupportsAgentRun":
        if is_agent(own.agent):
            return cast("SupportsAgentRun", own.agent)
        return cast("Callable[[str], SupportsAgentRun]", own.agent)(mandant)

    model = Model(lambda: nullcontext(AgentAsClient(make)))
    return replace(model, timeout_s=own.profile.timeout_s or model.timeout_s)


def _build(own: OwnAgent, profile: Profile, memory: "TeamMemory", tools: Tools) -> "TeamAgent":
    from agents.own.search import OwnSearch

    model = _model(own, memory.mandant)
    if own.role == "unterkunft" or own.role == "transport":
        return OwnSearch(profile, memory, tools, model)
    return build_on_model(own.role, model, profile, memory, tools)
