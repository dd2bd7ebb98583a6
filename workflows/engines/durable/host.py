"""Carries out single steps on a worker. Each begins with nothing but its message and the store."""

import asyncio
import logging

from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from memory.mandant import Erased, Mandant
from memory.stores.records import Conflict, StoreError
from workflows.engines.durable.pauses import pausing
from workflows.errors import NotFound
from workflows.graph.edges import Action, Ref
from workflows.graph.endings import end_failed
from workflows.graph.handovers import Pass
from workflows.graph.nodes import Next, Round
from workflows.graph.spans import mark_failed, span
from workflows.run.repository import RESULT, Overtaken, RunFile
from workflows.runtime import Runtime

log = logging.getLogger(__name__)


class WorkerHost:
    """No error leaves it, because the scheduler would keep its message in the history."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._loop = asyncio.get_running_loop()

    async def perform(self, ref: Ref, action: Action) -> Next:
        """The SDK makes a loop for each step, but store and models are bound to the worker's."""
        step = asyncio.run_coroutine_threadsafe(self._guarded(ref, action), self._loop)
        return await asyncio.wrap_future(step)

    async def pause(self, this: Round) -> None:
        await this.pause(pausing(this.run))

    async def _guarded(self, ref: Ref, action: Action) -> Next:
        parent = TraceContextTextMapPropagator().extract(ref["trace"])
        with span("step", {"lauf": ref["lauf"], "revision": ref["revision"]}, parent):
            try:
                file = await run_named(self._runtime, ref)
                if file and file.run.lease and file.run.lease.token == ref["token"]:
                    return await self._attempt(file, ref["runde"], action)
            except (Overtaken, Erased):
                pass  # The run is no longer this pass's to work on.
            except Exception as error:
                # The instance ends while the run is `laeuft`, which is what a worker looks for.
                mark_failed(type(error).__name__)
                log.exception("A pass was interrupted", extra={"lauf": ref["lauf"]})
            return "ende"

    async def _attempt(self, file: RunFile, runde: int, action: Action) -> Next:
        this = Pass(self._runtime, file)
        try:
            return await action(Round(this, runde))
        except (StoreError, Erased, Overtaken):
            raise
        except Exception as error:  # noqa: BLE001 (it is recorded as the run's failure)
            if isinstance(error, Conflict) and error.kind == RESULT:
                # The step was delivered twice, and its twin has stored the result.
                return await self._attempt(file, runde, action)
            await end_failed(this, error)
            return "ende"


async def run_named(runtime: Runtime, ref: Ref) -> RunFile | None:
    """None once the run has expired or its customer is erased."""
    try:
        mandant = await Mandant.find(runtime.store, runtime.tools.clock, ref["mandantId"])
        return await RunFile.open(mandant, ref["lauf"]) if mandant else None
    except (NotFound, Erased):
        return None
