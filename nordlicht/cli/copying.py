"""The command that moves an installation from SQLite to Cosmos DB."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.cli import shell
from nordlicht.cli.options import Json
from nordlicht.cli.terminal import Terminal

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht
    from nordlicht.application.store_copies import Copied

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
        from nordlicht.application.store_copies import NotEqual

        try:
            _report(out, await app.copy_to_cosmos(file, check=check, replace=replace))
        except NotEqual as refusal:
            _report(out, refusal.copied)
            raise

    shell.run(as_json, act)


def _report(out: Terminal, found: "Copied") -> None:
    if found.differences and not out.as_json:
        rows = ([str(cell) for cell in one.model_dump().values()] for one in found.differences)
        head = out.say("Partition Kind missing changed extra")
        out.table(rows, head.split())
    out.done(
        found,
        out.say(
            "Records written: {written}. Equal in both stores: {equal}.",
            written=found.written,
            equal=found.equal,
        ),
    )
