"""A customer as a whole: policy, export, erasure."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.cli import shell
from nordlicht.cli.options import Json, Mandant, Person
from nordlicht.cli.terminal import Terminal
from nordlicht.typed.values import json_or_text, pairs
from travel.messages import BadInput, Refused, say

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht

app = typer.Typer()


@app.command()
def policy(
    mandant: Mandant,
    constraints: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME=VALUE]...", help="Such as data_location=EU; NAME= lifts one."
        ),
    ] = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Show or set the constraints that bind every hand-over for a customer."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        changes = {name: json_or_text(value) for name, value in pairs(constraints or []).items()}
        customer = await app.customer(mandant, create=bool(changes))
        policy, version = await customer.versioned_policy()
        stated = {k: v for k, v in (policy | changes).items() if v != ""}
        if changes:
            await customer.set_policy(stated, person, version=version)
        if customer.new:
            out.aside(out.say("Created the new customer {id}.", id=customer.id))
        listed = "\n".join(f"{name}={value}" for name, value in stated.items())
        out.done(stated, listed or out.say("No policy."))

    shell.run(as_json, act)


@app.command()
def export_customer(
    file: Annotated[Path, typer.Argument(help="The JSON file to write.")],
    mandant: Mandant,
    as_json: Json = False,
) -> None:
    """Write all that is stored about a customer as JSON."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        if file.suffix.lower() != ".json":  # or a slip could replace the store
            raise BadInput(say("Name a file that ends in .json."))
        data = await (await app.customer(mandant)).export()
        shell.save(file, json.dumps(data, ensure_ascii=False, indent=1).encode(), 0o600)
        out.done({"datei": str(file)}, out.say("Wrote {file}.", file=file))

    shell.run(as_json, act)


@app.command()
def erase(
    mandant: Mandant,
    yes: Annotated[bool, typer.Option("--yes", help="Erase; this cannot be undone.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only look for what is left.")] = False,
    as_json: Json = False,
) -> None:
    """Erase a customer, and then check."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        if yes == check:
            raise BadInput(say("Give either --yes, to erase for good, or --check."))
        report = await (app.erase if yes else app.check_erased)(mandant)
        if not as_json:
            rows = ((p, str(report.erased.get(p, 0)), str(n)) for p, n in report.places.items())
            out.table(rows, out.say("Place erased left").split())
        left, name = report.remaining, report.mandantId
        out.done(report, out.say("Records of {name} left: {left}.", name=name, left=left))
        if left:
            raise Refused(
                say("Data of {name} is still there. `nordlicht erase --yes` erases it.", name=name)
            )

    shell.run(as_json, act)
