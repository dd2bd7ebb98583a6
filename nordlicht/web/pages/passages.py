"""Cuts a customer's text at the passages that values were read from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from travel.mail.document import Dokument, Sendung
from travel.model.request import Beleg


@dataclass(frozen=True)
class Piece:
    text: str
    fields: tuple[str, ...]
    """Those that were read from it. Passages overlap: "3. bis 5. Mai" gives two dates."""


@dataclass(frozen=True)
class Marked:
    dokument: Dokument
    pieces: tuple[Piece, ...]


def marked(deliveries: Iterable[Sendung], belege: Iterable[Beleg]) -> list[Marked]:
    by_document = defaultdict(list)
    for beleg in belege:
        by_document[beleg.dokument].append(beleg)
    documents = (dokument for sendung in deliveries for dokument in sendung.dokumente)
    return [Marked(d, tuple(_pieces(d.text, by_document[n]))) for n, d in enumerate(documents)]


def _pieces(text: str, belege: Sequence[Beleg]) -> Iterator[Piece]:
    changes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for beleg in belege:
        changes[beleg.von][beleg.feld] += 1
        changes[beleg.bis][beleg.feld] -= 1
    active: Counter[str] = Counter()
    for start, end in pairwise(sorted({0, len(text), *changes})):
        active += changes[start]
        yield Piece(text[start:end], tuple(active))
