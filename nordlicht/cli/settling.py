"""A planner's word on musts, and on what became of the offer."""

from typing import Annotated, Literal

import typer

from nordlicht.cli.at_desk import at_desk
from nordlicht.cli.options import Json, Mandant, Per, Person, Run, Seen, Version
from nordlicht.typed.values import amount, number_or_name
from workflows.run.state import Versand

app = typer.Typer()

Must = Annotated[
    str, typer.Argument(help="Such as p3 or merkmal:sauna, or a word that only it has.")
]
Answer = Annotated[str | None, typer.Option(help="What the letter says about it.")]


@app.command()
def confirm(
    run: Run,
    must: Must,
    mandant: Mandant,
    preis: Annotated[
        str | None, typer.Option(help="Its cost in euros. A service needs it.")
    ] = None,
    je: Per = "gruppe",
    antwort: Answer = None,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Confirm a must or a wish that the data cannot."""
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.confirm(
            run,
            must,
            preis=amount(preis) if preis else None,
            je=je,
            antwort=antwort,
            revision=revision,
            version=version,
        ),
    )


@app.command()
def waive(
    run: Run,
    must: Must,
    mandant: Mandant,
    antwort: Answer = None,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Do without a must or a wish."""
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.waive(run, must, antwort=antwort, revision=revision, version=version),
    )


@app.command()
def mark(
    run: Run,
    outcome: Literal["sent", "accepted", "declined", "cancelled"],
    mandant: Mandant,
    variante: Annotated[str | None, typer.Option(help="The accepted one's name or number.")] = None,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Record what became of the standing offer."""
    versand = Versand[outcome.upper()]
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.mark(
            run,
            versand,
            variante=variante and number_or_name(variante),
            revision=revision,
            version=version,
        ),
    )
