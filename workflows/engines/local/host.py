"""Carries out one pass in this process."""

from agent_framework import InMemoryCheckpointStorage, WorkflowCheckpoint
from agent_framework.exceptions import WorkflowCheckpointException

from memory.mandant import Erased
from memory.stores.records import StoreError
from workflows.engines.local.checkpoints import keeping, restored
from workflows.graph.edges import APPROVAL, NAME, Action, Ref, build, reference
from workflows.graph.endings import end_failed
from workflows.graph.handovers import Pass
from workflows.graph.nodes import Next, Round
from workflows.run.repository import CHECKPOINT, Overtaken


class LocalPass:
    """The graph's host. It keeps a node's error from the framework, which would log its text."""

    def __init__(self, this: Pass) -> None:
        self._pass = this
        self._error: Exception | None = None
        self._paused: Round | None = None
        self._workflow = build(self)

    async def run(self) -> None:
        """After a store's error the run stays `laeuft`, and `resume` finishes it."""
        ref = reference(self._pass.file.run)
        storage = InMemoryCheckpointStorage()
        if checkpoint := await self._resumable():
            await self._workflow.run(
                responses={APPROVAL: ref},
                checkpoint_id=await storage.save(checkpoint),
                checkpoint_storage=storage,
            )
        else:
            await self._workflow.run(ref, checkpoint_storage=storage)
        if isinstance(self._error, StoreError | Erased | Overtaken):
            raise self._error
        if self._error:
            await end_failed(self._pass, self._error)
        elif self._paused:
            # The framework only logs a save that fails. Then there is none, and this raises.
            saved = await storage.list_checkpoints(workflow_name=NAME)
            *_, checkpoint = (one for one in saved if APPROVAL in one.pending_request_info_events)
            await self._paused.pause(keeping(self._pass.file.run.lauf, checkpoint))

    async def perform(self, ref: Ref, action: Action) -> Next:
        if self._error is None:
            try:
                return await action(Round(self._pass, ref["runde"]))
            except Exception as error:  # noqa: BLE001 (`run` raises or records it)
                self._error = error
        return "ende"

    async def pause(self, this: Round) -> None:
        """The request exists only when the superstep is over, so `run` does the rest."""
        self._paused = this

    async def _resumable(self) -> WorkflowCheckpoint | None:
        """An approval whose checkpoint cannot be used takes a fresh pass; the history says so."""
        file = self._pass.file
        record = await file.mandant.get(CHECKPOINT, file.run.lauf) if file.run.freigabe else None
        if record is None:
            return None
        try:
            checkpoint = restored(record.body)
            asked = checkpoint.pending_request_info_events[APPROVAL].data
            fits = checkpoint.graph_signature_hash == self._workflow.graph_signature_hash
            if fits and asked["revision"] == file.run.revision:
                return checkpoint
            grund = "passt_nicht"
        except (AttributeError, KeyError, TypeError, ValueError, WorkflowCheckpointException):
            grund = "unlesbar"
        await file.add([], [file.event("nordlicht", "checkpoint_verworfen", {"grund": grund})])
        return None
