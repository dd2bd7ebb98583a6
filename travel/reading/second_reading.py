"""Weighs passages that another reader pointed at against the rules' reading.

Such a passage can raise a question, or settle one for a required field that the rules did not
find. It cannot change a value, so it cannot change an offer that the rules would have made.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal, cast

from travel.mail.document import Dokument
from travel.model.request import Beleg, Lesung
from travel.reading.candidate import Wert
from travel.reading.fields import read_passage
from travel.reading.notes import POINTS, Notes
from travel.reading.questions import REQUIRED, ambiguous, spelled
from travel.reading.thread import body_and_signature, messages

_PREPOSITIONS = ("ab", "aus", "from", "in", "nach", "to", "von")


@dataclass(frozen=True)
class Difference:
    outcome: Literal["filled", "disputed", "not_adopted"]
    beleg: Beleg
    wert: str


def without_signatures(dokument: Dokument) -> Dokument:
    """Their towns and numbers are noise. Blanks take their place, so that positions hold."""
    letters = list(dokument.text)
    for part in messages(dokument.text):
        for line in body_and_signature(part.lines)[1]:
            letters[line.at : line.at + len(line.text)] = " " * len(line.text)
    return dokument.model_copy(update={"text": "".join(letters)})


def weigh_passages(
    rules: Lesung, belege: Iterable[Beleg], received: date
) -> tuple[Lesung, list[Difference]]:
    notes = Notes(rules)
    differences = [one for beleg in belege if (one := _weigh(beleg, rules, notes, received))]
    changed = notes.anfrage != rules.anfrage
    return notes.lesung(received) if changed else rules, differences


def _weigh(beleg: Beleg, rules: Lesung, notes: Notes, received: date) -> Difference | None:
    feld, name, words = beleg.feld, POINTS.get(beleg.feld, beleg.feld), beleg.wortlaut.split()
    bare = words[1:] if feld in POINTS and words[0].lower() in _PREPOSITIONS else words
    computed = read_passage(feld, " ".join(bare), received) or {}
    wert, known = cast(Wert, computed.get(name)), getattr(rules.anfrage, name)
    if wert is None or wert == known:
        return None
    if known is None and _says_something_else(beleg, wert, rules, notes):
        return None
    if feld not in REQUIRED:
        return Difference("not_adopted", beleg, spelled(wert))
    if known is None:
        notes.state(feld, wert, beleg)
        return Difference("filled", beleg, spelled(wert))
    notes.ask(ambiguous(feld, [known, wert]))
    return Difference("disputed", beleg, spelled(wert))


def _says_something_else(beleg: Beleg, wert: Wert, rules: Lesung, notes: Notes) -> bool:
    """Asked for what a mail lacks, a model likes to point at another field's words."""
    now = notes.anfrage
    return wert in (now.anreise, now.abreise, now.start_punkt, now.ziel_punkt) or any(
        other.dokument == beleg.dokument and other.von < beleg.bis and beleg.von < other.bis
        for other in rules.anfrage.belege
    )
