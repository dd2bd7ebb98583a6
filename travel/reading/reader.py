"""Reads a delivery: the mail, then the fields of a structured request, then the attachments."""

from datetime import date

from travel.mail.document import Sendung
from travel.model.request import Anfrage, Lesung
from travel.reading.attachments import with_attachment
from travel.reading.fields import stated_fields
from travel.reading.notes import Notes
from travel.reading.sender import with_address, with_sender
from travel.reading.source import Source


def read(sendung: Sendung, received: date) -> Lesung:
    """A date without a year is its next occurrence from `received` on."""
    return with_sender(_delivery(Lesung(anfrage=Anfrage()), sendung, received, 0), sendung)


def amend(lesung: Lesung, sendung: Sendung, received: date, first_document: int) -> Lesung:
    """An answer or a change on top of a reading. If it changes nothing, the reading is equal."""
    after = _delivery(lesung, sendung, received, first_document)
    unchanged = after.anfrage.model_copy(update={"belege": lesung.anfrage.belege}) == lesung.anfrage
    return lesung if unchanged and after.fragen == lesung.fragen else with_address(after, sendung)


def refuse_misshapen(sendung: Sendung) -> None:
    """Raises `BadInput` for a structured request's value that no question could mend."""
    felder = {k: v for k, v in (sendung.felder or {}).items() if k not in ("anreise", "abreise")}
    # Without the trip's dates, the day of receipt makes no difference.
    stated_fields(Lesung(anfrage=Anfrage()), felder, date(2000, 1, 1), 0)


def _delivery(lesung: Lesung, sendung: Sendung, received: date, first: int) -> Lesung:
    sources = [Source(one, at, received) for at, one in enumerate(sendung.dokumente, first)]
    attachments = [one for one in sources if one.dokument.quelle == "anhang"]
    for source in sources:
        if source.dokument.quelle != "anhang":
            lesung = source.on_top_of(lesung, lesung.anfrage)
    if sendung.felder:
        lesung = stated_fields(lesung, sendung.felder, received, first)
    for source in attachments:
        lesung = with_attachment(lesung, source, first)
    notes = Notes(lesung)
    notes.put("ungelesen", tuple(dict.fromkeys((*lesung.anfrage.ungelesen, *sendung.ungelesen))))
    return notes.lesung(received)
