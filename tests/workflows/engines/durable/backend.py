"""The SDK's own backend, on loopback."""

from concurrent.futures import ThreadPoolExecutor

import grpc
from durabletask.internal.orchestrator_service_pb2_grpc import (
    add_TaskHubSidecarServiceServicer_to_server,
)
from durabletask.testing import InMemoryOrchestrationBackend


class LoopbackBackend(InMemoryOrchestrationBackend):
    """Unlike the real scheduler, it never hands out again what a dead worker had taken."""

    purged = ""
    """All that was there before each purge."""

    def start(self):
        """The SDK's would listen on every address."""
        self._server = grpc.server(ThreadPoolExecutor(16))
        add_TaskHubSidecarServiceServicer_to_server(self, self._server)
        self.endpoint = f"http://127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self._server.start()
        return self.endpoint

    def tokens(self):
        with self._lock:
            return set(self._instances)

    def everything(self):
        """Inputs, outputs, statuses and histories of all instances that have not been purged."""
        with self._lock:
            return repr(self._instances)

    def PurgeInstances(self, request, context):  # noqa: N802
        self.purged += self.everything()
        return super().PurgeInstances(request, context)
