"""The parts of an offer's text that a planner's own words replace, to start editing from."""

from travel.model.draft import Entwurf, Reisetag
from travel.prose import letter, wishes
from travel.prose.trip import Trip
from travel.prose.voice import paragraphs


def editable_letter(entwurf: Entwurf) -> dict[str, str]:
    """By directive. The answers to the customer's points stay, and so are no part of it."""
    auftrag, text = entwurf.auftrag, entwurf.text
    trip, opening = Trip(auftrag, entwurf), text.einleitung
    for name, words in letter.facts(trip).items():
        opening = opening.replace(words, f"{{{name}}}")
    kept = paragraphs(*wishes.answers(trip), *auftrag.vorgaben.zusatzsaetze)
    return {"einleitung": opening, "schluss": text.schluss.removeprefix(kept).strip()}


def story_of(tag: Reisetag) -> str:
    """What stands above the day's priced lines."""
    return tag.text.rpartition("\n\n")[0]
