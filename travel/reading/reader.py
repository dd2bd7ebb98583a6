"""Reads a delivery: the mail, then the fields of a structured request, then the attachments."""

from datetime import date

from travel.mail.document import Sendung
from travel.marking import Kind, Reader, default_reader
from travel.model.request import Anfrage, Lesung
from travel.reading.attachments import is_a_list, readable, with_attachment
from travel.reading.fields import stated_fields
from travel.reading.notes import Notes
from travel.reading.questions import with_history
from travel.reading.sender import language_of, with_address, with_sender
from travel.reading.source import Source, passages


def read(sendung: Sendung, received: date, reader: Reader | None = None) -> Lesung:
    """A date without a year is its next occurrence from `received` on."""
    sources = _sources(sendung, received, 0, reader)
    empty = Lesung(anfrage=Anfrage(sprache=language_of(sendung)))
    return with_sender(_delivery(empty, sendung, sources, received, 0), sendung, sources)


def amend(
    lesung: Lesung,
    sendung: Sendung,
    received: date,
    first_document: int,
    reader: Reader | None = None,
) -> Lesung:
    """An answer or a change on top of a reading. If it changes nothing, the reading is equal."""
    sources = _sources(sendung, received, first_document, reader)
    after = _delivery(lesung, sendung, sources, received, first_document)
    cited = {feld: getattr(lesung.anfrage, feld) for feld in ("belege", "nebenbelege")}
    if after.anfrage.model_copy(update=cited) == lesung.anfrage and after.fragen == lesung.fragen:
        return lesung
    return with_address(with_history(lesung, after), sendung)


def texts_to_mark(sendung: Sendung, is_reply: bool) -> list[tuple[str, Kind]]:
    """What `read`, or for a reply `amend`, hands to its reader."""
    return [
        (passage.text, passage.kind)
        for one in sendung.dokumente
        for is_attached in [one.quelle == "anhang" or is_a_list(one)]
        for passage in passages(readable(one) if is_attached else one, is_reply and not is_attached)
    ]


def refuse_misshapen(sendung: Sendung) -> None:
    """Raises `BadInput` for a structured request's value that no question could mend."""
    felder = {k: v for k, v in (sendung.felder or {}).items() if k not in ("anreise", "abreise")}
    # Without the trip's dates, the day of receipt makes no difference.
    stated_fields(Lesung(anfrage=Anfrage()), felder, date(2000, 1, 1), 0)


def _sources(sendung: Sendung, received: date, first: int, reader: Reader | None) -> list[Source]:
    numbered = enumerate(sendung.dokumente, first)
    return [Source(one, at, received, reader or default_reader()) for at, one in numbered]


def _delivery(
    lesung: Lesung, sendung: Sendung, sources: list[Source], received: date, first: int
) -> Lesung:
    is_reply = bool(lesung.fragen or lesung.anfrage.ziel)
    attached = [x for x in sources if x.dokument.quelle == "anhang" or is_a_list(x.dokument)]
    for source in sources:
        if source not in attached:
            lesung = source.on_top_of(lesung, is_reply=is_reply)
    if sendung.felder:
        lesung = stated_fields(lesung, sendung.felder, received, first)
    for source in attached:
        lesung = with_attachment(lesung, source, first)
    notes = Notes(lesung)
    notes.put("ungelesen", tuple(dict.fromkeys((*lesung.anfrage.ungelesen, *sendung.ungelesen))))
    return notes.lesung(received)
