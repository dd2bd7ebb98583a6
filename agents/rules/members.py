"""Lists the installed agents. Each is imported when it is first called."""

from functools import partial
from typing import TYPE_CHECKING

from agents.contract.member import ROLLEN, Member
from agents.contract.tools import Tools
from agents.profiles import installed
from routing import Profile
from travel.model.values import Rolle

if TYPE_CHECKING:
    from agents.contract.agent import TeamAgent
    from memory.provider import TeamMemory

_WITH_TOOLS = ("unterkunft", "transport", "kalkulation")


def installed_members() -> list[Member]:
    return [
        Member(profile, rolle, partial(_build, rolle), rolle in _WITH_TOOLS)
        for profile in installed()
        for rolle in ROLLEN
        if rolle in profile.capabilities
    ]


def _build(rolle: Rolle, profile: Profile, memory: "TeamMemory", tools: Tools) -> "TeamAgent":
    from agents.rules.kalkulation import KalkulationAgent
    from agents.rules.planer import PlanerAgent
    from agents.rules.pruefer import PrueferAgent
    from agents.rules.texter import TexterAgent
    from agents.rules.transport import TransportAgent
    from agents.rules.unterkunft import UnterkunftAgent

    kinds: dict[Rolle, type[TeamAgent]] = {
        "planer": PlanerAgent,
        "unterkunft": UnterkunftAgent,
        "transport": TransportAgent,
        "kalkulation": KalkulationAgent,
        "texter": TexterAgent,
        "pruefer": PrueferAgent,
    }
    return kinds[rolle](profile, memory, tools)
