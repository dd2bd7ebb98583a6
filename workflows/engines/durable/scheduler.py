"""The scheduler, as far as Nordlicht uses it. An instance there is named by its lease's token."""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

import grpc
from agent_framework_durabletask import (
    DurableAIAgentWorker,
    DurableWorkflowClient,
    unwrap_workflow_input,
    workflow_orchestrator_name,
)
from azure.core.credentials import TokenCredential
from azure.core.exceptions import ClientAuthenticationError
from durabletask.azuremanaged.client import DurableTaskSchedulerClient
from durabletask.azuremanaged.worker import DurableTaskSchedulerWorker
from durabletask.client import OrchestrationQuery, OrchestrationState, OrchestrationStatus
from durabletask.grpc_options import GrpcChannelOptions
from durabletask.worker import ConcurrencyOptions

from memory.stores.records import StoreError
from workflows.graph.edges import APPROVAL, NAME, Ref

T = TypeVar("T")

OPEN = (OrchestrationStatus.PENDING, OrchestrationStatus.RUNNING)
_DEADLINE = ("grpc.service_config", '{"methodConfig": [{"name": [{}], "timeout": "20s"}]}')
"""The SDK sets none of its own."""
_PAGE = 100


class SchedulerError(StoreError):
    """As after any store's error, the run stays `laeuft` and is finished later."""


class Scheduler:
    def __init__(
        self, endpoint: str, task_hub: str, credential: TokenCredential | None, stall: timedelta
    ) -> None:
        """A pass that has made no step for as long as `stall` counts as lost."""
        self.stall = stall
        self._endpoint, self._task_hub, self._credential = endpoint, task_hub, credential
        self._client = DurableTaskSchedulerClient(
            host_address=endpoint,
            taskhub=task_hub,
            token_credential=credential,
            channel_options=GrpcChannelOptions(raw_options=[_DEADLINE]),
            logger=logging.getLogger("durabletask.client"),
        )
        self._workflows = DurableWorkflowClient(self._client, workflow_name=NAME)

    def worker(self, concurrency: int) -> DurableAIAgentWorker:
        """Each step takes a thread, and a few more keep the orchestrations moving."""
        worker = DurableTaskSchedulerWorker(
            host_address=self._endpoint,
            taskhub=self._task_hub,
            token_credential=self._credential,
            concurrency_options=ConcurrencyOptions(
                maximum_concurrent_activity_work_items=concurrency,
                maximum_thread_pool_workers=concurrency + 4,
            ),
            logger=logging.getLogger("durabletask.worker"),
        )
        return DurableAIAgentWorker(worker, deployment_mode="isolated_v2")

    async def begin(self, ref: Ref) -> None:
        await self._ask(lambda: self._workflows.start_workflow(ref, instance_id=ref["token"]))

    async def is_paused(self, token: str) -> bool:
        return bool(await self._ask(lambda: self._workflows.get_pending_hitl_requests(token)))

    async def approve(self, ref: Ref) -> None:
        await self._ask(
            lambda: self._client.raise_orchestration_event(ref["token"], APPROVAL, data=ref)
        )

    async def state(self, token: str) -> OrchestrationState | None:
        return await self._ask(
            lambda: self._client.get_orchestration_state(token, fetch_payloads=False)
        )

    async def instances(self) -> list[tuple[Ref, bool]]:
        """Of this graph: what each was started with, and whether it is still open."""
        query = OrchestrationQuery(max_instance_count=_PAGE, fetch_inputs_and_outputs=True)
        states = await self._ask(lambda: self._client.get_all_orchestration_states(query))
        return [
            (unwrap_workflow_input(state.get_input()), state.runtime_status in OPEN)
            for state in states
            if state.name == workflow_orchestrator_name(NAME)
        ]

    async def terminate(self, token: str) -> None:
        await self._ask(lambda: _unless_gone(self._client.terminate_orchestration, token))

    async def purge(self, token: str) -> None:
        await self._ask(lambda: _unless_gone(self._client.purge_orchestration, token))

    def close(self) -> None:
        self._client.close()

    async def _ask(self, request: Callable[[], T]) -> T:
        try:
            return await asyncio.to_thread(request)
        except grpc.RpcError as error:
            cause = error.code().name
        except ClientAuthenticationError:
            cause = "the Azure sign-in failed"
        raise SchedulerError(
            f"The scheduler at {self._endpoint} cannot be used ({cause}). Check the settings "
            "scheduler.endpoint and scheduler.task_hub. A run that was submitted is kept, and "
            "the workers take it up once the scheduler answers."
        )


def _unless_gone(request: Callable[[str], object], token: str) -> None:
    """Every worker sweeps, and another may have been quicker."""
    try:
        request(token)
    except grpc.RpcError as error:
        if error.code() is not grpc.StatusCode.NOT_FOUND:
            raise
