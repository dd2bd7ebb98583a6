"""An agent as the team lists it. Listing one imports neither it nor the framework."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, get_args

from agents.contract.tools import Tools
from routing import Profile
from travel.model.values import Rolle

if TYPE_CHECKING:
    from agents.contract.agent import TeamAgent
    from agents.contract.listening import Listener
    from memory.provider import TeamMemory

ROLLEN: tuple[Rolle, ...] = get_args(Rolle)


@dataclass(frozen=True)
class Member:
    profile: Profile
    rolle: Rolle
    build: "Callable[[Profile, TeamMemory, Tools], TeamAgent]"
    """Makes the agent for one call."""
    uses_tools: bool = False
    """What it returns has the origin `werkzeug`, whatever it was shown."""
    listener: "Callable[[str], Listener] | None" = None
    """Reads replies and changes first. It is made for one customer."""
