"""Commits that wait for the same connection share one transaction, and so one flush to disk."""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from memory.stores.sqlite.file import Connection


@dataclass
class _Commit:
    write: Callable[[sqlite3.Connection], None]
    on_disk: bool = False


class GroupCommit:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._waiting: deque[_Commit] = deque()
        self._lock = threading.Lock()

    def commit(self, write: Callable[[sqlite3.Connection], None]) -> None:
        """Returns once it is on disk. `write` may be called twice, and in another thread."""
        self._waiting.append(own := _Commit(write))
        with self._lock:
            group = [self._waiting.popleft() for _ in range(len(self._waiting))]
            if len(group) > 1:
                with suppress(Exception):  # Each then tries alone, and gets only its own error.
                    self._together(group)
            if not own.on_disk:
                self._together([own])

    def _together(self, group: list[_Commit]) -> None:
        with self._connection.transaction() as db:
            for commit in group:
                commit.write(db)
        for commit in group:
            commit.on_disk = True
