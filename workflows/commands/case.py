"""A run in the hands of a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memory.stores.records import Step
from memory.team.history import Ereignis
from travel.messages import Refused, Text, say
from workflows.errors import Stale
from workflows.run.repository import RunFile
from workflows.run.retention import reopening
from workflows.run.state import STATUS, Status
from workflows.runtime import Engine, Progress, Runtime


@dataclass(frozen=True)
class Case:
    runtime: Runtime
    engine: Engine
    file: RunFile
    person: str
    wait: bool = True
    progress: Progress | None = None

    def seen(self, revision: int | None) -> None:
        """Binds what follows to the revision that the person saw."""
        run = self.file.run
        if revision is not None and revision != run.revision:
            raise Stale(
                say(
                    "The run is at revision {revision}, not {revision2}. Look at that "
                    "revision, and decide then.",
                    revision=run.revision,
                    revision2=revision,
                )
            )

    def require(self, *allowed: Status) -> None:
        status = self.file.run.status
        if status not in allowed:
            de, en = (" / ".join(STATUS[s](sprache) for s in allowed) for sprache in ("de", "en"))
            raise Refused(
                Text(
                    de=f"Der Lauf hat den Stand „{STATUS[status].de}“. Möglich ist das nur bei: {de}.",
                    en=f"The run's status is {status} ({STATUS[status].en}). This needs one of: {en}.",
                )
            )

    async def launch(
        self, changes: dict[str, Any], steps: Sequence[Step], events: Sequence[Ereignis]
    ) -> None:
        """Stores what was asked for and takes the lease, in one transaction; then a pass runs."""
        lease = self.engine.lease()
        running = {"status": "laeuft", "lease": lease, "fehler": None, **reopening(self.file)}
        try:
            file = await self.file.change({**changes, **running}, steps, events)
        except BaseException:
            self.engine.release(lease)
            raise
        await self.engine.start(file, wait=self.wait, progress=self.progress)
