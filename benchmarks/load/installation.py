"""An installation with the defaults in a temporary folder, and a request to give it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from agents.contract.member import Member
from memory.clock import FixedClock
from nordlicht.application.app import Nordlicht
from nordlicht.settings.sections import Settings
from nordlicht.settings.team import ModelSettings
from workflows.queries.run_view import RunView

MAIL = (Path(__file__).parents[2] / "examples" / "verein.txt").read_text("utf-8")


@asynccontextmanager
async def installation(
    members: Sequence[Member] | None = None, model: ModelSettings | None = None
) -> AsyncIterator[Nordlicht]:
    clock = FixedClock(datetime(2026, 12, 15, 9, tzinfo=UTC))
    with TemporaryDirectory() as home:
        # Unlike `Settings()`, this lets no variable point a benchmark at real data.
        settings = Settings.model_construct(home=Path(home), model=model)
        async with Nordlicht(settings, clock=clock, members=members) as app:
            yield app


async def draft(app: Nordlicht, mandant: str = "tsv", mail: str = MAIL) -> RunView:
    run = await app.desk(mandant, "benchmark").plan(mail)
    if run.status != "wartet_auf_freigabe":
        raise RuntimeError(f"The benchmark's request ended as {run.status}.")
    return run


async def medians(times: int, *contenders: Callable[[], Awaitable[object]]) -> list[float]:
    """Wall-clock milliseconds. They take turns, so that other load hits all alike."""
    taken: list[list[float]] = [[] for _ in contenders]
    for _ in range(times + 3):
        for contender, own in zip(contenders, taken, strict=True):
            began = perf_counter()
            await contender()
            own.append(1000 * (perf_counter() - began))
    return [median(own[3:]) for own in taken]  # The first ones warm up.
