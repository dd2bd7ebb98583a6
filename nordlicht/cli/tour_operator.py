"""The operator's set-up."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.cli import shell
from nordlicht.cli.options import Json, Person
from nordlicht.cli.records import typed_fields
from nordlicht.cli.terminal import Terminal
from nordlicht.typed.nested import flat, operator_fields
from travel.messages import BadInput, say
from travel.model.tour_operator import FILES, Datei

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht

app = typer.Typer()


@app.command()
def operator(
    fields: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME=VALUE]...",
            help="Such as telefon=… or texte.de.schluss=…. logo, formblatt and agb take a file.",
        ),
    ] = None,
    reset: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Let it follow the settings again.")
    ] = None,
    preview: Annotated[Path | None, typer.Option(help="Write a sample offer as a PDF.")] = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Show or change the operator's letterhead, terms, standard texts and files."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        if preview and preview.suffix.lower() != ".pdf":
            raise BadInput(say("Name a file that ends in .pdf."))
        typed, now = typed_fields(fields), await app.operator.show()
        files: dict[Datei, bytes | None] = {name: None for name in FILES if name in (reset or ())}
        for name in FILES:
            if (path := typed.pop(name, None)) is not None:
                files[name] = shell.contents(Path(path)) if path else None
        given_back = dict.fromkeys(name for name in reset or () if name not in FILES)
        changes = given_back | operator_fields(now.veranstalter, typed)
        if changes or files:
            now = await app.operator.change(changes, person, files=files, version=now.version)
        if preview:
            shell.save(preview, await app.operator.preview(out.sprache))
        if as_json:
            out.json(now)
        else:
            out.table([*flat(now.veranstalter).items(), *((name, "✓") for name in now.dateien)])

    shell.run(as_json, act)
