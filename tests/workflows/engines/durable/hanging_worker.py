"""`nordlicht worker`, except that the first texter of all workers hangs and leaves its pid."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from nordlicht import cli, wiring
from tests.workflows.runs import team_with


async def hang_once(work, task, view):
    with suppress(FileExistsError):
        Path(sys.argv[1]).symlink_to(str(os.getpid()))
        await asyncio.Event().wait()
    return await work(task, view)


if __name__ == "__main__":
    wiring.make_members = lambda settings: team_with("texter", hang_once)
    cli.app(["worker"])
