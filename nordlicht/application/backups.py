"""A backup of the SQLite store, and the way back."""

from pathlib import Path

from pydantic import InstanceOf

from memory.stores.records import Store
from memory.upgrades import UpgradedStore
from nordlicht.boundary import public
from nordlicht.settings.sections import Settings, load
from nordlicht.wiring import STORE_FILE
from travel.messages import BadInput, Refused, say


async def backup(store: Store, settings: Settings, file: Path) -> None:
    from memory.stores.sqlite.store import SqliteStore

    backend = store.backend if isinstance(store, UpgradedStore) else store
    if not isinstance(backend, SqliteStore):
        raise _not_on_cosmos()
    _create(file, settings)
    try:
        await backend.backup(file)
    except BaseException:
        _discard(file)
        raise


@public
def restore(
    file: Path, settings: InstanceOf[Settings] | None = None, *, replace: bool = False
) -> None:
    """Makes a backup the store. It needs no open `Nordlicht`, so the store may be damaged."""
    from memory.stores.sqlite import backups

    settings = settings or load()
    path = settings.home / STORE_FILE
    if settings.cosmos.url:
        raise _not_on_cosmos()
    if not file.is_file() or file.resolve() == path.resolve():
        raise BadInput(say("There is no backup at {file}. Check the path.", file=file))
    if path.exists() and not replace:
        raise Refused(
            say(
                "{path} exists, and all that was stored since the backup would be lost. "
                "Keep a copy if you need it, then add --replace.",
                path=path,
            )
        )
    backups.restore(file, path)


def _not_on_cosmos() -> Refused:
    return Refused(say("Cosmos DB keeps its own backups. This command is for SQLite."))


def _discard(file: Path) -> None:
    file.unlink(missing_ok=True)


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
