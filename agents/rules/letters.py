"""The letter and the days, by an author who is not trusted with facts: a model or a partner."""

import re

from travel.checks.wording.statements import statements
from travel.messages import BadInput, say
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl
from travel.model.values import Value
from travel.prose import fill, itinerary, placeholders, write
from travel.prose.letter import closing
from travel.prose.prices import in_the_letter
from travel.prose.templates import DayFacts, day_placeholders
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
_OF_A_DAY = {
    "ort": "the town where the group stays",
    "ausflug": "where the day's excursion leads",
    "programm": "the day's visits",
    "unterkunft": "the house that the group moves into",
}
LONGEST_LETTER = 3000
LONGEST_DAY = 500
MOST_DAYS = 21
"""Those of a longer trip would not fit into one answer."""
_NO_PROSE = re.compile(r"://|@|[<>]|\w\.[a-z]{2,}\b|[\x00-\x09\x0b-\x1f\x7f\u202a-\u202e]")
_LOOSE_COUNT = re.compile(
    r"\{\s*naechte\s*\}(?!\s*(?:nächt|nacht|übernachtung|night))"
    r"|\{\s*personen\s*\}(?!\s*(?:person|teilnehm|reisend|gäste|people|travel|guest|particip))",
    re.IGNORECASE,
)


class Letter(Value):
    opening: str
    closing: str
    days: tuple[str, ...] = ()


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
        "days": [
            {"kind": kind, "placeholders": {f"{{{name}}}": _OF_A_DAY[name] for name in facts}}
            for kind, facts in _days(auftrag, auswahl)
        ],
    }


def with_letter(auftrag: Auftrag, auswahl: Auswahl, letter: Letter) -> Angebotstext:
    """The planner's own wording wins. Raises `BadInput` for a letter that may not go out."""
    _require_form(letter)
    trip, vorgaben, facts = Trip(auftrag, auswahl), auftrag.vorgaben, _facts(auftrag, auswahl)
    standard = auftrag.veranstalter.texts(auftrag.sprache).einleitung
    opening = paragraphs(standard, fill(letter.opening.strip(), facts), in_the_letter(trip))
    usual = write(auftrag, auswahl)
    text = usual.model_copy(
        update={
            "einleitung": usual.einleitung if vorgaben.einleitung else opening,
            "schluss": closing(trip, fill(letter.closing.strip(), facts)),
            "tage": itinerary.days(trip, _stories(letter, _days(auftrag, auswahl))),
        }
    )
    for befund in statements(auftrag, auswahl, text):
        if befund.blockiert and befund not in statements(auftrag, auswahl, usual):
            raise BadInput(befund.text)
    return text


def _facts(auftrag: Auftrag, auswahl: Auswahl) -> dict[str, str]:
    return {k: v for k, v in placeholders(auftrag, auswahl).items() if k in _MEANINGS}


def _days(auftrag: Auftrag, auswahl: Auswahl) -> list[DayFacts]:
    has_days = auftrag.naechte < MOST_DAYS and not auftrag.vorgaben.kurz
    return day_placeholders(auftrag, auswahl) if has_days else []


def _stories(letter: Letter, days: list[DayFacts]) -> list[str]:
    """A day's text can name only that day's facts."""
    if not (letter.days and days):
        return []
    if len(letter.days) != len(days):
        raise BadInput(say("Give one text for each of the {n} days, or none.", n=len(days)))
    for story in letter.days:
        _require_prose(story, LONGEST_DAY)
    return [fill(story.strip(), day.facts) for story, day in zip(letter.days, days, strict=True)]


def _require_prose(words: str, longest: int) -> None:
    if len(words) > longest or _NO_PROSE.search(words):
        raise BadInput(
            say(
                "Write at most {longest_letter} characters of plain text, with no link or address.",
                longest_letter=longest,
            )
        )


def _require_form(letter: Letter) -> None:
    whole = f"{letter.opening}\n{letter.closing}"
    _require_prose(whole, LONGEST_LETTER)
    if _LOOSE_COUNT.search(whole):
        raise BadInput(
            say(
                "Follow {{naechte}} with Nächte or nights, and {{personen}} with Personen or "
                "people."
            )
        )
    if "{ziel}" not in letter.opening or not letter.closing.strip():
        raise BadInput(say("The opening must hold {{ziel}}, and the closing may not be empty."))
