"""Looks a sentence up, and fills in its values. A value is never read as a pattern."""

from collections.abc import Iterable, Mapping

from travel.messages.catalogue import german
from travel.messages.spelling import Spoken, in_each, spelled
from travel.messages.text import Text


def say(message: str, /, **values: Spoken) -> Text:
    """`message` is a literal, so that it can be found for the catalogue."""
    return _filled(german().gettext(message), message, values)


def say_as(context: str, message: str, /, **values: Spoken) -> Text:
    """For English words that have another translation elsewhere."""
    return _filled(german().pgettext(context, message), message, values)


def plural(one: str, many: str, n: int, /, **values: Spoken) -> Text:
    """`{n}` is the count."""
    return _filled(german().ngettext(one, many, n), one if n == 1 else many, {**values, "n": n})


def joined(parts: Iterable[Spoken], between: str = ", ") -> Text:
    texts = [spelled(part) for part in parts]
    return in_each(lambda sprache: between.join(text(sprache) for text in texts))


def series(parts: Iterable[Spoken]) -> Text:
    """As in "a, b and c"."""
    *first, last = parts
    return say("{a} and {b}", a=joined(first), b=last) if first else spelled(last)


def _filled(de: str, en: str, values: Mapping[str, Spoken]) -> Text:
    texts = {name: spelled(value) for name, value in values.items()}
    return Text(
        de=de.format_map({name: text.de for name, text in texts.items()}),
        en=en.format_map({name: text.en for name, text in texts.items()}),
    )
