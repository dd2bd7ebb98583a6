"""Hands passes to the workers. It keeps no state, so any replica can serve any run."""

import asyncio
from datetime import UTC, timedelta
from uuid import uuid4

from durabletask.client import OrchestrationStatus
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from memory.stores.records import Delete
from memory.team.history import history
from workflows.engines.durable.pauses import paused_instance
from workflows.engines.durable.scheduler import OPEN, Scheduler, SchedulerError
from workflows.graph.edges import reference
from workflows.graph.spans import span
from workflows.run.repository import CHECKPOINT, RunFile
from workflows.run.state import Lauf, Lease
from workflows.runtime import Progress, Runtime

_HANDING_OVER = timedelta(seconds=30)
"""The time from taking a lease until a worker should have begun."""
_POLL_S = 0.2


class DurableEngine:
    def __init__(self, runtime: Runtime, scheduler: Scheduler) -> None:
        self._clock = runtime.tools.clock
        self.scheduler = scheduler

    def lease(self) -> Lease:
        until = self._clock() + min(_HANDING_OVER, self.scheduler.stall)
        return Lease(token=uuid4().hex, host="scheduler", bis=until)

    def release(self, lease: Lease) -> None:
        """Only the store knows of a lease."""

    async def is_working(self, run: Lauf) -> bool:
        if run.lease is None:
            return False
        state = await self.scheduler.state(run.lease.token)
        if state is None:
            return self._is_fresh(run)
        if state.runtime_status is OrchestrationStatus.RUNNING:
            idle = self._clock() - state.last_updated_at.replace(tzinfo=UTC)
            return self._is_fresh(run) or idle < self.scheduler.stall
        return state.runtime_status in OPEN

    async def start(self, file: RunFile, *, wait: bool, progress: Progress | None) -> None:
        told = len(await history(file.mandant, file.run.lauf)) if wait and progress else 0
        with span("pass", {"lauf": file.run.lauf, "revision": file.run.revision}):
            await self._hand_over(file)
            if wait:
                await self._follow(file, progress, told)

    async def close(self) -> None:
        self.scheduler.close()

    async def _hand_over(self, file: RunFile) -> None:
        """An approval wakes the paused instance. If that is gone, a fresh pass does the same."""
        trace: dict[str, str] = {}
        TraceContextTextMapPropagator().inject(trace)
        paused = await paused_instance(file) if file.run.freigabe else None
        if paused and await self.scheduler.is_paused(paused):
            # Using up the pause first makes sure that it is answered at most once.
            lease = self.lease().model_copy(update={"token": paused})
            held = file.run.model_copy(update={"lease": lease})
            file = await file.replace(held, [Delete(CHECKPOINT, file.run.lauf)])
            await self.scheduler.approve({**reference(file.run), "trace": trace})
        else:
            await self.scheduler.begin({**reference(file.run), "trace": trace})

    async def _follow(self, file: RunFile, progress: Progress | None, told: int) -> None:
        """Watches the store, since another instance may be the one that ends the pass."""
        mandant, lauf = file.mandant, file.run.lauf
        while file.run.is_running:
            await asyncio.sleep(_POLL_S)
            deserted = await self._is_deserted(file.run)
            seen, file = file.version, await RunFile.open(mandant, lauf)
            if progress:
                events = await history(mandant, lauf)
                for event in events[told:]:
                    if event.was == "erledigt":
                        progress(event)
                told = len(events)
            if deserted and file.version == seen:
                raise SchedulerError(
                    f"No worker is at work on the run {lauf}. It is kept and will be finished. "
                    "Check that `nordlicht worker` is running, with the same store and task hub."
                )

    async def _is_deserted(self, run: Lauf) -> bool:
        if run.lease is None or self._is_fresh(run):
            return False
        state = await self.scheduler.state(run.lease.token)
        queued = state and state.runtime_status is OrchestrationStatus.PENDING
        if queued or (run.freigabe and await self.scheduler.is_paused(run.lease.token)):
            return True
        return not await self.is_working(run)

    def _is_fresh(self, run: Lauf) -> bool:
        return bool(run.lease and run.lease.bis and self._clock() < run.lease.bis)
