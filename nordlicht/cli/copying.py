"""The command that moves an installation from SQLite to Cosmos DB."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from memory.stores import copying
from memory.stores.records import Store
from nordlicht.cli import shell
from nordlicht.cli.options import Json
from nordlicht.cli.terminal import Terminal
from travel.messages import BadInput, Refused, say

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht

app = typer.Typer()


@app.command("copy-to-cosmos")
def copy_to_cosmos(
    file: Annotated[
        Path | None, typer.Argument(help="The SQLite file. Default: the one in the data folder.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Only compare.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Also overwrite and delete what Cosmos DB holds.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Copy the SQLite store to Cosmos DB, then compare the two."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        async with _source(app, file) as source:
            found, written = await copying.compare(source, app.store), 0
            in_use = found.target_has_its_own and not (check or replace)
            if found.differences and not (check or in_use):
                written = await copying.copy(source, app.store)
                found = await copying.compare(source, app.store)
        _report(out, found, written)
        if in_use:
            raise Refused(
                say(
                    "Cosmos DB holds records of its own, so nothing was copied. Name an empty "
                    "database, or discard those records with --replace."
                )
            )
        if found.differences:
            raise Refused(
                say("The stores are not equal. Stop servers and workers, and copy again.")
            )

    shell.run(as_json, act)


@asynccontextmanager
async def _source(app: "Nordlicht", given: Path | None) -> AsyncIterator[Store]:
    from memory.stores.sqlite.store import SqliteStore
    from nordlicht.wiring import STORE_FILE, upgraded

    if not app.settings.cosmos.url:
        raise BadInput(
            say("There is nowhere to copy to. Set cosmos.url to the account's endpoint.")
        )
    path = given or app.settings.home / STORE_FILE
    nothing = BadInput(
        say("There are no records at {path}. Name the installation's SQLite file.", path=path)
    )
    if not path.is_file():
        raise nothing
    source = upgraded(SqliteStore(path, app.clock), app.clock)
    try:
        if not await source.partitions():  # with --replace, the wrong folder would empty the target
            raise nothing
        yield source
    finally:
        await source.close()


def _report(out: Terminal, found: copying.Comparison, written: int) -> None:
    if found.differences and not out.as_json:
        rows = ([str(cell) for cell in one.model_dump().values()] for one in found.differences)
        head = out.say("Partition Kind missing changed extra")
        out.table(rows, head.split())
    out.done(
        {"written": written, **found.model_dump()},
        out.say(
            "Records written: {written}. Equal in both stores: {equal}.",
            written=written,
            equal=found.equal,
        ),
    )
