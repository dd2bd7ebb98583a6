"""Sends the process's spans to a collector, and lets through only what is known to be harmless."""

from collections.abc import Sequence
from functools import cache

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult

_HARMLESS = (
    *("nordlicht.", "error.type", "executor.id", "workflow.name", "durabletask.task."),
    *("gen_ai.operation.name", "gen_ai.provider.name", "gen_ai.usage."),
    *("gen_ai.request.model", "gen_ai.response.model", "gen_ai.response.finish_reasons"),
)
"""How the names of attributes begin that are exported."""


class DiscreetExporter(OTLPSpanExporter):
    """Libraries put prompts into attributes and error messages into events and the status."""

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return super().export([_stripped(span) for span in spans])


def traces_url(endpoint: str) -> str:
    return endpoint.rstrip("/").removesuffix("/v1/traces") + "/v1/traces"


@cache
def export_to(endpoint: str) -> TracerProvider:
    """A process has one provider for good, so the first endpoint is the one that counts."""
    provider = TracerProvider(resource=Resource.create({SERVICE_NAME: "nordlicht"}))
    url = traces_url(endpoint)
    provider.add_span_processor(BatchSpanProcessor(DiscreetExporter(url, timeout=3), 16_384))
    trace.set_tracer_provider(provider)
    return provider


def _stripped(span: ReadableSpan) -> ReadableSpan:
    return ReadableSpan(
        span.name,
        span.context,
        span.parent,
        span.resource,
        {key: value for key, value in (span.attributes or {}).items() if key.startswith(_HARMLESS)},
        kind=span.kind,
        status=trace.Status(span.status.status_code),
        start_time=span.start_time,
        end_time=span.end_time,
        instrumentation_scope=span.instrumentation_scope,
    )
