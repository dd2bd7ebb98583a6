"""Traces as a collector receives them, and log lines as they are written."""

import json
import logging
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider

from nordlicht.telemetry.logs import JsonLines

MAIL = (
    "Wir sind 42 Personen aus Kassel und möchten vom 29. April bis 2. Mai nach Dresden fahren.\n\n"
    "Viele Grüße\nPetra Lindner"
)


class CollectorAndModel(BaseHTTPRequestHandler):
    """The model refuses each request and quotes it, as real servers do."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/traces":
            self.server.exports.append(body)
            status, answer = 200, b""
        else:
            self.server.prompts.append(body)
            status, answer = 400, json.dumps({"error": {"message": body.decode()}}).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), CollectorAndModel) as serving:
        serving.exports, serving.prompts = [], []
        threading.Thread(target=serving.serve_forever, args=[0.05]).start()
        yield serving
        serving.shutdown()


def test_one_trace_covers_run_routing_agents_store_and_model_and_quotes_nobody(server):
    url = f"http://127.0.0.1:{server.server_port}"
    settings = {
        "NORDLICHT_TELEMETRY__OTLP_ENDPOINT": url,
        "NORDLICHT_MODEL": json.dumps({"url": f"{url}/v1", "name": "stub", "roles": ["planer"]}),
        "ENABLE_SENSITIVE_DATA": "true",  # makes the framework record prompts and errors
    }
    command = ["plan", "-", "--mandant", "eintracht", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "nordlicht", *command],
        input=MAIL.encode(),
        env=os.environ | settings,
    )
    spans = [
        span
        for body in server.exports
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    ]
    (root,) = (span for span in spans if not span.parent_span_id)
    assert root.name == "pass"
    assert json.loads(printed)["lauf"] in str(root.attributes)
    assert {"route texter", "invoke_agent unterkunft", "store commit", "chat stub"} <= {
        span.name for span in spans
    }
    failed = {span.name for span in spans if span.status.code == span.status.STATUS_CODE_ERROR}
    assert failed == {"chat stub", "invoke_agent planer-modell"}
    assert b"Dresden" in b"".join(server.prompts)
    for word in (b"Dresden", b"Kassel", b"Lindner", b"eintracht"):
        assert word not in b"".join(server.exports)


def line(logger, message, error=None, **extra):
    exc_info = (type(error), error, error.__traceback__) if error else None
    record = logging.getLogger(logger).makeRecord(
        logger, logging.ERROR, "somewhere.py", 7, message, (), exc_info, extra=extra
    )
    written = JsonLines().format(record)
    assert "\n" not in written
    return json.loads(written)


def test_a_log_line_has_its_fields_and_its_trace():
    with TracerProvider().get_tracer("test").start_as_current_span("pass") as span:
        logged = line("workflows.graph.endings", "A pass\nended", lauf="abc")
    assert logged.items() >= {"level": "error", "message": "A pass\nended", "lauf": "abc"}.items()
    assert int(logged["trace_id"], 16) == span.get_span_context().trace_id


@pytest.mark.parametrize("logger", ["workflows.graph.endings", "uvicorn.error", "asyncio"])
def test_an_exception_is_logged_by_kind_and_place_only(logger):
    with pytest.raises(ValueError) as raised:
        raise ValueError(MAIL) from KeyError(MAIL)
    logged = line(logger, "It failed", raised.value)
    assert logged["error"] == "ValueError"
    assert __file__ in logged["frames"][0]
    assert "Lindner" not in str(logged)


@pytest.mark.parametrize("logger", ["uvicorn.access", "py.warnings", "openai", "agentsmith"])
def test_another_librarys_words_are_withheld(logger):
    logged = line(logger, MAIL, body=MAIL)
    assert "somewhere.py:7" in logged["message"]
    assert "Lindner" not in str(logged)
