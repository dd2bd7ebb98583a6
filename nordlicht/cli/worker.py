"""The command that does the agents' work for a scheduler."""

import asyncio
import signal
from typing import TYPE_CHECKING

import typer

from nordlicht.cli import shell
from nordlicht.cli.terminal import Terminal
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht

app = typer.Typer()


@app.command()
def worker() -> None:
    """Does the agents' work for the Durable Task Scheduler, until it is stopped."""
    shell.run(False, _work)


async def _work(nordlicht: "Nordlicht", out: Terminal) -> None:
    settings = nordlicht.settings
    if settings.scheduler.endpoint is None:
        raise BadInput(
            say(
                "A worker needs the setting scheduler.endpoint. Without a scheduler, "
                "`nordlicht plan` and `nordlicht serve` do the work themselves."
            )
        )
    from nordlicht.telemetry.logs import log_as_json
    from workflows.engines.durable.engine import DurableEngine
    from workflows.engines.durable.worker import work

    assert isinstance(nordlicht.engine, DurableEngine)
    log_as_json(settings)
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    await work(nordlicht.runtime, nordlicht.engine, settings.scheduler.concurrency, stop)
