"""A worker does the steps that the scheduler hands it, and looks after what was left behind."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from memory.stores.records import StoreError
from workflows.engines import recovery
from workflows.engines.durable.engine import DurableEngine
from workflows.engines.durable.host import WorkerHost, run_named
from workflows.engines.durable.pauses import paused_instance
from workflows.engines.durable.scheduler import Scheduler
from workflows.graph.edges import Ref, build
from workflows.runtime import Runtime

log = logging.getLogger(__name__)

_RESUME_EVERY_S = 30
_SWEEP_EVERY_S = 3600


async def work(
    runtime: Runtime, engine: DurableEngine, concurrency: int, stop: asyncio.Event
) -> None:
    """Until `stop` is set and the steps in hand are done."""
    scheduler = engine.scheduler
    worker = scheduler.worker(concurrency)
    worker.configure_workflow(build(WorkerHost(runtime)))
    worker.start()
    log.info("The worker has started")
    often = min(_RESUME_EVERY_S, scheduler.stall.total_seconds() / 2)
    try:
        await asyncio.gather(
            _repeat(lambda: recovery.resume(runtime, engine, wait=False), often, stop),
            _repeat(lambda: sweep(runtime, scheduler), _SWEEP_EVERY_S, stop),
        )
    finally:
        await asyncio.to_thread(worker.stop)
    log.info("The worker has stopped")


async def sweep(runtime: Runtime, scheduler: Scheduler) -> None:
    """Ends the instances that no run waits for, and removes the history of those that ended."""
    for ref, is_open in await scheduler.instances():
        if not is_open:
            await scheduler.purge(ref["token"])
        elif not await _is_wanted(runtime, ref):
            await scheduler.terminate(ref["token"])


async def _is_wanted(runtime: Runtime, ref: Ref) -> bool:
    file = await run_named(runtime, ref)
    # A run that is under way may be about to pause in this instance, or to wake it.
    return bool(file and (file.run.lease or await paused_instance(file) == ref["token"]))


async def _repeat(
    chore: Callable[[], Awaitable[object]], pause_s: float, stop: asyncio.Event
) -> None:
    while not stop.is_set():
        try:
            await chore()
        except StoreError as error:
            # A worker outlasts an outage. The message names a service and never a customer.
            log.warning("Housekeeping will be tried again: %s", error)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause_s)
