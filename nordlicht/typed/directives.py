"""A planner's directives as they are typed: `aufschlag=12,5`, `kurz=ja`, `abfahrt_ab=7.30`."""

from collections.abc import Callable, Iterable

from nordlicht.typed.values import amount, clock_time, count, pairs
from travel.catalog.sheets.words import yes_or_no
from travel.messages import BadInput, say
from travel.model.declaration import Parser
from travel.model.directives import DIRECTIVES


def directives(given: Iterable[str]) -> dict[str, object]:
    """No value resets a directive. A list takes an item for each time that it is named."""
    typed: dict[str, str] = {}
    for name, text in (pair for one in given for pair in pairs([one]).items()):
        if name in typed and not (name in DIRECTIVES and DIRECTIVES[name].parser is Parser.LIST):
            raise BadInput(say("{name!r} is given twice. Give one value.", name=name[:80]))
        typed[name] = f"{typed[name]}\n{text}" if name in typed else text
    return {name: directive(name, text) for name, text in typed.items()}


def directive(name: str, text: str) -> object:
    """A list has an item on each line. An unknown name is left for the command to refuse."""
    if not text or name not in DIRECTIVES:
        return text or None
    if (parser := DIRECTIVES[name].parser) is None:
        raise BadInput(say("{name} has a command of its own. See `nordlicht --help`.", name=name))
    return _PARSERS[parser](text)


def _items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


_PARSERS: dict[Parser, Callable[[str], object]] = {
    Parser.NAME: str,
    Parser.PROSE: str,
    Parser.LIST: _items,
    Parser.CHOICE: str.lower,
    Parser.YES_OR_NO: yes_or_no,
    Parser.COUNT: count,
    Parser.AMOUNT: amount,
    Parser.CLOCK: clock_time,
}
