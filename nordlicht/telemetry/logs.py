"""JSON logs and OTLP traces, both without a customer's text. See docs/reference/workers.md."""

import json
import logging
import traceback
from datetime import UTC, datetime

from opentelemetry import trace

from nordlicht.settings.sections import Settings

_OURS = ("nordlicht", "workflows", "agents", "routing", "memory", "travel")
_DISCREET = ("durabletask", "opentelemetry", "uvicorn.error")
"""Libraries whose messages tell of connections and quote no request."""
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonLines(logging.Formatter):
    """An exception's message and another library's words may quote a customer, so both go."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat("T", "milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        if _within(record.name, (*_OURS, *_DISCREET)):
            line["message"] = record.getMessage().strip()
        else:
            line["message"] = f"(withheld; see {record.pathname}:{record.lineno})"
        if _within(record.name, _OURS):
            line |= {key: value for key, value in vars(record).items() if key not in _STANDARD}
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["frames"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        if (context := trace.get_current_span().get_span_context()).is_valid:
            line["trace_id"] = trace.format_trace_id(context.trace_id)
            line["span_id"] = trace.format_span_id(context.span_id)
        return json.dumps(line, default=str)


def log_as_json(settings: Settings) -> None:
    """For `serve` and `worker`. Give uvicorn `log_config=None`, so that it adds no handler."""
    level = logging.getLevelNamesMapping()[settings.telemetry.log_level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level)


def _within(logger: str, parents: tuple[str, ...]) -> bool:
    return any(logger == parent or logger.startswith(f"{parent}.") for parent in parents)
