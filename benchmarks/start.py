"""`nordlicht plan` as a whole process, on the example."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure

EXAMPLE = Path(__file__).parents[1] / "examples" / "verein.txt"
RUNS = 7


def measure(data: Path) -> list[Figure]:
    _plan()  # compiles the bytecode, as an installation does
    times, sizes = zip(*(_plan() for _ in range(RUNS)), strict=True)
    seconds, megabytes = statistics.median(times), max(sizes)
    return [
        Figure("`plan` as a whole process", f"{seconds:.2f} s", "at most 3 s", seconds <= 3),
        Figure("Its peak memory", f"{megabytes:.0f} MB", "at most 800 MB", megabytes <= 800),
    ]


def _plan() -> tuple[float, float]:
    """Seconds and megabytes, with an empty data folder."""
    command = [sys.executable, "-m", "nordlicht", "plan", str(EXAMPLE), "--mandant", "tsv"]
    with TemporaryDirectory() as home:
        environment = {**os.environ, "NORDLICHT_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        began, quiet = time.perf_counter(), subprocess.DEVNULL
        process = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        return time.perf_counter() - began, usage.ru_maxrss / 1024
