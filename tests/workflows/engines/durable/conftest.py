import pytest

from tests.workflows.engines.durable.backend import LoopbackBackend


@pytest.fixture
def backend(monkeypatch):
    started = LoopbackBackend()
    monkeypatch.setenv("NORDLICHT_SCHEDULER__ENDPOINT", started.start())
    yield started
    started.stop()
