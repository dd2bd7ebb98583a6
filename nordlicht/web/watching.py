"""Follows a run through the store, since its agents may work in another process."""

import asyncio
from collections.abc import AsyncIterator

from nordlicht.application.desk import Desk
from workflows.run.state import Lauf

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0


async def states(desk: Desk, lauf: str) -> AsyncIterator[Lauf]:
    """Looks less and less often. The last state is the first in which no agent works."""
    pause = _FIRST_PAUSE
    while (run := await desk.state(lauf)).is_running:
        yield run
        await asyncio.sleep(pause)
        pause = min(pause * 1.3, _LONGEST_PAUSE)
    yield run
