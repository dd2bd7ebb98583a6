"""The text says nothing but what the draft holds."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.checks.wording.claims import internals, reservations
from travel.checks.wording.figures import foreign_figures
from travel.checks.wording.names import foreign_names
from travel.checks.wording.passages import BLANK, passages
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl, Befund
from travel.model.values import Rolle

_MOST_LISTED = 8


def statements(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    parts = passages(auftrag, auswahl, text)
    yield from _facts(parts.texter, "texter", auftrag, auswahl)
    yield from _facts(parts.planner, "planer", auftrag, auswahl)
    yield from _claims(parts.texter, "texter", auftrag, auswahl)
    yield from _claims(parts.planner, "planer", auftrag, auswahl)
    yield from _claims(parts.labels, "planer", auftrag, auswahl)
    yield from _claims(parts.notes, "kalkulation", auftrag, auswahl)


def _facts(words: str, author: Rolle, auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    if not words:
        return
    for name, message, found in (
        ("text_zahl", _figures, foreign_figures(words, auftrag, auswahl)),
        ("text_name", _names, foreign_names(words, auswahl)),
    ):
        if found:
            # A planner knows things that the draft does not, such as a key deposit.
            report = Rule.informs if author == "planer" else Rule.blocks
            yield report(Rule(name, author), message(_listed(found)))


def _claims(words: str, author: Rolle, auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    for name, message, found in (
        ("text_reservierung", _reserved, reservations(words)),
        ("text_intern", _internal, internals(words, auswahl, auftrag.sprache)),
    ):
        kennung = f"{name}:{found[0][:80]}" if found and author == "planer" else None
        if found and not auftrag.vorgaben.has_settled(kennung):
            yield Rule(name, author, kennung=kennung).blocks(message(_listed(found)))


def _figures(found: str) -> Text:
    return say("The text states figures that the draft does not hold: {found}.", found=found)


def _names(found: str) -> Text:
    return say(
        "The text states names or services that the draft does not hold: {found}.", found=found
    )


def _reserved(found: str) -> Text:
    return say(
        "No supplier has confirmed, yet the text claims a reservation: {found}.", found=found
    )


def _internal(found: str) -> Text:
    return say("The text gives away cost, margin or tax: {found}.", found=found)


def _listed(found: list[str]) -> str:
    return "; ".join(item.replace(BLANK, "…")[:120] for item in found[:_MOST_LISTED])
