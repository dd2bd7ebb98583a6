"""Brings the message catalogue in step with the code: `python -m scripts.messages`.

It adds each new message without a translation, and drops those that no code uses.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from travel.messages.catalogue import FILE

ROOT = Path(__file__).parents[1]
PACKAGES = ("nordlicht", "workflows", "agents", "travel")
_LITERALS = {"say": 1, "say_as": 2, "plural": 2}
"""How many of each function's first arguments name the message."""


class Message(NamedTuple):
    id: str | tuple[str, str]
    context: str | None = None


def used() -> set[Message]:
    folders = [ROOT / package for package in PACKAGES]
    return {
        _message(function, literals)
        for pattern, calls in (("*.py", _python_calls), ("*.html", _template_calls))
        for folder in folders
        for path in folder.rglob(pattern)
        for function, literals in calls(path.read_text("utf-8"))
        if len(literals) == _LITERALS[function]
    }


def stored() -> Catalog:
    with FILE.open("rb") as file:
        return read_po(file)


def updated(old: Catalog) -> Catalog:
    new = Catalog("de", header_comment="# The German for all that Nordlicht says.", fuzzy=False)
    for message in sorted(used(), key=_order):
        known = old.get(message.id, message.context)
        blank = "" if isinstance(message.id, str) else ("", "")
        entry = new.add(message.id, known.string if known else blank, context=message.context)
        entry.flags.clear()
    return new


def write(catalog: Catalog) -> None:
    """Without dates and line numbers, so that the file changes only when a message does."""
    partial = FILE.with_suffix(".part")
    with partial.open("wb") as file:
        file.write(_HEADER.encode())
        write_po(file, catalog, width=100, omit_header=True)
    partial.replace(FILE)


def _python_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args) if name in _LITERALS:
                first = args[: _LITERALS[name]]
                yield name, [str(arg.value) for arg in first if isinstance(arg, ast.Constant)]


def _template_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _LITERALS:
            first = call.args[: _LITERALS[call.node.name]]
            yield call.node.name, [arg.value for arg in first if isinstance(arg, nodes.Const)]


def _message(function: str, literals: list[str]) -> Message:
    if function == "say_as":
        return Message(literals[1], literals[0])
    return Message((literals[0], literals[1]) if function == "plural" else literals[0])


def _order(message: Message) -> tuple[str, str, str]:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return english.casefold(), english, message.context or ""


_HEADER = """msgid ""
msgstr ""
"Language: de\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""

if __name__ == "__main__":
    write(catalog := updated(stored()))
    for entry in catalog:
        if entry.id and not all(
            [entry.string] if isinstance(entry.id, str) else entry.string or ()
        ):
            print(f"Translate in {FILE.name}: {entry.id}")
