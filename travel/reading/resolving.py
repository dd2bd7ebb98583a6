"""The one step that decides between the candidates of a message."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from travel.model.request import Anfrage, Frage
from travel.reading import questions
from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message
from travel.reading.stance import corrects

_LISTS = ("anforderungen", "weitere_ziele", "grenzen")


def resolve(message: Message, found: Iterable[Candidate]) -> Iterator[Candidate]:
    """At most one candidate a field, in the order of the fields; but every entry of a list."""
    by_field: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in sorted(found, key=lambda one: one.span):
        by_field[candidate.feld].append(candidate)
    for feld in Anfrage.model_fields:
        if feld in _LISTS:
            yield from by_field[feld]
        elif rivals := _strongest(message, by_field[feld]):
            yield _one_of(rivals)


def _strongest(message: Message, rivals: list[Candidate]) -> list[Candidate]:
    """The body beats the subject, a correction what precedes it, and else the greater weight."""

    def weight(one: Candidate) -> float:
        if not message.is_subject(one.span):
            return one.weight
        is_old = message.has_reply_subject
        return min(one.weight, Weight.GUESS if is_old else Weight.IMPLIED) - 0.5

    rivals = [
        one for one in rivals if weight(one) > Weight.GUESS or not getattr(message.known, one.feld)
    ]
    for at in range(len(rivals) - 1, 0, -1):
        if weight(rivals[at]) > Weight.GUESS and corrects(message, rivals[at].span):
            clause = message.clause(rivals[at].span)
            rivals = [one for one in rivals if one.span.von >= clause.von]
            break
    most = max(map(weight, rivals), default=0)
    return [one for one in rivals if weight(one) == most]


def _one_of(rivals: list[Candidate]) -> Candidate:
    """Rivals that differ in a required field raise a question. Otherwise the first one holds."""
    first = rivals[0]
    werte = list(dict.fromkeys(one.wert for one in rivals if not isinstance(one.wert, Frage)))
    if doubt := next((one for one in rivals if isinstance(one.wert, Frage)), None):
        return doubt
    if len(werte) > 1 and first.feld in questions.REQUIRED:
        return replace(first, wert=questions.ambiguous(first.feld, werte))
    return first
