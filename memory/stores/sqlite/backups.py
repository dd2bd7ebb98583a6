"""Checks a store's file page by page, copies it, and puts a copy back."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from memory.stores.records import FORMAT, NewerFormat, StoreError
from memory.stores.sqlite.file import Damaged, replacing, reported


def verify(path: Path) -> None:
    """Takes time in proportion to the file, which may be in use and of any format."""
    with reported(path), closing(sqlite3.connect(path)) as db:
        _verify(db, path)


def copy(path: Path, target: Path) -> None:
    """Checks the copy and not the original, so that a fault in writing shows too."""
    with (
        reported(path),
        closing(sqlite3.connect(path)) as source,
        closing(sqlite3.connect(target)) as db,
    ):
        source.backup(db)
        _verify(db, path)


def restore(backup: Path, path: Path) -> None:
    """Leaves the store as it is unless the backup is sound and nobody has the store open."""
    with replacing(path) as new:
        _require_unused(path)
        copy(backup, new)


def _verify(db: sqlite3.Connection, path: Path) -> None:
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise NewerFormat(found, str(path))
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    tables = db.execute("SELECT tbl_name FROM sqlite_master WHERE name = 'by_run'").fetchall()
    if not tables:
        raise Damaged(path, "it holds no store")
    # SQLite checks how its pages are linked, but not what a long record's pages hold.
    unreadable = f"SELECT 1 FROM {tables[0][0]} WHERE NOT json_valid(body) LIMIT 1"
    if verdict != "ok" or db.execute(unreadable).fetchall():
        raise Damaged(path, "some of its pages cannot be read")


def _require_unused(path: Path) -> None:
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path, timeout=0)) as db:
        try:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError(f"{path} is in use. Stop servers and workers first.") from None
