"""Spans for a run. They name runs, roles, agents and kinds of error, and never quote anyone."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from opentelemetry import trace
from opentelemetry.context import Context


@contextmanager
def span(
    name: str, attributes: Mapping[str, str | int], parent: Context | None = None
) -> Iterator[trace.Span]:
    """Costs next to nothing unless the process has a tracer provider."""
    with trace.get_tracer("nordlicht").start_as_current_span(
        name,
        parent,
        attributes={f"nordlicht.{key}": value for key, value in attributes.items()},
        record_exception=False,
        set_status_on_exception=False,
    ) as current:
        try:
            yield current
        except Exception as error:
            mark_failed(type(error).__name__)
            raise


def mark_failed(kind: str) -> None:
    current = trace.get_current_span()
    current.set_status(trace.StatusCode.ERROR)
    current.set_attribute("error.type", kind)
