"""The framework's checkpoints as plain JSON, in the partition of the run's customer.

Between supersteps, the stored results are all that a crashed pass needs. So only the checkpoint of
the pause is kept, and it is written in the transaction that shows the run as waiting.
"""

from agent_framework import WorkflowCheckpoint, WorkflowEvent

from memory.stores.records import Body, Put, Record
from workflows.run.repository import CHECKPOINT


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
