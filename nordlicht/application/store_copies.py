"""Copies of the whole store: a backup of SQLite, and the move from there to Cosmos DB."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from memory import copying
from memory.clock import Clock
from memory.stores.records import Store
from memory.upgrades import UpgradedStore
from nordlicht.settings.sections import Settings
from nordlicht.wiring import STORE_FILE, upgraded
from travel.messages import BadInput, Refused, Text, say


class Copied(copying.Comparison):
    written: int


class NotEqual(Refused):
    def __init__(self, text: Text, copied: Copied) -> None:
        super().__init__(text)
        self.copied = copied


async def backup(store: Store, settings: Settings, file: Path) -> None:
    from memory.stores.sqlite.store import SqliteStore

    backend = store.backend if isinstance(store, UpgradedStore) else store
    if not isinstance(backend, SqliteStore):
        raise Refused(say("Cosmos DB keeps its own backups. This command is for SQLite."))
    _create(file, settings)
    await backend.backup(file)


def _create(file: Path, settings: Settings) -> None:
    try:
        if file.resolve().is_relative_to(settings.home.resolve()):
            raise BadInput(
                say(
                    "Back up outside the data folder, where nothing of an erased customer may stay."
                )
            )
        file.touch(mode=0o600, exist_ok=False)
    except (OSError, ValueError) as error:
        why = str(error.strerror if isinstance(error, OSError) else error)
        raise BadInput(
            say("{file} cannot be created: {why}. Name a new file.", file=file, why=why)
        ) from None


async def to_cosmos(
    target: Store,
    settings: Settings,
    clock: Clock,
    file: Path | None,
    *,
    check: bool,
    replace: bool,
) -> Copied:
    async with _source(settings, clock, file) as source:
        found, written = await copying.compare(source, target), 0
        in_use = found.target_has_its_own and not (check or replace)
        if found.differences and not (check or in_use):
            written = await copying.copy(source, target)
            found = await copying.compare(source, target)
    copied = Copied(written=written, **dict(found))
    if in_use:
        text = say(
            "Cosmos DB holds records of its own, so nothing was copied. Name an empty "
            "database, or discard those records with --replace."
        )
        raise NotEqual(text, copied)
    if found.differences:
        raise NotEqual(
            say("The stores are not equal. Stop servers and workers, and copy again."), copied
        )
    return copied


@asynccontextmanager
async def _source(settings: Settings, clock: Clock, given: Path | None) -> AsyncIterator[Store]:
    from memory.stores.sqlite.store import SqliteStore

    if not settings.cosmos.url:
        raise BadInput(
            say("There is nowhere to copy to. Set cosmos.url to the account's endpoint.")
        )
    path = given or settings.home / STORE_FILE
    nothing = BadInput(
        say("There are no records at {path}. Name the installation's SQLite file.", path=path)
    )
    if not path.is_file():
        raise nothing
    source = upgraded(SqliteStore(path, clock), clock)
    try:
        if not await source.partitions():  # with --replace, the wrong folder would empty the target
            raise nothing
        yield source
    finally:
        await source.close()
