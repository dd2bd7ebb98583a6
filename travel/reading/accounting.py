"""Which sentences of a run's mails gave neither a value nor a point."""

from collections.abc import Iterable, Iterator, Sequence

from travel.language.clauses import sentences
from travel.mail.document import Dokument
from travel.model.request import Beleg
from travel.reading.attachments import is_a_list, readable
from travel.reading.source import passages


def passed_over(
    dokument: Dokument, number: int, used: Iterable[Beleg], *, is_reply: bool
) -> Iterator[Beleg]:
    """Headers, a list of names and what a reply quotes are no sentences of it."""
    spans = [(one.von, one.bis) for one in used if one.dokument == number]
    is_attached = dokument.quelle == "anhang" or is_a_list(dokument)
    source = readable(dokument) if is_attached else dokument
    for passage in passages(source, is_reply and not is_attached):
        prose = passage.prose
        for start, end in sentences(prose.text):
            von, bis = prose.in_document(start, end)
            if start >= prose.subject_end and not _is_touched(von, bis, spans):
                words = " ".join(prose.text[start:end].split())
                yield Beleg(
                    feld="", dokument=number, von=von, bis=bis, wortlaut=words, quelle=source.quelle
                )


def _is_touched(von: int, bis: int, spans: Sequence[tuple[int, int]]) -> bool:
    return any(first < bis and von < last for first, last in spans)
