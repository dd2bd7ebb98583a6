"""The SQLite file: its schema and version, and connections that several threads may share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from memory.stores.records import FORMAT, NewerFormat, StoreError

TABLE = f"records_{FORMAT}"
"""Each format renames it, which stops a process of an older release that is still running."""

_FORMAT_1 = """
CREATE TABLE records (
    part TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL,
    lauf TEXT, expires TEXT, version TEXT NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (kind, part, id)
);
CREATE INDEX by_run ON records (part, lauf, kind);
CREATE INDEX by_expiry ON records (expires) WHERE expires IS NOT NULL;
CREATE INDEX by_status ON records (kind, json_extract(body, '$.status'), part, expires)
    WHERE kind = 'lauf';
CREATE INDEX by_change ON records (kind, json_extract(body, '$.geaendert') DESC, id, expires)
    WHERE kind = 'lauf';
CREATE TABLE unscrubbed (part TEXT PRIMARY KEY);
"""
_FORMAT_2 = """
ALTER TABLE records RENAME TO records_2;
ALTER TABLE records_2 ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
"""
_SCHEMA = (_FORMAT_1, _FORMAT_2)


class Connection:
    def __init__(self, path: Path, patience: float) -> None:
        self._path = path
        self._lock = threading.Lock()
        with _reported(path):
            self._db = sqlite3.connect(
                path, timeout=patience, isolation_level=None, check_same_thread=False
            )
            self._db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")

    @contextmanager
    def use(self) -> Iterator[sqlite3.Connection]:
        with self._lock, _reported(self._path):
            yield self._db

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.use() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def close(self) -> None:
        with self.use() as db:
            db.close()


def prepare(path: Path, patience: float) -> None:
    """Creates the file, readable by its owner only, or updates its schema. Refuses a newer one."""
    with _reported(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite does not wait for a switch to WAL, so first starts take turns.
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                path.touch(mode=0o600)
            with closing(Connection(path, patience)) as connection, connection.use() as db:
                (found,) = db.execute("PRAGMA user_version").fetchone()
                if found < FORMAT:
                    db.executescript(
                        f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {''.join(_SCHEMA[found:])} "
                        f"PRAGMA user_version = {FORMAT}; COMMIT;"
                    )
    if found > FORMAT:
        raise NewerFormat(found, str(path))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            f"The store {path} cannot be used: {error}. "
            "Check its folder's permissions and free space, then run `nordlicht resume`."
        ) from error
