"""A worker within the test's process, and ways to wait for it."""

import asyncio
from contextlib import asynccontextmanager

from nordlicht import Nordlicht
from workflows.engines.durable.worker import work


@asynccontextmanager
async def worker(store, clock, members=None):
    app, stop = Nordlicht(store=store, clock=clock, members=members), asyncio.Event()
    working = asyncio.create_task(work(app.runtime, app.engine, 8, stop))
    try:
        yield app
    finally:
        stop.set()
        await working
        await app.engine.close()


async def until(holds):
    async with asyncio.timeout(90):
        while not await holds():
            await asyncio.sleep(0.05)


async def reaching(desk, lauf, status):
    async def reached():
        return (await desk.state(lauf)).status == status

    await until(reached)
    return await desk.show(lauf)


async def asleep(app, token):
    """The store shows a pause a moment before the scheduler does."""
    await until(lambda: app.engine.scheduler.is_paused(token))


async def ended(app, token):
    async def is_over():
        return (await app.engine.scheduler.state(token)).runtime_status.name not in (
            "PENDING",
            "RUNNING",
        )

    await until(is_over)
