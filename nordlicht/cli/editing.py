"""Direct changes of a run. Each makes a new revision, but for `discard` and `copy`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.cli.at_desk import at_desk
from nordlicht.cli.options import (
    DAY_FORMATS,
    Json,
    Mandant,
    Per,
    Person,
    Run,
    Seen,
    Variant,
    Version,
)
from nordlicht.typed.directives import directives
from nordlicht.typed.values import amount, pairs
from travel.model.declaration import Parser, Part
from travel.model.directives import DIRECTIVES, Zusatzposten

if TYPE_CHECKING:
    from nordlicht.application.desk import Desk
    from workflows.queries.run_view import RunView

app = typer.Typer()

Pairs = Annotated[list[str], typer.Argument(metavar="NAME=VALUE...")]


@app.command("set")
def set_fields(
    run: Run,
    fields: Pairs,
    mandant: Mandant,
    assume: Annotated[
        bool, typer.Option("--assume", help="The offer names it as assumed.")
    ] = False,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Set fields of the request, such as personen=38."""
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.set_fields(
            run, pairs(fields), assumed=assume, revision=revision, version=version
        ),
    )


def _directives_by_part() -> str:
    parts: dict[Part, list[str]] = {}
    for name, directive in DIRECTIVES.items():
        if directive.parser:
            parts.setdefault(directive.part, []).append(
                name + "*" * (directive.parser is Parser.LIST)
            )
    return "\n\n".join(f"{part.name.title()}: {', '.join(names)}." for part, names in parts.items())


@app.command(epilog=_directives_by_part())
def edit(
    run: Run,
    given: Pairs,
    mandant: Mandant,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Change price, suppliers or text, such as aufschlag=12 freiplaetze=2 einleitung="…".

    A list (*) is named once for each item. NAME= without a value takes a directive back.
    """
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.direct(run, directives(given), revision=revision, version=version),
    )


@app.command()
def add_line(
    run: Run,
    text: str,
    mandant: Mandant,
    preis: Annotated[str, typer.Option(help="The cost in euros, before markup. May be negative.")],
    je: Per = "gruppe",
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Add a line to the costing."""

    async def act(desk: "Desk") -> "RunView":
        line = Zusatzposten(text=text, preis=amount(preis), je=je)
        return await desk.add_line(run, line, revision=revision, version=version)

    at_desk(mandant, person, as_json, act)


@app.command()
def remove_line(
    run: Run,
    line: Annotated[str, typer.Argument(help="Its id, which `show --costing` gives.")],
    mandant: Mandant,
    variante: Variant = None,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Remove a line from the costing; one of the stay goes for every night."""
    at_desk(
        mandant,
        person,
        as_json,
        lambda d: d.remove_line(run, line, variante=variante, revision=revision, version=version),
    )


@app.command()
def pick(
    run: Run,
    number: int,
    mandant: Mandant,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Take an alternative, or a way out of no offer."""
    at_desk(
        mandant, person, as_json, lambda d: d.pick(run, number, revision=revision, version=version)
    )


@app.command()
def replan(
    run: Run,
    mandant: Mandant,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Plan again with today's rates and preferences."""
    at_desk(mandant, person, as_json, lambda d: d.replan(run, revision=revision, version=version))


@app.command()
def discard(
    run: Run,
    mandant: Mandant,
    revision: Seen = None,
    version: Version = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Drop the revision in work, and return to the one before."""
    at_desk(mandant, person, as_json, lambda d: d.discard(run, revision=revision, version=version))


@app.command()
def copy(
    run: Run,
    mandant: Mandant,
    anreise: Annotated[
        datetime | None,
        typer.Option(
            formats=DAY_FORMATS, metavar="DATE", help="Default: the same weekday a year later."
        ),
    ] = None,
    person: Person = "",
    as_json: Json = False,
) -> None:
    """Make a new run of the same trip on other dates, as for next year."""
    at_desk(
        mandant, person, as_json, lambda d: d.copy(run, anreise=anreise.date() if anreise else None)
    )
