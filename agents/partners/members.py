"""Lists a partner. The A2A SDK is imported, and the card fetched, only when it is called."""

from functools import partial
from typing import TYPE_CHECKING

from agents.contract.member import Member
from agents.contract.tools import Tools
from agents.partners.partner import Partner
from routing import Profile
from travel.model.values import Rolle

if TYPE_CHECKING:
    from agents.contract.agent import TeamAgent
    from memory.provider import TeamMemory

PARTNER_ROLES: tuple[Rolle, ...] = ("unterkunft", "transport", "texter")


def on_partner(rolle: Rolle, partner: Partner, profile: Profile) -> Member:
    """The profile is the operator's. Nothing on the partner's card goes into it."""
    patient = profile.model_copy(update={"timeout_s": partner.timeout_s + 60})
    return Member(patient, rolle, partial(_build, rolle, partner), uses_tools=True)


def _build(
    rolle: Rolle, partner: Partner, profile: Profile, memory: "TeamMemory", tools: Tools
) -> "TeamAgent":
    from agents.partners.roles import PartnerSearch, PartnerTexter

    kind = PartnerTexter if rolle == "texter" else PartnerSearch
    return kind(profile, memory, tools, partner)
