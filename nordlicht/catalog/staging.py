"""Keeps an upload in the store between its arrival and a person's word on it."""

import asyncio
import logging
from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal
from uuid import uuid4

from pydantic import Field

from memory.stores.records import Delete, Put, Record, Store
from nordlicht.catalog.editions import Editions
from nordlicht.catalog.importing import apply_import, preview_import
from nordlicht.catalog.layout import PARTITION
from nordlicht.catalog.reports import Imported
from nordlicht.catalog.upload import Choices, Files, refuse_none, sort_files
from travel.catalog import Problem
from travel.catalog.proposal import Proposal
from travel.messages import say
from travel.model.values import Value
from travel.timetable import Fahrplan
from workflows.errors import NotFound

log = logging.getLogger(__name__)

UPLOAD, FILE, PRICE_LIST = "eingang", "eingangsdatei", "preisliste"
KEPT = timedelta(days=1)
SILENT_FOR = timedelta(minutes=2)
_REPORT_EVERY_S = 1.0


class Staged(Value):
    id: str
    names: tuple[str, ...]
    state: Literal["reading", "ready", "broken off"] = "reading"
    share: float = 0
    """How much of the timetables has been read."""
    heard: datetime
    files: int = 0
    problems: tuple[Problem, ...] = ()
    choices: Choices = Field(default_factory=lambda: Choices(remember=True))


class _Stopped(Exception):
    """Ends the reading thread, which would otherwise hold up the server's exit."""


class Staging:
    def __init__(self, store: Store, editions: Editions) -> None:
        self._store, self._editions, self._clock = store, editions, editions.clock
        self._readers: set[asyncio.Task[None]] = set()

    async def begin(self, files: Sequence[tuple[str, bytes]]) -> str:
        """A large timetable goes on being read after this returns."""
        refuse_none(files)
        staged = Staged(id=uuid4().hex, names=tuple(name for name, _ in files), heard=self._clock())
        await self._write(staged)
        reader = asyncio.create_task(self._read(staged, files))
        self._readers.add(reader)
        reader.add_done_callback(self._readers.discard)
        await asyncio.wait([reader], timeout=2 * _REPORT_EVERY_S)
        return staged.id

    async def show(self, key: str) -> Staged:
        if (record := await self._store.get(PARTITION, UPLOAD, key)) is None:
            raise _gone()
        staged = Staged.model_validate(record.body)
        if staged.state == "reading" and staged.heard + SILENT_FOR < self._clock():
            return staged.model_copy(update={"state": "broken off"})
        return staged

    async def choose(self, staged: Staged, choices: Choices) -> None:
        await self._write(staged, choices=choices)

    async def preview(self, staged: Staged) -> Imported:
        return await preview_import(self._editions, await self._files(staged), staged.choices)

    async def confirm(self, staged: Staged, stand: str, person: str) -> Imported:
        files = await self._files(staged)
        done = await apply_import(self._editions, files, staged.choices, stand, person)
        await self.discard(staged)
        return done

    async def hold(self, proposal: Proposal) -> str:
        """A price list stays beside the form while its rows are entered."""
        await self._put(PRICE_LIST, key := uuid4().hex, proposal.model_dump(mode="json"))
        return key

    async def held(self, key: str) -> Proposal | None:
        record = await self._store.get(PARTITION, PRICE_LIST, key)
        return Proposal.model_validate(record.body) if record else None

    async def _files(self, staged: Staged) -> Files:
        if staged.state != "ready":
            raise _gone()
        files = Files([], [], list(staged.problems))
        for number in range(staged.files):
            if (record := await self._store.get(PARTITION, FILE, f"{staged.id}-{number}")) is None:
                raise _gone()
            data = b64decode(record.body["base64"])
            if record.body["feed"]:
                files.feeds.append(await asyncio.to_thread(Fahrplan.from_bytes, data))
            else:
                files.sheets.append((record.body["name"], data))
        return files

    async def discard(self, staged: Staged) -> None:
        files = [Delete(FILE, f"{staged.id}-{number}") for number in range(staged.files)]
        await self._store.commit(PARTITION, [Delete(UPLOAD, staged.id), *files])

    async def _read(self, staged: Staged, given: Sequence[tuple[str, bytes]]) -> None:
        try:
            files = await self._sorted(staged, given)
            parts = [(name, data, False) for name, data in files.sheets]
            parts += [("", await asyncio.to_thread(one.to_bytes), True) for one in files.feeds]
            for number, (name, data, feed) in enumerate(parts):
                body = {"name": name, "feed": feed, "base64": b64encode(data).decode()}
                await self._put(FILE, f"{staged.id}-{number}", body)
            await self._write(staged, state="ready", files=len(parts), problems=(*files.problems,))
        except Exception:
            # No request waits for this, so the person learns of it from the record.
            log.exception("An upload could not be read")
            await self._write(staged, state="broken off")

    async def _sorted(self, staged: Staged, given: Sequence[tuple[str, bytes]]) -> Files:
        reached, wanted = 0.0, True

        def report(share: float) -> None:
            nonlocal reached
            if not wanted:
                raise _Stopped
            reached = share

        reading = asyncio.ensure_future(asyncio.to_thread(sort_files, given, report))
        try:
            while not (await asyncio.wait([reading], timeout=_REPORT_EVERY_S))[0]:
                await self._write(staged, share=reached, heard=self._clock())
            return reading.result()
        finally:
            wanted = False
            reading.cancel()

    async def _write(self, staged: Staged, **changes: object) -> None:
        await self._put(
            UPLOAD, staged.id, staged.model_copy(update=changes).model_dump(mode="json")
        )

    async def _put(self, kind: str, key: str, body: dict[str, object]) -> None:
        record = Record(kind, key, body, expires=self._clock() + KEPT)
        await self._store.commit(PARTITION, [Put(record)])


def _gone() -> NotFound:
    return NotFound(say("This upload was imported, discarded or is over a day old."))
