"""A covering letter by an author who is not trusted with facts: a model or a partner."""

import re

from travel.checks.wording.statements import statements
from travel.messages import BadInput, say
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl
from travel.model.values import Value
from travel.prose import fill, placeholders, write
from travel.prose.letter import closing
from travel.prose.prices import in_the_letter
from travel.prose.trip import Trip
from travel.prose.voice import paragraphs

# No amount is among them: beside the wrong words, even the right figure is a wrong price.
_MEANINGS = {
    "veranstalter": "the tour operator",
    "start": "where the group sets out",
    "ziel": "the destination",
    "anreise": "the first day",
    "abreise": "the last day",
    "personen": "a bare number; follow it with Personen or people",
    "naechte": "a bare number; follow it with Nächte or nights",
    "verkehrsmittel": "the means of transport, a noun",
    "unterkunft": "the name of the house",
    "verpflegung": "the board, a noun",
    "programm": "the visits that are included",
}
LONGEST_LETTER = 3000
_NO_PROSE = re.compile(r"://|@|[<>]|\w\.[a-z]{2,}\b|[\x00-\x09\x0b-\x1f\x7f\u202a-\u202e]")
_LOOSE_COUNT = re.compile(
    r"\{\s*naechte\s*\}(?!\s*(?:nächt|nacht|übernachtung|night))"
    r"|\{\s*personen\s*\}(?!\s*(?:person|teilnehm|reisend|gäste|people|travel|guest|particip))",
    re.IGNORECASE,
)


class Letter(Value):
    opening: str
    closing: str


def needs_no_author(auftrag: Auftrag) -> bool:
    return bool(auftrag.vorgaben.einleitung and auftrag.vorgaben.schluss)


def commission(auftrag: Auftrag, auswahl: Auswahl) -> dict[str, object]:
    """All that the author learns. None of it is a customer's or a supplier's own text."""
    return {
        "language": "German" if auftrag.sprache == "de" else "English",
        "address": "informal" if auftrag.vorgaben.anrede == "du" else "formal",
        "short": auftrag.vorgaben.kurz,
        "group": auftrag.anfrage.gruppenart,
        "placeholders": {f"{{{name}}}": _MEANINGS[name] for name in _facts(auftrag, auswahl)},
    }


def with_letter(auftrag: Auftrag, auswahl: Auswahl, letter: Letter) -> Angebotstext:
    """The planner's own wording wins. Raises `BadInput` for a letter that may not go out."""
    _require_form(letter)
    trip, vorgaben, facts = Trip(auftrag, auswahl), auftrag.vorgaben, _facts(auftrag, auswahl)
    opening = paragraphs(fill(letter.opening.strip(), facts), in_the_letter(trip))
    usual = write(auftrag, auswahl)
    text = usual.model_copy(
        update={
            "einleitung": vorgaben.einleitung or opening,
            "schluss": closing(trip, fill(letter.closing.strip(), facts)),
        }
    )
    for befund in statements(auftrag, auswahl, text):
        if befund.blockiert and befund not in statements(auftrag, auswahl, usual):
            raise BadInput(befund.text)
    return text


def _facts(auftrag: Auftrag, auswahl: Auswahl) -> dict[str, str]:
    return {k: v for k, v in placeholders(auftrag, auswahl).items() if k in _MEANINGS}


def _require_form(letter: Letter) -> None:
    whole = f"{letter.opening}\n{letter.closing}"
    if len(whole) > LONGEST_LETTER or _NO_PROSE.search(whole):
        raise BadInput(
            say(
                "Write at most {longest_letter} characters of plain text, with no link or address.",
                longest_letter=LONGEST_LETTER,
            )
        )
    if _LOOSE_COUNT.search(whole):
        raise BadInput(
            say(
                "Follow {{naechte}} with Nächte or nights, and {{personen}} with Personen or "
                "people."
            )
        )
    if "{ziel}" not in letter.opening or not letter.closing.strip():
        raise BadInput(say("The opening must hold {{ziel}}, and the closing may not be empty."))
