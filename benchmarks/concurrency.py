"""Fifty runs at once in one process, with a model that takes 1 s a call.

The real agents and the real OpenAI client work on SQLite, with the model set for all its roles.
The model is a server on loopback that waits and then gives a fixed answer that the agents accept.
Each run is the example request, for another customer. Times are wall-clock until the last draft is
ready, in a warm process, the median of 5.
"""

import asyncio
import subprocess
import sys
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.load.installation import draft, installation, medians
from nordlicht.application.app import Nordlicht
from nordlicht.settings.team import ModelSettings


def measure(data: Path) -> list[Figure]:
    command = [sys.executable, "-m", "benchmarks.load.slow_model"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
            return asyncio.run(_figures(ModelSettings(url=url, name="slow")))
        finally:
            server.terminate()


async def _figures(model: ModelSettings) -> list[Figure]:
    async with installation(model=model) as app:
        calls = await _model_calls(app)
        one, fifty = await medians(5, lambda: _at_once(app, 1), lambda: _at_once(app, 50))
    return [
        Figure(f"One run, with {calls} calls of the model", f"{one / 1000:.2f} s"),
        Figure(f"50 at once ({fifty / 1000:.2f} s)", f"{fifty / one:.2f}×"),
    ]


async def _at_once(app: Nordlicht, runs: int) -> None:
    done = await asyncio.gather(*(draft(app, f"kunde-{number}") for number in range(runs)))
    if any(run.ausfaelle for run in done):
        raise RuntimeError("The rules stood in for the model, so the time would mean nothing.")


async def _model_calls(app: Nordlicht) -> int:
    history = await app.desk("tsv", "benchmark").history((await draft(app)).lauf)
    return sum(event.details.get("verbrauch", {}).get("aufrufe", 0) for event in history)
