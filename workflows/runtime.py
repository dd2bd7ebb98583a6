"""What every run needs. The wiring module supplies it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from agents.contract.member import Member
from agents.contract.tools import Tools
from memory.rights import Lifetimes
from memory.stores.records import Store
from memory.team.history import Ereignis
from routing import Router
from workflows.run.repository import RunFile
from workflows.run.state import Lauf, Lease
from workflows.tour_operator.numbers import OfferNumbers
from workflows.tour_operator.set_up import SetUp

Progress = Callable[[Ereignis], None]


@dataclass(frozen=True)
class Runtime:
    store: Store
    router: Router
    members: Mapping[str, Member]
    tools: Tools
    set_up: SetUp
    numbers: OfferNumbers
    lifetimes: Lifetimes = field(default_factory=Lifetimes)
    rounds: int = 3
    """How often the agents may try before a draft is shown with its findings."""
    budget: int = 24_000
    timeout_s: float = 300
    four_eyes: bool = False


class Engine(Protocol):
    """Carries out passes: in this process, or on workers."""

    def lease(self) -> Lease:
        """For a pass that is about to be started. Hand it to `start` or to `release`."""

    def release(self, lease: Lease) -> None: ...

    async def is_working(self, run: Lauf) -> bool:
        """Whether the holder of the run's lease can still finish."""

    async def start(self, file: RunFile, *, wait: bool, progress: Progress | None) -> None:
        """With `wait`, returns when the pass has ended."""

    async def close(self) -> None: ...
