"""`nordlicht trip …`: a command for each edit of a trip, made from the edit's own fields."""

from collections.abc import Callable
from typing import Annotated

import typer

from nordlicht.cli.at_desk import at_desk
from nordlicht.cli.options import Json, Mandant, Person, Run, Seen, Version
from nordlicht.typed.edits import EDITS, LISTS, edit, fields_of
from nordlicht.typed.values import pairs
from travel.messages import BadInput, say

app = typer.Typer(
    help="Edit a run's trip: items, stops, party, variants and quotes.", no_args_is_help=True
)

Words = Annotated[list[str], typer.Argument(metavar="[WHAT] NAME=VALUE...")]


def _subject(name: str) -> str | None:
    """The field that may be given without its name."""
    fields = fields_of(EDITS[name])
    required = [field for field, info in fields.items() if info.is_required() and field != "art"]
    return required[0] if required else None


def _texts(name: str, words: list[str]) -> dict[str, str]:
    if "=" not in words[0] and (subject := _subject(name)):
        words = [f"{subject}={words[0]}", *words[1:]]
    texts: dict[str, str] = {}
    for field, text in (pair for word in words for pair in pairs([word]).items()):
        if field in texts and field not in LISTS:
            raise BadInput(say("{name!r} is given twice. Give one value.", name=field[:80]))
        texts[field] = f"{texts[field]}\n{text}" if field in texts else text
    return texts


def _command(name: str) -> Callable[..., None]:
    def command(
        run: Run,
        words: Words,
        mandant: Mandant,
        revision: Seen = None,
        version: Version = None,
        person: Person = "",
        as_json: Json = False,
    ) -> None:
        at_desk(
            mandant,
            person,
            as_json,
            lambda desk: desk.edit_trip(
                run, edit(name, _texts(name, words)), revision=revision, version=version
            ),
        )

    return command


def _help(name: str) -> str:
    what = f"WHAT is its {subject}. " if (subject := _subject(name)) else ""
    fields = ", ".join(fields_of(EDITS[name]))
    return f"{EDITS[name].__doc__}\n\n{what}Fields: {fields}. NAME= without a value clears one."


for _name in EDITS:
    app.command(_name, help=_help(_name))(_command(_name))
