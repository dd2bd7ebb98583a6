"""The command line. docs/reference/commands.md describes it."""

import gc

import typer

from nordlicht.cli import (
    catalog,
    copying,
    customers,
    doctor,
    editing,
    memory,
    quotes,
    router,
    runs,
    serve,
    settling,
    trip,
    users,
    worker,
)

app = typer.Typer(
    help="Turns a group's request into a checked, priced offer that a person approves.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (
    runs,
    editing,
    quotes,
    settling,
    customers,
    router,
    serve,
    worker,
    copying,
    doctor,
):
    app.add_typer(commands.app)
app.add_typer(trip.app, name="trip")
app.add_typer(memory.app, name="memory")
app.add_typer(catalog.app, name="catalog")
app.add_typer(users.app, name="users")


def collect_rarely() -> None:
    """By default, runs at once spend a sixth of their time on searches for garbage in cycles."""
    gc.set_threshold(50_000)


def main() -> None:
    collect_rarely()
    app(prog_name="nordlicht")
