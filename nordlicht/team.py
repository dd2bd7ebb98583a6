"""Turns the settings `model` and `agents`, and a developer's agents, into members of the team."""

from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

from pydantic import SecretStr

from agents.contract.member import Member
from agents.models.faults import Setback
from agents.models.members import MODEL_ROLES, default_profile, on_model
from agents.models.model import Connection, Model
from agents.own.agent import OwnAgent
from agents.own.members import as_member
from agents.partners.members import on_partner
from agents.partners.partner import Partner
from agents.profiles import installed
from nordlicht.azure.tokens import Tokens
from nordlicht.settings.sections import Settings
from nordlicht.settings.team import AgentSettings, Endpoint, PartnerSettings
from routing import Profile
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from azure.core.credentials_async import AsyncTokenCredential


def configured_members(settings: Settings) -> list[Member]:
    tokens = Tokens(settings, lambda: Setback("sign_in"))
    members = []
    if shared := settings.model:
        model = make_model(shared, tokens)
        members += [
            on_model(rolle, model, default_profile(rolle, shared.data_location))
            for rolle in MODEL_ROLES
            if rolle in shared.roles
        ]
    for agent in settings.agents:
        taken = (*installed(), *(member.profile for member in members))
        if any(profile.id.lower() == agent.id.lower() for profile in taken):
            raise BadInput(
                say(
                    "The setting agents names {id}, but that id is taken. Choose another.",
                    id=agent.id,
                )
            )
        members.append(_further(agent, tokens))
    return members


def shared_model(settings: Settings) -> Model | None:
    """For work outside a run."""
    tokens = Tokens(settings, lambda: Setback("sign_in"))
    return make_model(settings.model, tokens) if settings.model else None


def with_own(team: Sequence[Member], agents: Sequence[OwnAgent]) -> list[Member]:
    members = list(team)
    for own in agents:
        if any(other.profile.id.lower() == own.profile.id.lower() for other in members):
            raise BadInput(
                say("The id {id} is another agent's. Choose another.", id=own.profile.id)
            )
        members.append(as_member(own))
    return members


def _further(agent: AgentSettings, tokens: Tokens) -> Member:
    match agent:
        case AgentSettings(partner=remote) if remote:
            partner = make_partner(remote)
            return on_partner(agent.role, partner, _profile(agent, remote.data_location))
        case AgentSettings(model=own, role=rolle) if own and rolle in MODEL_ROLES:
            return on_model(rolle, make_model(own, tokens), _profile(agent, own.data_location))
    raise ValueError(f"{agent.id} has neither a partner nor a model")


def _profile(agent: AgentSettings, data_location: str | None) -> Profile:
    return Profile(
        id=agent.id,
        description=f"{agent.role} by {'a partner' if agent.partner else 'a language model'}",
        capabilities=(agent.role, *agent.means),
        status="active" if agent.active else "inactive",
        languages=agent.languages,
        data_location=data_location,
        visible_to=agent.visible_to,
        cost=agent.cost,
        latency_ms=agent.latency_ms,
        priority=agent.priority,
    )


def make_partner(remote: PartnerSettings) -> Partner:
    _require("a2a", extra="partners")
    return Partner(remote.card, _secret(remote.token), remote.timeout_s)


def make_model(endpoint: Endpoint, tokens: Tokens) -> Model:
    if endpoint.kind == "foundry":
        _require("agent_framework_foundry", extra="azure")
    else:
        _require("agent_framework_openai", extra="models")
    return Model(
        partial(_connect, endpoint, tokens),
        timeout_s=endpoint.timeout_s,
        attempts=endpoint.attempts,
        max_tokens=endpoint.max_tokens,
        reasoning=endpoint.reasoning,
        temperature=endpoint.temperature,
    )


def _connect(endpoint: Endpoint, tokens: Tokens) -> Connection:
    from agents.models import clients

    if endpoint.kind == "foundry":
        credential = cast("AsyncTokenCredential", tokens)  # The SDK asks it only for tokens.
        return clients.foundry(endpoint.url, endpoint.name, credential)
    return clients.openai_compatible(endpoint.url, endpoint.name, _secret(endpoint.api_key))


def _secret(stated: SecretStr | None) -> str | None:
    return stated.get_secret_value() if stated else None


def _require(module: str, *, extra: str) -> None:
    if find_spec(module) is None:
        remedy = f'pip install ".[{extra}]"'
        raise BadInput(
            say(
                "The settings need {module}, which is not installed. Run: {remedy}",
                module=module,
                remedy=remedy,
            )
        )
