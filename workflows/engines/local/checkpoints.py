"""The framework's checkpoints as plain JSON, in the partition of the run's customer.

Between supersteps, the stored results are all that a crashed pass needs. So only the checkpoint of
the pause is kept, and it is written in the transaction that shows the run as waiting.
"""

from agent_framework import Workflow, WorkflowCheckpoint, WorkflowEvent, WorkflowRunResult

from memory.stores.records import Body, Put, Record
from workflows.graph.edges import APPROVAL, NAME
from workflows.run.repository import CHECKPOINT


class LatestCheckpoint:
    """A `CheckpointStorage` for the pass that resumes."""

    def __init__(self) -> None:
        self._latest: list[WorkflowCheckpoint] = []

    async def save(self, checkpoint: WorkflowCheckpoint) -> str:
        self._latest = [checkpoint]
        return checkpoint.checkpoint_id

    async def load(self, checkpoint_id: str) -> WorkflowCheckpoint:
        (checkpoint,) = (c for c in self._latest if c.checkpoint_id == checkpoint_id)
        return checkpoint

    async def list_checkpoints(self, *, workflow_name: str) -> list[WorkflowCheckpoint]:
        return list(self._latest)

    async def list_checkpoint_ids(self, *, workflow_name: str) -> list[str]:
        return [checkpoint.checkpoint_id for checkpoint in self._latest]

    async def get_latest(self, *, workflow_name: str) -> WorkflowCheckpoint | None:
        return self._latest[0] if self._latest else None

    async def delete(self, checkpoint_id: str) -> bool:
        before, self._latest = (
            self._latest,
            [c for c in self._latest if c.checkpoint_id != checkpoint_id],
        )
        return before != self._latest


def at_pause(workflow: Workflow, result: WorkflowRunResult) -> WorkflowCheckpoint:
    """Nodes keep no state and no message is under way, so the open request is all there is.

    Given a storage, the framework would copy its state after every superstep, to no purpose.
    """
    (request,) = result.get_request_info_events()
    return WorkflowCheckpoint(
        workflow_name=NAME,
        graph_signature_hash=workflow.graph_signature_hash,
        pending_request_info_events={APPROVAL: request},
    )


def keeping(lauf: str, checkpoint: WorkflowCheckpoint) -> Put:
    requests = {key: e.to_dict() for key, e in checkpoint.pending_request_info_events.items()}
    body = {**checkpoint.to_dict(), "pending_request_info_events": requests}
    return Put(Record(CHECKPOINT, lauf, body, lauf))


def restored(body: Body) -> WorkflowCheckpoint:
    requests = {
        key: WorkflowEvent.from_dict(event, allowed_types={"builtins.dict": dict})
        for key, event in body["pending_request_info_events"].items()
    }
    return WorkflowCheckpoint.from_dict({**body, "pending_request_info_events": requests})
