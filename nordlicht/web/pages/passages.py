"""Cuts a customer's text at its passages, and tells what became of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from travel.mail.document import Dokument, Sendung
from travel.model.points import Punkt
from travel.model.request import Beleg
from travel.reading.accounting import passed_over
from workflows.queries.run_view import RunView

DOUBT = "zweifel"
LONGEST_POINT = 500
_AROUND = 70


@dataclass(frozen=True)
class Piece:
    text: str
    fields: tuple[str, ...]
    """The fields that were read from it, and the ids of its points. Passages overlap."""
    points: tuple[Punkt, ...]
    ending: tuple[Punkt, ...]
    """The points whose passage ends with it."""


@dataclass(frozen=True)
class Marked:
    dokument: Dokument
    pieces: tuple[Piece, ...]
    passed_over: tuple[str, ...]


def marked(deliveries: Sequence[Sendung], run: RunView) -> list[Marked]:
    used, found = list(_used(run)), list[Marked]()
    points = {point.id: point for point in run.punkte}
    by_hand = {point.wortlaut: point.id for point in run.punkte if not point.stellen}
    documents = ((d, n > 0) for n, sendung in enumerate(deliveries) for d in sendung.dokumente)
    for number, (dokument, is_reply) in enumerate(documents):
        own, left = [one for one in used if one.dokument == number], []
        # A planner's change is applied whole or not at all.
        is_a_change = is_reply and dokument.quelle == "reiseplanerin"
        for one in () if is_a_change else passed_over(dokument, number, used, is_reply=is_reply):
            words = one.wortlaut[:LONGEST_POINT].strip()
            if words in by_hand:
                own.append(one.model_copy(update={"feld": by_hand[words]}))
            else:
                left.append(words)
        pieces = tuple(pieces_of(dokument.text, own, points))
        found.append(Marked(dokument, pieces, tuple(dict.fromkeys(left))))
    return found


def around(deliveries: Sequence[Sendung], stelle: Beleg) -> tuple[str, str]:
    """The words before and after a passage, within its paragraph."""
    text = [one for sendung in deliveries for one in sendung.dokumente][stelle.dokument].text
    before = text[: stelle.von].rpartition("\n\n")[2]
    after = text[stelle.bis :].partition("\n\n")[0]
    if len(before) > _AROUND:
        before = "… " + before[-_AROUND:].partition(" ")[2]
    if len(after) > _AROUND:
        after = after[:_AROUND].rpartition(" ")[0] + " …"
    return before, after


def _used(run: RunView) -> Iterator[Beleg]:
    """What asked for a point that is gone since, such as a removed item, is passed over again."""
    for point in run.punkte:
        yield from (one.model_copy(update={"feld": point.id}) for one in point.stellen)
    for frage in run.fragen:
        yield from (one.model_copy(update={"feld": DOUBT}) for one in frage.stellen)
    yield from (one for one in run.anfrage.belege if ":" not in one.feld)
    further = run.anfrage.nebenbelege
    yield from (one for one in further if ":" not in one.feld and one.feld != "programm")


def pieces_of(text: str, belege: Sequence[Beleg], points: dict[str, Punkt]) -> Iterator[Piece]:
    changes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for beleg in belege:
        changes[beleg.von][beleg.feld] += 1
        changes[beleg.bis][beleg.feld] -= 1
    active: Counter[str] = Counter()
    for start, end in pairwise(sorted({0, len(text), *changes})):
        active += changes[start]
        own = tuple(points[name] for name in active if name in points)
        ending = tuple(one for one in own if active[one.id] + changes[end][one.id] <= 0)
        yield Piece(text[start:end], tuple(active), own, ending)
